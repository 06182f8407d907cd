// The protocol's ways to write a file's name and a place in a file.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"

namespace dogear::lsp {

using Message = nlohmann::json;
using Send = std::function<void(const Message&)>;

inline Message notification(std::string_view method, Message params) {
    return {{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(params)}};
}

// The path has forward slashes on every system. It is "" if the URI is not a file's.
std::string path_of_uri(std::string_view uri);
std::string uri_of_path(std::string_view path);

// Converts between byte offsets and the protocol's positions, whose columns count the units of one encoding.
class Positions {
public:
    explicit Positions(std::string encoding = "utf-16") : encoding_(std::move(encoding)) {}

    std::size_t column(std::string_view start_of_line) const;
    Message position(const Source& source, std::uint32_t offset) const;
    Message range(SourceRange range) const;
    // A position past the end of its line, or of the text, means that end.
    std::uint32_t offset(std::string_view text, const Message& position) const;

private:
    std::size_t units(char byte) const;

    std::string encoding_;
};

}  // namespace dogear::lsp

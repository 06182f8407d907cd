// Where the commas, comments and line breaks of a JSON text are, and so how an entry is added or removed.
#pragma once

#include "base/json_tree.hpp"

namespace dogear::editor {

struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
};
using Splices = std::vector<Splice>;

// They must not overlap. Those at one place keep their order.
std::string spliced(std::string_view text, Splices splices);

class JsonLayout {
public:
    JsonLayout(std::string_view text, const Json& root);

    Splices replace(const Json& node, std::string written) const;
    // `entry` is a list's value, or a record's key and value.
    Splices insert(const Json& parent, std::size_t index, const std::string& entry) const;
    Splices remove(const Json& parent, std::size_t index) const;

private:
    static constexpr std::size_t nowhere = std::string_view::npos;

    static std::size_t start_of(const Json& entry);
    std::size_t end_of(const Json& node) const;
    std::size_t past_comment(std::size_t at) const;
    std::size_t next_token(std::size_t at) const;
    // The first line break before the next token, outside comments.
    std::size_t break_after(std::size_t at) const;
    std::size_t line_start(std::size_t at) const;
    bool begins_line(std::size_t at) const;
    std::string indent_at(std::size_t at) const;
    Splices insert_first(const Json& parent, const std::string& entry) const;

    std::string_view text_;
    const Json& root_;
    std::string newline_ = "\n";
    std::string step_ = "  ";  // of indentation
};

}  // namespace dogear::editor

// Works out the text changes that replace, insert or remove one entry of a JSON file, following the file's existing
// commas, comments, indentation and line breaks.
#pragma once

#include "base/json_tree.hpp"

namespace dogear {

// Replaces the bytes in [from, to) with `text`.
struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
};
using Splices = std::vector<Splice>;

// Applies the splices, which must not overlap. Splices at the same offset keep their order.
std::string spliced(std::string_view text, Splices splices);

class JsonLayout {
public:
    JsonLayout(std::string_view text, const Json& root);

    Splices replace(const Json& node, std::string written) const;
    // `entry` is a list's value, or a record's key and value.
    Splices insert(const Json& parent, std::size_t index, const std::string& entry) const;
    Splices remove(const Json& parent, std::size_t index) const;

private:
    static constexpr std::size_t npos = std::string_view::npos;

    static std::size_t start_of(const Json& entry);
    std::size_t end_of(const Json& node) const;
    std::size_t past_comment(std::size_t at) const;
    std::size_t next_token(std::size_t at) const;
    // Finds the first line break outside a comment that comes before the next token, or returns npos.
    std::size_t break_after(std::size_t at) const;
    std::size_t line_start(std::size_t at) const;
    bool begins_line(std::size_t at) const;
    std::string indent_at(std::size_t at) const;
    Splices insert_first(const Json& parent, const std::string& entry) const;

    std::string_view text_;
    const Json& root_;
    std::string newline_ = "\n";
    std::string indent_unit_ = "  ";
};

}  // namespace dogear

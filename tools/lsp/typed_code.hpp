// Reads the script code that comes before the cursor. It need not parse.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dogear::lsp {

// A bracket or a quote that has not been closed yet.
struct Opening {
    char sign = '(';                          // or '[', '{' or '"'
    std::string_view before;                  // the dotted name just before it, such as the function that is called
    std::vector<std::string_view> arguments;  // those that a comma has ended
    std::string_view rest;                    // what follows it, or its last comma
};

// Its views point into the text that was read.
struct TypedCode {
    bool in_text() const { return !open.empty() && open.back().sign == '"'; }
    // The innermost call, looking out through a list or a text. It may be null.
    const Opening* call() const;

    bool in_comment = false;
    bool is_indented = false;
    std::string_view statement;  // from its first word to the cursor
    std::vector<Opening> open;   // outermost first
    std::string_view word;       // the part of a name that has been typed
    bool follows_dot = false;
    std::string_view holder;  // the dotted name before that dot; "" if it is some other expression
    std::string_view lead;    // the statement, argument or placeholder up to that name, without outer spaces
};

TypedCode read_typed_code(std::string_view before_cursor);

// The text from the first line of the handler, function or option that the cursor is in.
std::string_view current_definition(std::string_view before_cursor);
// The words of a line, such as "on", "use", "key"; a dotted name is one.
std::vector<std::string_view> words_in_code(std::string_view line);
std::string_view trailing_path(std::string_view text);
std::string_view without_outer_spaces(std::string_view text);

}  // namespace dogear::lsp

// Text → syntax tree.
#pragma once

#include <deque>

#include "base/diagnostic.hpp"
#include "script/cursor.hpp"

namespace dogear {

struct ParsedScript {
    syntax::Tree tree;
    std::deque<syntax::Definition> definitions;
    std::size_t weight = 0;
};

// A line with an error is listed and left out, and reading goes on, so that one run finds every error.
// One that weighs more than there is room for gives only its weight so far.
ParsedScript parse_script(const Source& source, Diagnostics& diagnostics, std::size_t room = limit::all_values);

// These read from the cursor on, and throw a Refusal at the first error. A node lasts as long as the cursor's tree.
syntax::Node parse_simple_statement(Cursor& cursor);
syntax::Node parse_expression(Cursor& cursor);
syntax::Node parse_text(Cursor& cursor);
// Text in which a brace is just a brace.
std::string parse_plain_text(Cursor& cursor);
syntax::Node parse_path(Cursor& cursor, std::string_view what);
// The name of a new local, parameter or function, which may not be a word that the language needs for itself.
syntax::Node parse_new_name(Cursor& cursor, std::string_view what);

}  // namespace dogear

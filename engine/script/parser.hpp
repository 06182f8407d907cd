// The script parser: recursive descent, from a Source to a syntax tree. content/ then compiles the tree.
#pragma once

#include "base/diagnostic.hpp"
#include "script/cursor.hpp"

namespace dogear {

// A line with an error is listed and left out, and reading goes on, so that one run finds every error.
std::vector<syntax::Definition> parse_script(const Source& source, Diagnostics& diagnostics);

// These read from the cursor on, and throw a LocatedError at the first error.
syntax::Node parse_simple_statement(Cursor& cursor);  // one with no block, which a play or the console can also type
syntax::Node parse_expression(Cursor& cursor);
syntax::Node parse_text(Cursor& cursor);
// Text in which a brace is just a brace.
std::string parse_plain_text(Cursor& cursor);
syntax::Node parse_path(Cursor& cursor, std::string_view what);
// The name of a new local, parameter or function, which may not be a word that the language needs for itself.
syntax::Node parse_new_name(Cursor& cursor, std::string_view what);

}  // namespace dogear

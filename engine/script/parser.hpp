// Text → syntax tree.
#pragma once

#include "base/diagnostic.hpp"
#include "script/cursor.hpp"
#include "script/syntax.hpp"

namespace dogear {

// A line with an error is listed and left out, and reading goes on, so that one run finds every error.
std::vector<syntax::Definition> parse_script(const Source& source, Diagnostics& diagnostics);

// These read from the cursor on, and throw a Refusal at the first error.
syntax::Statement parse_simple_statement(Cursor& cursor);
syntax::Expression parse_expression(Cursor& cursor);
syntax::Expression parse_text(Cursor& cursor);
// Text in which a brace is just a brace.
std::string parse_plain_text(Cursor& cursor);
syntax::Expression parse_path(Cursor& cursor, std::string_view what);

// Words that the language needs for itself, and so cannot name a local or a function.
bool is_reserved(std::string_view word);

}  // namespace dogear

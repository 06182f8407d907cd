// The help that hovers and completions show, in Markdown.
#pragma once

#include "refactor/game_index.hpp"

namespace dogear::lsp {

std::string describe_symbol(const Content& content, const Symbol& symbol);
// "chime(times)"
std::string function_signature(const Routine& function);
// The comment lines just above a function.
std::string function_comment(const Routine& function);

}  // namespace dogear::lsp

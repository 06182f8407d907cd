// The words of scripts and plays that are in none of the engine's tables, each with a sentence of help.
#pragma once

#include <span>

#include "content/kind.hpp"

namespace dogear::lsp {

struct Term {
    std::string_view word;
    std::string_view help;
    Kinds files = kinds::all;  // whose scripts it belongs in
};

std::span<const Term> definition_words();  // that begin a line which is not indented
std::span<const Term> event_words();       // that follow `on`
std::span<const Term> option_words();      // that follow an option's text
std::span<const Term> statement_words();
std::span<const Term> value_words();
std::span<const Term> step_terms();         // of plays
std::span<const Term> expectation_words();  // that follow `expect`

}  // namespace dogear::lsp

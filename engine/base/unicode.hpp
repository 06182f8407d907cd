// Unicode's rules for the text that scripts handle. Nothing here depends on a locale, so every platform gives the same
// result. A character is a code point, and all text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dogear {

// The full case mappings: "ß" becomes "SS", and "Σ" becomes "ς" at the end of a word.
std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);

// The text without white space at either end.
std::string_view trim_spaces(std::string_view text);

// Two texts have the same key if they differ only in case, accents, the width of their letters, or outer spaces.
// Marks that make a different syllable, as in Japanese or Hindi, are not accents.
std::string loose_key(std::string_view text);

// The offset of the byte at which a character starts, or the text's size if it has too few characters.
std::size_t offset_of_character(std::string_view text, std::size_t index);

// The number that a player has typed, such as " -1.5". Full-width and Arabic digits count as digits.
std::optional<double> typed_number(std::string_view text);

}  // namespace dogear

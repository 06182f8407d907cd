// Divides text into grapheme clusters, which are what a reader takes for single characters: a letter with its accents,
// a flag, or a family of emoji.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace dogear {

struct Grapheme {
    enum class Sort : std::uint8_t { word, space, other };
    std::size_t start = 0;      // in bytes
    std::size_t character = 0;  // the index of its first code point
    Sort sort = Sort::other;
};

// The text must be UTF-8. The list ends with an extra entry, for the end of the text.
std::vector<Grapheme> graphemes_of(std::string_view text);

}  // namespace dogear

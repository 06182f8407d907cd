// Splits text into words, in any alphabet.
#pragma once

#include <string_view>
#include <vector>

namespace dogear {

// Each run of letters and digits, with their accents. Writing that has no spaces gives a whole phrase as one word.
std::vector<std::string_view> words_in(std::string_view text);

}  // namespace dogear

// Where syllables begin, as far as spelling tells.
//
// Thai and Lao have no spaces between words, and Unicode leaves their line breaks to a dictionary, which would be a
// third of the web player's size. So rows end where a syllable must begin, although that may be inside a word.
#pragma once

#include <cstdint>
#include <span>

namespace dogear::shell {

// Whether a Thai or Lao syllable begins at this character, beyond doubt. It may be the end of the text.
bool surely_begins_syllable(std::span<const std::uint32_t> text, std::size_t at);
// False where the character belongs with the one before it, in any writing system: as an accent or a vowel sign does,
// or a consonant that is stacked under another.
bool may_begin_syllable(std::span<const std::uint32_t> text, std::size_t at);

}  // namespace dogear::shell

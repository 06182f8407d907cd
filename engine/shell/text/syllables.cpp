#include "shell/text/syllables.hpp"

#include <hb.h>

namespace dogear::shell {
namespace {

enum class ThaiLetter : std::uint8_t {
    other,
    consonant,
    leading_vowel,  // written before its consonant
    closing_vowel,  // nothing follows it in its syllable, but for a silent letter
    long_a,         // a final consonant may follow it
    short_a,        // a final consonant must follow it
    sign,           // over or under a consonant
    silencer,
    repeater,
};

// Lao's block has the same layout as Thai's.
ThaiLetter thai_letter(std::span<const std::uint32_t> text, std::size_t at) {
    if (at >= text.size() || text[at] <= 0xE00 || text[at] > 0xEFF) return ThaiLetter::other;
    const std::uint32_t place = text[at] & 0x7FU;
    if (place <= 0x2E) return ThaiLetter::consonant;
    if (place >= 0x40 && place <= 0x44) return ThaiLetter::leading_vowel;
    switch (place) {
        case 0x30:
        case 0x33: return ThaiLetter::closing_vowel;
        case 0x31: return ThaiLetter::short_a;
        case 0x32:
        case 0x45: return ThaiLetter::long_a;
        case 0x2F:
        case 0x46: return ThaiLetter::repeater;
        case 0x4C: return ThaiLetter::silencer;
        default: return place < 0x4F && place != 0x3F ? ThaiLetter::sign : ThaiLetter::other;
    }
}

bool is_silent(std::span<const std::uint32_t> text, std::size_t at) {
    return thai_letter(text, at + 1) == ThaiLetter::silencer ||
           (thai_letter(text, at + 2) == ThaiLetter::silencer && thai_letter(text, at + 1) != ThaiLetter::other);
}

// Whether a vowel that is written after or over this consonant shows that it begins a syllable. R, L and W may be the
// second of a cluster, as may any consonant after H or O, or after a leading vowel and its consonant.
bool carries_vowel(std::span<const std::uint32_t> text, std::size_t at) {
    const auto place = [&](std::size_t i) { return text[i] & 0x7FU; };
    const bool is_toned = thai_letter(text, at + 1) == ThaiLetter::sign && place(at + 1) >= 0x48;
    const std::size_t vowel = at + (is_toned ? 2 : 1);
    // The short I and U are left out: they are often silent on a final consonant.
    const bool has_vowel = thai_letter(text, vowel) != ThaiLetter::other && place(vowel) >= 0x30 &&
                           place(vowel) <= 0x39 && place(vowel) != 0x34 && place(vowel) != 0x38;
    if (!has_vowel || thai_letter(text, at - 1) != ThaiLetter::consonant) return has_vowel;
    const bool clusters = place(at) == 0x23 || place(at) == 0x25 || place(at) == 0x27 || place(at - 1) == 0x2B ||
                          (place(at - 1) == 0x2D && place(at) == 0x22);
    // A lone consonant just before may be an unstressed syllable of the same word, so there must be a vowel before it.
    const ThaiLetter earlier = at >= 2 ? thai_letter(text, at - 2) : ThaiLetter::other;
    return !clusters &&
           (earlier == ThaiLetter::short_a || earlier == ThaiLetter::sign || earlier == ThaiLetter::long_a);
}

}  // namespace

bool surely_begins_syllable(std::span<const std::uint32_t> text, std::size_t at) {
    const ThaiLetter letter = thai_letter(text, at);
    const ThaiLetter before = at > 0 ? thai_letter(text, at - 1) : ThaiLetter::other;
    if (before == ThaiLetter::other || before == ThaiLetter::leading_vowel || before == ThaiLetter::short_a)
        return false;
    if (letter == ThaiLetter::leading_vowel) return true;
    if (letter != ThaiLetter::consonant || is_silent(text, at)) return false;
    return before == ThaiLetter::closing_vowel || before == ThaiLetter::repeater || carries_vowel(text, at);
}

bool may_begin_syllable(std::span<const std::uint32_t> text, std::size_t at) {
    constexpr std::uint32_t joiner = 0x200D;
    if (at == 0 || at >= text.size()) return true;
    hb_unicode_funcs_t* const unicode = hb_unicode_funcs_get_default();
    const hb_unicode_general_category_t category = hb_unicode_general_category(unicode, text[at]);
    if (category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
        category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
        category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || text[at] == joiner || text[at - 1] == joiner ||
        hb_unicode_combining_class(unicode, text[at - 1]) == HB_UNICODE_COMBINING_CLASS_VIRAMA)
        return false;
    const ThaiLetter letter = thai_letter(text, at);
    const ThaiLetter before = thai_letter(text, at - 1);
    if (before == ThaiLetter::leading_vowel || before == ThaiLetter::short_a) return false;
    return letter == ThaiLetter::other || letter == ThaiLetter::leading_vowel ||
           (letter == ThaiLetter::consonant && !is_silent(text, at));
}

}  // namespace dogear::shell

#include "content/text/reading_time.hpp"

#include <utf8/unchecked.h>

#include <cmath>

#include "base/text.hpp"

namespace dogear {

std::int64_t reading_time_of(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (character < 0x3040) return 3;
    if (within(0x3400, 0x9FFF) || within(0xF900, 0xFAFF) || within(0x20000, 0x3FFFF)) return 12;  // Han
    if (within(0x3040, 0x30FF) || within(0xFF66, 0xFF9D)) return 7;                               // kana
    return within(0xAC00, 0xD7AF) ? 8 : 3;                                                        // Hangul
}

std::int64_t time_before(const TextRun& run) {
    return std::llround(run.pause * 60) + (run.new_page ? time_to_notice : 0);
}

std::int64_t reading_time(std::string_view text) {
    const std::string whole = repair_utf8(text);
    std::int64_t time = time_to_notice;
    for (auto next = whole.begin(); next != whole.end();) time += reading_time_of(utf8::unchecked::next(next));
    return time;
}

std::int64_t reading_time(std::span<const TextRun> text) {
    std::int64_t time = time_to_notice;
    for (const TextRun& run : text) time += time_before(run) + reading_time(run.text) - time_to_notice;
    return time;
}

}  // namespace dogear

// How long a line takes to read, in ticks. It goes by the text alone, so it is the same in every window.
#pragma once

#include <span>

#include "content/text/wording.hpp"

namespace dogear {

// What a reader needs to find a line and to be done with it, however short it is.
constexpr std::int64_t time_to_notice = 70;

// A Chinese character says about as much as four letters, and a Japanese or Korean syllable as two or three.
std::int64_t reading_time_of(char32_t character);
// The time that passes just before a run, for its pause and for a turn of the page.
std::int64_t time_before(const TextRun& run);

// How long a line stays unless it is held.
std::int64_t reading_time(std::span<const TextRun> text);
std::int64_t reading_time(std::string_view text);

}  // namespace dogear

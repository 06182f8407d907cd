#pragma once

#include "saves/matcher.hpp"

namespace dogear {

// A script's frames in today's code. Throws a Problem if it cannot go on exactly where it was: its logic has changed,
// something that it holds is gone, or the frames are not ones that the interpreter could have made.
std::vector<Frame> resume_frames(const Matcher& matcher, const Value& written);

// The same script from its start. Throws a Problem if its function is gone, or takes other arguments.
Frame restart_frame(const Matcher& matcher, const Value& written_frames, List arguments);

// Throw a Problem for anything else.
std::uint64_t read_bits(const Value& hex);
Ticks read_ticks(const Value& number);

}  // namespace dogear

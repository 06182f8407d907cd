// Rebuilds a saved script's call stack in today's code, which may have been edited since.
#pragma once

#include "saves/matching/save_matcher.hpp"

namespace dogear {

// A script's frames in today's code. Throws an Error if it cannot go on exactly where it was: its logic has changed,
// something that it holds is gone, or the frames are not ones that the interpreter could have made.
std::vector<Frame> resume_frames(const SaveMatcher& matcher, const Value& written);

// The routines that the action in progress has run. Throws an Error if the logic of one has changed.
std::vector<RoutineId> read_action_routines(const SaveMatcher& matcher, const Value& written);

struct BackgroundFrames {
    std::vector<Frame> frames;
    std::string edited_routine;  // one whose logic has changed, or ""
};
// As resume_frames, but in changed logic it finds the statement that the script was waiting at. Throws an Error if
// there is none, or if going on would repeat or skip an effect.
BackgroundFrames resume_background_frames(const SaveMatcher& matcher, const Value& written);

// The same script from its start. Throws an Error if its function is gone, or takes other arguments.
Frame restart_frame(const SaveMatcher& matcher, const Value& written_frames, List arguments);
// Whether starting again from that frame could repeat an effect.
bool restart_may_repeat(const Content& content, const Value& written_frames, const Frame& start);

// Read 64 bits in hexadecimal, and a tick count. Each throws an Error if the value is not one.
std::uint64_t read_bits(const Value& hex);
Ticks read_ticks(const Value& number);

}  // namespace dogear

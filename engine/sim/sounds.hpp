// The sounds whose lengths decide how long a script waits.
#pragma once

#include "sim/events.hpp"
#include "state/world.hpp"

namespace dogear {

struct LineToVoice;

namespace sound_frame {
enum Slot : std::size_t { sound, where, clip, began };
}

// An effect that a script is waiting for. It is heard for as long as its frame is there, so a load resumes it.
struct AwaitedSound {
    std::string path;
    std::optional<Point> where;
    Ticks began = 0;
    Ticks ends = 0;
};
std::vector<AwaitedSound> awaited_sounds(const World& world);

// The result points into the line.
LineToVoice line_to_voice(const Content& content, const Line& line);

// The silence between the end of a voice clip and the end of its line.
constexpr double pause_after_voice_seconds = 0.3;
// How long a script waits for a line that is not held. The shell holds a foreground line for its clip, but nothing
// holds one in the background, so that lasts until its voice has been heard to the end, in whichever language.
Ticks time_for_line(const Content& content, const Line& line);

}  // namespace dogear

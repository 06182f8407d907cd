// The videos that scripts are waiting for. Each is one frame of a script, so it is saved, undone and skipped with that.
#pragma once

#include "state/world.hpp"

namespace dogear {

struct PlayingVideo {
    std::string path;
    ObjectId prop = ObjectId::none;  // none if it fills the screen
    Ticks began = 0;
    Ticks ends = 0;

    double seconds_at(Ticks tick) const { return static_cast<double>(tick - began) / ticks_per_second; }
};

bool is_playing_video(const Frame& frame);
// The video on this prop, or with none the one that fills the screen. Of several, it is the latest.
std::optional<PlayingVideo> video_on(const World& world, ObjectId prop);

}  // namespace dogear

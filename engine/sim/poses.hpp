// Chooses the animation of a sprite sheet that suits what a character is doing and which way it faces.
#pragma once

#include "state/world.hpp"

namespace dogear {

struct Pose {
    const Animation* animation = nullptr;
    bool mirrored = false;
};

// The closest animation to a cycle such as "talk". It prefers the emotion and facing, and mirrors one if needed.
Pose find_pose(const Sheet& sheet, std::string_view cycle, std::string_view emotion, std::string_view facing);
// The same for a prop or character as it is now. No animation if it has no such cycle, or no sheet.
Pose find_pose(const World& world, ObjectId id, std::string_view cycle);

inline double milliseconds(Ticks ticks) { return static_cast<double>(ticks) * 1000 / ticks_per_second; }

// The animation that a thing is showing, and how far into it the thing is.
struct Playing {
    Pose pose;
    double ms = 0;
    bool holds = false;                  // it stays on its last frame
    std::optional<std::size_t> fixed{};  // the `frame` property
    double replaced_in_ms = HUGE_VAL;    // when a turn or a fidget brings another animation

    // The position in the animation, and the frame of the sheet.
    std::size_t step() const;
    std::size_t frame() const;
    double next_change_in_ms() const;
};

// The cycle that a speaker's mouth calls for: `talk`, a mouth shape, or `idle` in a pause.
struct Talking {
    std::string cycle;
    Ticks began = 0;
};

// Picks the first that applies and is in the sheet: a one-off animation, the `animation` property, the walk, the
// cycle of `talking`, a fidget, and `idle`. A character that has just turned passes through the facings
// between, unless `turns` is false. An `emotion` takes the place of its own.
Playing playing_now(const World& world, ObjectId id, const std::optional<Talking>& talking = {}, bool turns = true,
                    std::string_view emotion = "");

}  // namespace dogear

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

}  // namespace dogear

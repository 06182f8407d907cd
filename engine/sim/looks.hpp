#pragma once

#include "state/world.hpp"

namespace dogear {

struct Pose {
    const Animation* animation = nullptr;
    bool mirrored = false;
};

// The best that a sheet has for a cycle such as "talk": with the emotion and facing if it can, mirrored if it must.
Pose find_pose(const Sheet& sheet, std::string_view cycle, std::string_view emotion, std::string_view facing);
// The same for a prop or character as it is now. No animation if it has no such cycle, or no sheet.
Pose find_pose(const World& world, ObjectId id, std::string_view cycle);

}  // namespace dogear

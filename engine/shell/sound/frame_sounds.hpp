// The sounds that come from what things are doing on this tick: footsteps, and the events in their sheets.
#pragma once

#include "sim/events.hpp"
#include "state/world.hpp"

namespace dogear::shell {

// Call it on each tick.
std::vector<Sound> frame_sounds(const World& world);

}  // namespace dogear::shell

// Chooses the animation that shows a mouth shape. A sheet has these as mouth_a to mouth_h and mouth_x, with an emotion
// and a facing after them as for any other cycle. It may have as few of them as its artist likes.
#pragma once

#include "sim/events.hpp"
#include "state/world.hpp"

namespace dogear::shell {

// The cycle that a speaker's sheet or portrait should show for a line now: the nearest mouth that is drawn for this
// emotion and facing, or else "talk", or in a silence "idle".
std::string speaking_cycle(const World& world, const Line& line, const std::string& picture, std::string_view emotion,
                           std::string_view facing);

}  // namespace dogear::shell

// What the player can do now. The window, plays, the monkey and the solver all take their answer from here.
#pragma once

#include "sim/interaction/picking.hpp"
#include "sim/interaction/verbs.hpp"

namespace dogear {

// Why a player who has control could not take this action, and what to do instead; or "" if they could. An action is
// possible if its target and item are at hand, the interface sends its verb to that target, and some point inside the
// room would hit the target.
std::string why_impossible(const World& world, const input::Act& act);

// The parts of that question, for the solver, which keeps track of fewer shapes than the room has.
// All but the hit test:
std::string why_not_offered(const World& world, const input::Act& act);
// An item needs no hit test. Nor does another hero who is handed one, since their face in the party bar takes it too.
bool needs_hit_test(const World& world, const input::Act& act);

}  // namespace dogear

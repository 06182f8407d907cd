// What a hint may name. It is judged from the State alone, and errs toward saying less.
#pragma once

#include "hints/moves.hpp"

namespace dogear::hints {

// Whether the player has seen this room, item, character or thing as it is now.
bool has_seen(const World& world, ObjectId id);

// The part of a route that one hint tells: up to the first step that cannot be taken back or that depends on chance,
// and short of any that would name something which the player has not seen.
Steps first_leg(const Table& table, const World& asked_in, Steps route);

}  // namespace dogear::hints

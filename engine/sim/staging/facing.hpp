// Which way characters look: as they walk, as a script asks, and by themselves if they have `auto_turn`.
#pragma once

#include "sim/input.hpp"
#include "sim/sim.hpp"

namespace dogear {

// Sets the facing that is nearest to a direction.
void face_along(Sim& sim, ObjectId who, Point way);
void turn_toward(Sim& sim, ObjectId who, Point where);
// Turns each standing character toward the one that its `face` property names.
void keep_facing(Sim& sim);

// Call it just before a turn or a walk. It notes the old facing, so that those between can be shown, and stops the
// character from turning to the hero by itself in this action.
void note_turn(Sim& sim, ObjectId who);

// Turns the hero to what was clicked.
void face_target(Sim& sim, const input::Act& act);
// Turns someone who has just come in away from the nearest edge of the ground.
void face_into_room(Sim& sim, ObjectId who);
// Turns a character to the hero as it first speaks, if it is what was clicked.
void face_listener(Sim& sim, ObjectId speaker);

}  // namespace dogear

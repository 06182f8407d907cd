// Hovering and pointer motion. They change nothing unless a script has a handler for them, and only then does the shell
// send them as inputs. What is hovered is part of the State, so an `on unhover` follows its `on hover` even across a
// save, a load or an undo.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

// Whether a thing, an item or a control has an `on hover` or an `on unhover`.
bool hears_hover(const World& world, ObjectId id);
// What the State says that the pointer is over. Its id is none for nothing.
ControlRef hovered(const World& world);
// The room's handler for a pointer event, or else the game's, or none.
RoutineId pointer_handler(const World& world, std::string_view event);

// These throw an Error if no player could give the input now.
void handle_hover(Sim& sim, const input::Hover& hover);
void handle_pointer_event(Sim& sim, const input::PointerEvent& event);

}  // namespace dogear

// The steps of a play that use screens: click, use, drag, fill and press.
#pragma once

#include "script/cursor.hpp"
#include "sim/input.hpp"
#include "state/world.hpp"

namespace dogear {

// Reads the rest of a step that begins with this word. Gives nothing, and reads nothing, if the step is about the room.
// Throws an Error or a LocatedError.
std::optional<Input> screen_step(const World& world, Cursor& in, std::string_view word);

}  // namespace dogear

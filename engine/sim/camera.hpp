// Where the camera points, which follows from the state alone.
#pragma once

#include "state/world.hpp"

namespace dogear {

// The point of the room at the middle of the screen, before any shake. It keeps the view inside the room.
Point camera_centre(const World& world);

}  // namespace dogear

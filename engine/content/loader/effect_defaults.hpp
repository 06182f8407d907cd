// The defaults of props that are lights or give off particles.
#pragma once

#include "content/content.hpp"

namespace dogear {

// Whether the files make this prop a light or an emitter. Such a prop needs no picture.
bool is_effect(const Object& prop);

// Fills in what the files leave out: the values of its particle preset, sized for the game's resolution, and that it
// takes no clicks if it has nothing to click on.
void add_effect_defaults(Object& prop, Point resolution);

}  // namespace dogear

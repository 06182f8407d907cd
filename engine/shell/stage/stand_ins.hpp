// Labelled shapes for whatever has no picture, so that a game can be played before it has art.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

// A wall, with the walkable areas as its floor.
void draw_bare_room(const World& world, const View& view, Painter& paint);
void draw_stand_in(const World& world, const Scene& scene, const Figure& figure, Painter& paint, const Text& name);
// A colour of its own for an id. `light` is from 0 to 1.
Colour colour_for(std::string_view id, double light);

}  // namespace dogear::shell

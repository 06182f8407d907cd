// Draws labelled placeholder shapes for whatever has no picture, so that a game can be played before it has art.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

// Draws a room that has no background as a plain wall, with its walkable areas as the floor.
void draw_placeholder_room(const World& world, const RoomView& view, Painter& paint);
void draw_placeholder(const World& world, const Scene& scene, const SceneObject& object, Painter& paint,
                      const Text& name);
// Derives a stable colour from an id. `light` is its brightness, from 0 to 1.
Colour colour_for(std::string_view id, double light);

}  // namespace dogear::shell

// Point and cone lights, and the soft shadows under things.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

// Sends a thing's own lengths and directions to the room's: it is scaled, stretched, mirrored and turned.
Affine orientation_of(const SceneObject& object);

// How bright a flame is at a tick, from 1 - `flicker` up to 1.
double flicker_level(double flicker, Ticks tick, std::uint64_t seed);

// Draws the halo or beam of a prop's light, if it has one, and adds what it casts to the light map's commands. Those
// are null if the room is in full light.
void draw_light(const World& world, const Scene& scene, const SceneObject& prop, Painter& paint, DrawList* light_map);

void draw_shadow(const World& world, const Scene& scene, const SceneObject& object, Painter& paint);

}  // namespace dogear::shell

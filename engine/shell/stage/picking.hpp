// What is under the pointer.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

// The frontmost thing that can be clicked at a point of the screen, or none. The hero never hides another.
ObjectId thing_at(const World& world, const Scene& scene, Point screen);

struct Spot {
    ObjectId id = ObjectId::none;
    Point at;
};
// For each thing in view, a point of the screen that picks it and is not covered. From left to right.
std::vector<Spot> spots_of(const World& world, const Scene& scene, const std::vector<Pane>& covers);

}  // namespace dogear::shell

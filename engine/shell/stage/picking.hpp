// Finds the thing at a point of the screen, and a point of the screen for each thing. The rules are in
// sim/interaction/picking.hpp.
#pragma once

#include "shell/stage/scene.hpp"

namespace dogear::shell {

// The frontmost thing that can be clicked at a point of the screen, or none. The hero never hides another.
ObjectId thing_at(const World& world, const Scene& scene, Point screen);

struct ClickPoint {
    ObjectId id = ObjectId::none;
    Point at;
};
// For each visible thing, finds a point where a click would hit it, outside `covers`. The list runs from left to right.
std::vector<ClickPoint> click_points_of(const World& world, const Scene& scene, const std::vector<RectF>& covers);

}  // namespace dogear::shell

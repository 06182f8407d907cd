// Finds a place on screen for a bubble or a label, where it hides no face and no other text.
#pragma once

#include <span>
#include <vector>

#include "shell/paint/rect_f.hpp"

namespace dogear::shell {

struct Obstacle {
    // How bad it is to overlap one. A panel lies either over speech, and would hide it, or under it.
    static constexpr double panel_under = 1, face = 20, panel_over = 400, line = 8000;

    RectF rect;
    double weight = face;
};

// The sum, over the obstacles that the rectangle overlaps, of from one to two times their weight.
double overlap_cost(RectF rect, std::span<const Obstacle> obstacles);
// The shortest way from a rectangle to a point, which is 0 if that is inside.
double distance_to(RectF rect, Point point);
// Moves a rectangle within the area to where it costs least. Of equal places, it takes one that is near to both `near`
// and where it was.
RectF free_place(RectF wanted, RectF area, std::span<const Obstacle> obstacles, Point near);

}  // namespace dogear::shell

// Convex polygons that wind as a floor's pieces do. One with a single corner is a point.
#pragma once

#include "base/geometry.hpp"

namespace dogear::solver {

double area_of(const Polygon& corners);
Point centre_of(const Polygon& corners);
// 0 inside it.
double distance_to(const Polygon& corners, Point p);
// From a point to the farthest corner.
double reach_from(const Polygon& corners, Point p);
Polygon overlap(Polygon a, const Polygon& b);
// Cut across the longer side of its box.
std::pair<Polygon, Polygon> halves(const Polygon& corners);

}  // namespace dogear::solver

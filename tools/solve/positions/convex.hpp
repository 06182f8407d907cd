// Geometry of convex polygons that wind clockwise on the screen. A polygon with a single corner is a point.
#pragma once

#include "base/geometry.hpp"

namespace dogear::solver {

double area_of(const Polygon& corners);
Point centre_of(const Polygon& corners);
// The distance is 0 for a point inside the polygon.
double distance_to(const Polygon& corners, Point p);
// The distance from a point to the farthest corner.
double radius_from(const Polygon& corners, Point p);
Polygon overlap(Polygon a, const Polygon& b);
Polygon convex_hull(Polygon points);
// Cuts the polygon in two across the longer side of its bounding box.
std::pair<Polygon, Polygon> halves(const Polygon& corners);

}  // namespace dogear::solver

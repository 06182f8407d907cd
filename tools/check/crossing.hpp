#pragma once

#include "base/geometry.hpp"

namespace dogear {

// A point at which two of the polygon's edges cross. Edges that only touch do not count.
std::optional<Point> self_crossing(const Polygon& polygon);

}  // namespace dogear

// From walkable areas, holes and obstacles to the edges of what is left.
#pragma once

#include "sim/edge_tree.hpp"

namespace dogear {

struct GroundPlan {
    std::vector<Area> areas;
    std::vector<Polygon> obstacles;
    bool operator==(const GroundPlan&) const = default;
};

std::size_t count_points(const GroundPlan& plan);

// How far outside the true edges the fences stand, in pixels.
constexpr double hair = 0.005;

struct GroundShape {
    struct Fence {
        Polygon points;
        bool is_hole = false;
    };
    std::vector<Polygon> outlines;  // each turns toward the ground where cross() is positive
    std::vector<Fence> fences;      // each after any that it is inside
};

// For any plan. Clipper sweeps a line across it, so the time is the points times the edges that the line meets at once.
GroundShape clipped_shape(const GroundPlan& plan);
// The same in about linear time, if there are few polygons and none comes near another, or itself.
std::optional<GroundShape> shape_if_apart(const GroundPlan& plan);

// Whether an edge other than its own two comes so near a point of a ring that their fences may meet.
bool touches_another(const EdgeTree& edges, Point before, Point at, Point after);
// Quicker than contains(), for a point that is not on the ring.
bool encloses(const Polygon& ring, Point p);

}  // namespace dogear

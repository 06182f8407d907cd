// Where characters can stand, and the shortest way across it.
//
// A shortest path bends only at corners that jut into the ground, and meets each at a tangent. So A* runs over those
// corners.
//
// Sight is tested against fences set a hair outside the true edges. A path along an edge, or through a point where
// two areas touch, then stays clear of every fence, and there are no borderline cases to get wrong.
#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <optional>
#include <utility>

#include "sim/pathfinding/edges.hpp"

namespace dogear {

// The polygons from which a Ground is built.
struct GroundPlan {
    std::vector<Area> areas;
    std::vector<Polygon> obstacles;
    bool operator==(const GroundPlan&) const = default;
};

// How far outside the true edges the fences stand, in pixels.
constexpr double fence_gap = 0.005;

class Ground {
public:
    explicit Ground(const GroundPlan& plan);

    // Which connected piece the point is on, if any. Edges are on the ground.
    std::optional<int> island(Point p) const;
    int islands() const { return islands_; }
    // The nearest point of the ground, or of one island. Nothing if there is no ground.
    std::optional<Point> nearest(Point p, std::optional<int> on_island = std::nullopt) const;
    // Both ends included. Empty if either is off the ground, or they are cut off from each other.
    Polygon shortest(Point from, Point to);

    // What searching has cost since this was last called, as WorkBudget counts it.
    std::uint64_t take_work() { return std::exchange(work_, 0); }

private:
    // In place of a corner's number.
    static constexpr std::uint32_t unreached = UINT32_MAX;
    static constexpr std::uint32_t start = unreached - 1;

    struct Ring {
        Polygon points;
        Box box;
        int island = 0;  // or -1 for the fence round a hole
    };
    struct Link {
        enum class Sight : std::uint8_t { unknown, clear, blocked };
        std::uint32_t to = 0;
        Sight sight = Sight::unknown;
        double length = 0;
    };
    struct Corner {
        Point at;
        Point back;  // unit vectors along its two edges; zero where a path may bend either way
        Point forth;
        bool linked = false;
        std::vector<Link> links;
        bool tangent_from(Point p) const {
            const double one = cross(p - at, back);
            const double other = cross(p - at, forth);
            // Signs are as good as random here, so this is one comparison and not a branch for each.
            return std::max(std::min(one, other), -std::max(one, other)) > -2 * fence_gap;
        }
    };

    void find_corners();
    bool line_is_clear(Point a, Point b);
    std::vector<Link>& links_of(std::uint32_t corner);
    Polygon search(Point from, Point to);

    int islands_ = 0;
    std::vector<Polygon> outlines_;  // each turns toward the ground where cross() is positive
    std::vector<Ring> fences_;       // each after any that it is inside
    Edges fence_edges_;
    std::vector<Corner> corners_;
    std::uint64_t work_ = 0;
};

// A cache of the most recently used grounds.
class GroundCache {
public:
    Ground& of(GroundPlan plan);
    // As Ground::take_work, but including the cost of building them.
    std::uint64_t take_work() {
        return std::exchange(work_, 0) + (recent_.empty() ? 0 : recent_.front().second.take_work());
    }

private:
    std::list<std::pair<GroundPlan, Ground>> recent_;
    std::uint64_t work_ = 0;
};

}  // namespace dogear

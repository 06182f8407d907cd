// Where characters can stand, and the shortest way across it.
//
// A shortest path bends only at corners that jut into the ground, and meets each at a tangent. So A* runs over those
// corners, and finds out whether two can see each other only when it is about to rely on it.
//
// Sight is tested against fences set a hair outside the true edges. A path along an edge, or through a point where
// two areas touch, then stays clear of every fence, and there are no borderline cases to get wrong.
#pragma once

#include <list>
#include <optional>

#include "sim/edge_grid.hpp"

namespace dogear {

struct GroundPlan {
    std::vector<Area> areas;
    std::vector<Polygon> obstacles;
    bool operator==(const GroundPlan&) const = default;
};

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

private:
    struct Ring {
        Polygon points;
        Box box;
        int island = 0;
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
        bool tangent_from(Point p) const;
    };

    void find_corners();
    bool sees(Point a, Point b) const;
    std::vector<Link>& links_of(std::uint32_t corner);

    int islands_ = 0;
    std::vector<Polygon> outlines_;
    std::vector<Ring> fences_;
    EdgeGrid fence_grid_;
    std::vector<Corner> corners_;
};

// The few grounds used lately. A cache: it changes no answer.
class Grounds {
public:
    Ground& of(GroundPlan plan);

private:
    std::list<std::pair<GroundPlan, Ground>> recent_;
};

}  // namespace dogear

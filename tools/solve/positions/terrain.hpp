// A terrain is a floor mesh as it is in one state, with some of its ground switched off. It answers what can happen to
// someone who is only known to be somewhere in a zone.
#pragma once

#include "sim/pathfinding/ground.hpp"
#include "solve/positions/floor_mesh.hpp"

namespace dogear::solver {

// A set of points at which someone may be, as a union of convex polygons.
struct Zone {
    std::vector<Polygon> parts;
    Point at;  // a point of it, for a real run to start from
    std::uint32_t number = 0;

    bool is_point() const { return parts.size() == 1 && parts[0].size() == 1; }
    bool contains(Point p) const;
    bool touches(Point p) const;
};

// How a point relates to the ground.
struct Footing {
    static constexpr std::size_t no_ground = SIZE_MAX;
    std::size_t patch = no_ground;  // the patch underfoot, or else the one that the first step leads to
    bool off_ground = false;
    auto operator<=>(const Footing&) const = default;  // NOLINT(modernize-use-nullptr)
};

// The footings that the points of a zone have.
struct Footings {
    std::map<Footing, Point> found;  // each with a point of the zone that has it
    bool complete = true;            // it is certain that there are no others
    bool triggers_nothing = true;    // no first step on to the ground crosses an active region
};

class Terrain {
public:
    struct ActiveRegion {
        ObjectId region;
        bool acts_on_entry;
        bool acts_on_exit;
    };
    static constexpr int gone = -1;

    const FloorMesh& floor;
    std::vector<int> islands;                  // by patch, which connected part of the ground it is on, or `gone`
    std::optional<Ground> ground;              // none in a room with no walkable areas
    std::vector<ActiveRegion> active_regions;  // in the order of the floor's first dividers
    std::uint32_t number = 0;
    std::map<const Zone*, Footings> known_footings{};
    std::map<std::tuple<const Zone*, double, double>, std::optional<Polygon>> known_starts{};

    // terrain.cpp
    // A piece that touches the point and is ground now.
    std::optional<std::size_t> piece_at(Point p) const;
    std::optional<Point> nearest_ground(Point p) const;
    Footing footing(Point p) const;
    int island(Footing where) const { return where.patch == Footing::no_ground ? gone : islands[where.patch]; }
    // Whether the straight line between any two points of a patch stays in it.
    bool is_convex(std::size_t patch) const;
    // The region handlers that a walk triggers, in order: the region, whether it is entered, and the patch just after.
    using Triggers = std::vector<std::tuple<ObjectId, bool, std::size_t>>;
    Triggers triggers(const World& world, const Polygon& path) const;

    // footings.cpp
    const Footings& footings(const World& world, const Zone& zone, const Budget& budget);
    // walk_starts.cpp: one point of the zone for each list of triggers that a walk to the goal can have, or nothing if
    // the list cannot be shown complete. The zone must lie on the goal's island.
    const std::optional<Polygon>& starts(const World& world, const Zone& zone, Point goal, const Budget& budget);
};

}  // namespace dogear::solver

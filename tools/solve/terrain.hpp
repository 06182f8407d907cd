// A room's floor as it is just now, and what can become of someone who is only known to be somewhere in a zone of it.
#pragma once

#include "sim/ground.hpp"
#include "solve/floor.hpp"

namespace dogear::solver {

// Convex parts. Floors keeps one of each, so that zones can be compared by address.
struct Zone {
    std::vector<Polygon> parts;
    Point at;  // a point of it, for a real run to start from
    std::uint32_t number = 0;

    bool is_point() const { return parts.size() == 1 && parts[0].size() == 1; }
    bool contains(Point p) const;
    bool touches(Point p) const;
};

struct Footing {
    static constexpr std::size_t no_ground = SIZE_MAX;
    std::size_t patch = no_ground;                     // underfoot, or else the one that the first step leads to
    bool afloat = false;                               // off the ground
    auto operator<=>(const Footing&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Landings {
    std::map<Footing, Point> found;  // each with a point of the zone that has it
    bool complete = true;            // no point of the zone has another
    bool quiet = true;               // no first step crosses a region that acts
};

class Terrain {
public:
    struct Border {
        ObjectId region;
        bool acts_on_entry;
        bool acts_on_exit;
    };
    static constexpr int gone = -1;

    const Floor& floor;
    std::vector<int> islands;      // by patch
    std::optional<Ground> ground;  // none in a room with no walkable areas
    std::vector<Border> borders;   // in the order of the floor's first dividers
    std::uint32_t number = 0;
    std::map<const Zone*, Landings> known_landings{};
    std::map<std::tuple<const Zone*, double, double>, std::optional<Polygon>> known_starts{};

    // terrain.cpp
    // A piece that touches the point and is ground now.
    std::optional<std::size_t> piece_at(Point p) const;
    std::optional<Point> nearest_ground(Point p) const;
    Footing footing(Point p) const;
    int island(Footing where) const { return where.patch == Footing::no_ground ? gone : islands[where.patch]; }
    // What acts as the hero walks a path, in order, and in which patch the hero then is.
    using Happenings = std::vector<std::tuple<ObjectId, bool, std::size_t>>;
    Happenings happenings(const World& world, const Polygon& path) const;

    // landings.cpp
    const Landings& landings(const World& world, const Zone& zone, const Budget& budget);
    // starts.cpp: a point of the zone for each way that a walk to the goal can go, if it can be shown that there is no
    // other. The zone lies on the goal's island.
    const std::optional<Polygon>& starts(const World& world, const Zone& zone, Point goal, const Budget& budget);
};

}  // namespace dogear::solver

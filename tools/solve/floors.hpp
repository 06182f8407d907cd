// Keeps one of each floor, terrain and zone that the search meets.
#pragma once

#include <deque>

#include "sim/step.hpp"
#include "solve/slice.hpp"
#include "solve/terrain.hpp"

namespace dogear::solver {

// Where a hero or follower stands, as a cell holds it.
struct Stand {
    const Zone* zone = nullptr;  // null in a room where it makes no difference
    Point at{};
    // For a hero off the ground: while the terrain is this one, all that is meant of the zone lands as `at` does.
    const Terrain* lands_on = nullptr;
};

class Floors {
public:
    Floors(const Slice& slice, const Budget& limits);

    // Null in a room where it makes no difference.
    Terrain* terrain(const World& world, ObjectId room);
    // The most neighbours that a patch in the room may have. A floor that turns out to have more is an obstacle.
    std::size_t most_neighbours(const World& world, ObjectId room);

    const Zone& zone(std::vector<Polygon> parts, Point at);
    const Zone& point(Point p) { return zone({{p}}, p); }
    const Zone& patches(const Terrain& terrain, const std::set<std::size_t>& which);

    static Value value_of(const Stand& stand);
    Stand stand_in(const Value& value) const;
    // For a state that is known exactly.
    Value spot(const World& world, ObjectId who);

    const Budget& budget;

private:
    FloorPlan plan_of(const World& world, ObjectId room) const;
    const Floor& floor_of(const World& world, ObjectId room);
    bool may_move(ObjectId id) const;

    struct Room {
        std::deque<Floor> floors;
        std::map<std::pair<const Floor*, std::vector<int>>, Terrain*> terrains;
        std::size_t most_neighbours = SIZE_MAX;
    };
    const Slice& slice_;
    bool has_moving_parts_ = false;
    std::set<ObjectId> never_disabled_;
    std::set<ObjectId> obstacles_;
    std::map<ObjectId, Room> rooms_;
    std::deque<Terrain> terrains_;
    std::deque<Zone> zones_;
    std::map<std::vector<double>, const Zone*> zones_by_corners_;
    std::map<std::pair<const Floor*, std::set<std::size_t>>, const Zone*> zones_by_patches_;
    Workbench bench_;
};

}  // namespace dogear::solver

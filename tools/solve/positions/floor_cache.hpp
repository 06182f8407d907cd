// Builds each floor mesh, terrain and zone that the search meets, and keeps one copy, so that they compare by address.
//
// A mesh is a room's floor cut into patches, inside which walking triggers nothing. A terrain is a mesh with some of
// its ground switched off, as it is in one state. A zone is a set of points at which someone may be. Since each zone
// has a number here, this is also where a Location becomes a value that a search variable can hold.
#pragma once

#include <deque>

#include "sim/step.hpp"
#include "solve/positions/terrain.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {

// What the search knows of where a hero or follower stands.
struct Location {
    const Zone* zone = nullptr;  // null in a room where positions are not tracked
    Point at{};                  // the point that a real run starts from
    // For a hero off the ground: on this terrain, only the points of the zone that lead to the same patch as `at`
    // count.
    const Terrain* lands_on = nullptr;
};

class FloorCache {
public:
    FloorCache(const Slice& slice, const Budget& limits);

    // Null in a room where positions are not tracked.
    Terrain* terrain(const World& world, ObjectId room);
    // The most neighbours that any patch in the room has; the first call sets it. If a later mesh has more, there is no
    // proof.
    std::size_t most_neighbours(const World& world, ObjectId room);

    const Zone& zone(std::vector<Polygon> parts, Point at);
    const Zone& point(Point p) { return zone({{p}}, p); }
    const Zone& shifted(const Zone& from, Point offset);
    const Zone& patches(const Terrain& terrain, const std::set<std::size_t>& which);
    // Wherever someone who roams may be.
    const Zone& range_of(ObjectId who, ObjectId room, const Terrain& terrain);

    // These convert between a location and the value that a variable holds for it.
    static Value value_of(const Location& location);
    Location location_in(const Value& value) const;
    // That value for someone whose position is known exactly.
    Value exact_location(const World& world, ObjectId who);

    const Budget& budget;

private:
    FloorPlan plan_of(const World& world, ObjectId room) const;
    const FloorMesh& floor_of(const World& world, ObjectId room);
    bool may_move(ObjectId id) const;

    struct Room {
        std::deque<FloorMesh> floors;
        std::map<std::pair<const FloorMesh*, std::vector<int>>, Terrain*> terrains;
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
    std::map<std::pair<const FloorMesh*, std::set<std::size_t>>, const Zone*> zones_by_patches_;
    std::map<std::pair<ObjectId, const Terrain*>, const Zone*> ranges_;
    SimContext context_;
};

}  // namespace dogear::solver

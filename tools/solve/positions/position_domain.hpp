// Tracks, during one action, the zone in which each hero and follower may be. It is an abstract domain for positions.
//
// The action is run from one point of a zone. Three things depend on the exact point: which regions a scripted walk
// crosses, where someone lands who is off the ground, and where a follower stops. For the first two, Terrain lists
// every way that it can go. A follower is taken to be anywhere that it could walk to. If the player could have chosen
// the point, the action is run again from one point for each way. If not, the zone is widened to hold them all, or
// failing that there is no proof.
#pragma once

#include "solve/encoding/variables.hpp"

namespace dogear::solver {

class AccessRecorder;

class PositionDomain {
public:
    PositionDomain(FloorCache& floors, const Variables& vars, AccessRecorder& recorder, const World& world,
                   const Valuation& before);

    // AccessRecorder passes these on from the engine.
    void walk_planned(ObjectId who, const Polygon& path, Walk::Reason reason);
    void arrives(ObjectId who, Observer::Arrival how);
    void moved(ObjectId who, bool forgotten);
    void note_change() { changed_ = true; }  // something changed that may shape the ground, or lead someone

    // Null if the search does not follow this character, and they do not roam.
    const Zone* zone_of(ObjectId who);
    // The hero has walked here before the action, and could have walked anywhere else in the patch.
    void reached_start_point();
    // The walk for the hero's click ends at this point in this run, and somewhere in the zone in any other.
    void aims_at(Point goal, const Zone& zone);
    // No steps between patches can stand in for this click's walk.
    void leaves_the_floor() { leaves_the_floor_ = true; }
    // Records that this run has put someone at another point of their zone.
    void assume_at(ObjectId who, Point p);
    const Footings& footings(Terrain& terrain, const Zone& zone, ObjectId who);

    // Ends the action. Gives false if the hero's patch is not known, which `settle` must then decide.
    bool finish();
    void settle(Footing footing, Point at);
    Value value_of(ObjectId who);

private:
    // What is known of one hero or follower.
    struct Member {
        VarId var = 0;
        Location location;
        Point position;          // in this run
        bool by_choice = false;  // the player could have picked any point of the zone
        std::optional<Observer::Arrival> arriving{};
        std::optional<std::pair<Point, Location>> before_reset{};

        Polygon path{};                    // of their latest walk
        bool keeps_zone = false;           // the zone already holds every point that this walk can lead to
        const Zone* aim = nullptr;         // the zone in which the walk ends, if more is known than the patch
        Point goal{};                      // where it ends in this run
        const FloorMesh* swept = nullptr;  // the mesh on which every start was shown to go the same way
    };

    Member* find(ObjectId who);
    void put(Member& one, const Zone* zone);
    void doubt(ObjectId who, std::string_view when);
    Terrain* terrain_of(ObjectId who) { return floors_.terrain(world_, world_.room_of(who)); }
    const Zone& reachable_zone(Terrain& terrain, const Zone& zone, ObjectId who);
    ObjectId roamer_sought_by(ObjectId who) const;
    void begin_walk_to_roamer(ObjectId who, Member& one, Terrain& terrain, ObjectId roamer);
    void begin_scripted_walk(ObjectId who, Member& one, Terrain& terrain);
    void land(ObjectId who, Member& one, Observer::Arrival how);
    bool finish_hero(ObjectId who, Member& one, Terrain& terrain);

    FloorCache& floors_;
    const Variables& vars_;
    AccessRecorder& recorder_;
    World world_;
    const Valuation& before_;
    ObjectId chooser_;  // the hero, if the action began with the player in control
    std::map<ObjectId, Member> members_;
    bool changed_ = false;
    bool leaves_the_floor_ = false;
};

}  // namespace dogear::solver

// What is known, in the course of one action, of where each hero and follower stands.
//
// The action is run from one point of a zone. Whenever something depends on the exact point, this finds every way that
// it can go. If the player could have chosen the point, the action is run from one for each way. If not, the zone is
// widened to hold them all, or failing that there is no proof.
#pragma once

#include "solve/cells.hpp"

namespace dogear::solver {

class Tracer;

class Whereabouts {
public:
    Whereabouts(Floors& floors, const Cells& cells, Tracer& tracer, const World& world, const Marks& before);

    // As the engine tells it.
    void sets_out(ObjectId who, const Polygon& path, Walk::Reason reason);
    void arrives(ObjectId who, Observer::Arrival how);
    void moved(ObjectId who, bool forgotten);
    void stir() { stirred_ = true; }  // something changed that may shape the ground, or lead someone

    // Null if the search does not follow this character.
    const Zone* zone_of(ObjectId who);
    // The hero has walked here before the action, and could have walked anywhere else in the patch.
    void took_stance();
    // The hero's click ends at this point, which stands for a zone.
    void aims_at(Point goal, const Zone& zone);
    // No steps between patches can stand in for this click's walk.
    void leaves_the_floor() { leaves_the_floor_ = true; }
    // Someone has been put at another point of their zone.
    void imagine_at(ObjectId who, Point p);
    const Landings& landings(Terrain& terrain, const Zone& zone, ObjectId who);

    // At the end of the action. Gives false if the hero's patch is not known, which `settle` must then decide.
    bool finish();
    void settle(Footing footing, Point at);
    Value value_of(ObjectId who);

private:
    struct One {
        CellId cell = 0;
        Stand stand;
        Point position;  // in this run
        bool by_choice = false;
        std::optional<Observer::Arrival> arriving{};
        std::optional<std::pair<Point, Stand>> before_reset{};

        Polygon path{};                // the latest that it set out on
        bool keeps_zone = false;       // which already holds all that this walk can lead to
        const Zone* aim = nullptr;     // where the path ends, if more is known than the patch
        Point goal{};                  // that `aim` is for
        const Floor* swept = nullptr;  // on which every start was shown to go the same way
    };

    One* find(ObjectId who);
    void put(One& one, const Zone* zone);
    void doubt(ObjectId who, std::string_view when);
    Terrain* terrain_of(ObjectId who) { return floors_.terrain(world_, world_.room_of(who)); }
    const Zone& island_round(Terrain& terrain, const Zone& zone, ObjectId who);
    void walks_as_told(ObjectId who, One& one, Terrain& terrain);
    void land(ObjectId who, One& one, Observer::Arrival how);
    bool finish_hero(ObjectId who, One& one, Terrain& terrain);

    Floors& floors_;
    const Cells& cells_;
    Tracer& tracer_;
    World world_;
    const Marks& before_;
    ObjectId chooser_;  // the hero, if the action began with the player in control
    std::map<ObjectId, One> ones_;
    bool stirred_ = false;
    bool leaves_the_floor_ = false;
};

}  // namespace dogear::solver

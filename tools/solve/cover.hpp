// Which targets may be impossible to click, and what decides it.
//
// Following every shape in every room would make the search far larger, and nearly always for nothing. So this lists
// each shape that a thing can ever have. A target that shows in each of its shapes, with everything else in all of
// theirs at once, needs no more thought. For any other, the search follows the properties of the things that overlap
// it, and asks the engine's own hit test in each state.
#pragma once

#include "sim/picking.hpp"
#include "sim/step.hpp"
#include "solve/clauses.hpp"

namespace dogear::solver {

class Slice;

class Cover {
public:
    Cover(const Slice& slice, const State& start) : slice_(slice), start_(start) {}

    // The properties that decide whether a click can hit the target in this room. Empty if one always can.
    const std::vector<PropertyRef>& facts_deciding(ObjectId target, ObjectId room);
    // Whether a click can hit it in a state of the search. Throws Stuck if that depends on where a hero was left.
    bool can_hit(const World& world, ObjectId target) const;

private:
    // Where scripts may leave a thing.
    struct Places {
        std::vector<Value> points;
        bool anywhere = false;   // a script works the position out, or a walk may be cut short
        bool by_a_hero = false;  // it depends on where a hero stands, which the search does not know exactly
    };
    // Every shape that a thing may have in one room.
    struct Shapes {
        std::vector<PropertyRef> facts;  // that they are made from
        std::vector<HitShape> all;
        bool complete = true;  // false if there were too many to list
        bool bulky = false;    // it can be more than half as wide as the room
        Places places;
    };
    struct Contest {
        bool needs_hit_test = false;
        std::vector<ObjectId> covers;
        std::vector<ObjectId> bystanders;  // heroes and followers who could hide it, if they were left standing
        std::vector<PropertyRef> facts;
    };

    void add_places(const AbstractValue& possible, ObjectId id, ObjectId room, Places& places) const;
    Places places_of(ObjectId id, ObjectId room);
    std::vector<PropertyRef> shape_facts(ObjectId id, ObjectId room) const;
    const Shapes& shapes_of(ObjectId id, ObjectId room);
    std::vector<ObjectId> possible_covers(ObjectId room);
    bool is_roamer(ObjectId id) const;
    State start_in(ObjectId room) const;

    const Slice& slice_;
    const State& start_;
    std::vector<bool> in_background_;  // by routine
    Workbench bench_;
    // These are by thing and room.
    std::map<std::pair<ObjectId, ObjectId>, Shapes> shapes_;
    std::map<std::pair<ObjectId, ObjectId>, Contest> contests_;
};

}  // namespace dogear::solver

// Finds the targets that other things may hide from a click, and the properties that decide whether they do.
//
// Tracking every shape in every room would make the search far larger, and nearly always for nothing. So this lists
// each shape that a thing can ever have. A target that shows in each of its shapes, with everything else in all of
// theirs at once, can always be clicked. For any other target, the properties of the things that overlap it join the
// slice, and the engine's own hit test is made in each state.
#pragma once

#include "sim/interaction/picking.hpp"
#include "sim/step.hpp"
#include "solve/slicing/clauses.hpp"

namespace dogear::solver {

class Slice;

// Sets a property in a made-up state, with none of the engine's side effects.
inline void put_value(const Content& content, State& state, PropertyRef ref, Value value) {
    state.store.exchange(content[ref.object].page_of(ref.key), ref.key, std::move(value));
}

class Occlusion {
public:
    Occlusion(const Slice& slice, const State& start) : slice_(slice), start_(start) {}

    // The properties that decide whether a click can hit the target in this room. Empty if one always can.
    const std::vector<PropertyRef>& properties_deciding(ObjectId target, ObjectId room);
    // Whether a click can hit the target in this state. Throws NoProof if that depends on where a hero was left.
    bool can_hit(const World& world, ObjectId target) const;

    // Where scripts may leave a thing.
    struct Places {
        std::vector<Value> points;
        bool anywhere = false;   // a script works the position out, or a walk may be cut short
        bool by_a_hero = false;  // it depends on where a hero stands, which the search does not know exactly
    };
    Places places_of(ObjectId id, ObjectId room) const;

private:
    // Every shape that a thing may have in one room.
    struct Shapes {
        std::vector<PropertyRef> refs;  // the properties that the shapes depend on
        std::vector<HitShape> all;
        bool complete = true;  // false if there were too many to list
        bool bulky = false;    // it can be more than half as wide as the room
        Places places;
    };
    // What may hide one target in one room.
    struct Occluders {
        bool needs_hit_test = false;
        std::vector<ObjectId> covers;
        std::vector<ObjectId> bystanders;  // heroes and followers who could hide it, if they were left standing
        std::vector<PropertyRef> refs;
    };

    void add_places(const AbstractValue& possible, ObjectId id, ObjectId room, Places& places) const;
    std::vector<PropertyRef> shape_properties(ObjectId id, ObjectId room) const;
    const Shapes& shapes_of(ObjectId id, ObjectId room);
    std::vector<ObjectId> possible_covers(ObjectId room);
    void require_steady(const Occluders& occluders, ObjectId target) const;
    State start_in(ObjectId room) const;

    const Slice& slice_;
    const State& start_;
    std::set<RoutineId> in_background_;
    mutable SimContext context_;  // for its cache of ground
    // These are by thing and room.
    std::map<std::pair<ObjectId, ObjectId>, Shapes> shapes_;
    std::map<std::pair<ObjectId, ObjectId>, Occluders> occluders_;
};

}  // namespace dogear::solver

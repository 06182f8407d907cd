// Callbacks for what a step reads and writes, for tools such as the solver. Ordinary play has no observer.
#pragma once

#include "state/state.hpp"

namespace dogear {

class Sim;

class Observer {
public:
    virtual ~Observer() = default;

    virtual void read(ObjectId id, Key key) = 0;
    // Called after the write. `forgotten` means that the property went back to its default.
    virtual void wrote(ObjectId id, Key key, bool forgotten) = 0;
    // Called before each instruction, with the script's top frame at that instruction.
    virtual void reached(const Script& script) = 0;
    // Called after a script error, before the script's frames are unwound.
    virtual void failed(const Script& script) = 0;
    virtual void evaluated(const Expr& expr, const Value& value) = 0;
    // Gives the result to use for one of the foreground's rolls.
    virtual std::int64_t roll(std::int64_t low, std::int64_t high, std::int64_t rolled) = 0;

    // Called before a walk starts or is replanned. A walk that stops has an empty path.
    virtual void walk_planned(ObjectId who, const Polygon& path, Walk::Reason reason) = 0;
    // Called before a character that has been put in a room is given a position there.
    enum class Arrival : std::uint8_t { at_a_point, as_it_stood, on_nearest_ground, beside_its_leader, where_it_left };
    virtual void arrives(ObjectId who, Arrival how) = 0;

    // These two stand for many reads, which are not reported one by one.
    virtual void listed_options(const Sim& sim, ObjectId dialog) = 0;
    virtual void counted_slots(ObjectId who, bool one_is_free) = 0;
};

}  // namespace dogear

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
    // The same for a background script, whose rolls no play can fix.
    virtual std::int64_t background_roll(std::int64_t /*low*/, std::int64_t /*high*/, std::int64_t rolled) {
        return rolled;
    }
    // Called with each script as its turn begins, and with null as it ends.
    virtual void takes_turn(const Script* /*script*/) {}
    // Asked before each statement that is not inside an expression. True stops the script there, as if it had waited.
    virtual bool holds(const Script& /*script*/) { return false; }

    // Called before a walk starts or is replanned. A walk that stops has an empty path.
    virtual void walk_planned(ObjectId who, const Polygon& path, Walk::Reason reason) = 0;
    // Called before a character that has been put in a room is given a position there.
    enum class Arrival : std::uint8_t {
        at_a_point,
        as_it_stood,
        on_nearest_ground,
        beside_its_leader,
        perhaps_where_it_left
    };
    virtual void arrives(ObjectId who, Arrival how) = 0;

    // These two stand for many reads, which are not reported one by one.
    virtual void listed_options(const Sim& sim, ObjectId dialog) = 0;
    virtual void counted_slots(ObjectId who, bool one_is_free) = 0;
};

}  // namespace dogear

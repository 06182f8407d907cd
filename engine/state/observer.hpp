// Hears what a step reads and writes, for tools that reason about a game. Play has none.
#pragma once

#include "state/state.hpp"

namespace dogear {

class Sim;

class Observer {
public:
    virtual ~Observer() = default;

    virtual void read(ObjectId id, Key key) = 0;
    // Afterwards. `forgotten`: it went back to its default.
    virtual void wrote(ObjectId id, Key key, bool forgotten) = 0;
    // Before the instruction at which the script's top frame stands.
    virtual void reached(const Script& script) = 0;
    // After an error, while the script's frames still stand where it happened.
    virtual void failed(const Script& script) = 0;
    virtual void evaluated(const Expr& expr, const Value& value) = 0;
    // Gives the result to use for one of the foreground's rolls.
    virtual std::int64_t roll(std::int64_t low, std::int64_t high, std::int64_t rolled) = 0;

    // Before someone's walk starts, or is planned afresh. A walk that stops has an empty path.
    virtual void sets_out(ObjectId who, const Polygon& path, Walk::Reason reason) = 0;
    // Before someone who has been put in a room is given a position there.
    enum class Arrival : std::uint8_t { at_a_point, as_it_stood, on_nearest_ground, beside_its_leader };
    virtual void arrives(ObjectId who, Arrival how) = 0;

    // These two stand for many reads, which are not reported one by one.
    virtual void listed_options(const Sim& sim, ObjectId dialog) = 0;
    virtual void counted_slots(ObjectId who, bool one_is_free) = 0;
};

}  // namespace dogear

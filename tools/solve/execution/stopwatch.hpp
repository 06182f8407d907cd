// Measures how long an action takes at the most, for games in which that can decide a race against a process.
//
// The hero's walk to a click is left out, since it depends on where the last action left them. `walking_time` gives it.
#pragma once

#include "solve/encoding/variables.hpp"

namespace dogear::solver {

// Where the hero stands.
struct Stand {
    ObjectId room = ObjectId::none;  // none if that is not known
    double x = 0;
    double y = 0;
    auto operator<=>(const Stand&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Timing {
    static constexpr Ticks unbounded = last_tick;

    Stand goal;                // of the walk to the click, if there is one
    std::optional<Stand> end;  // nothing if the hero does not move
    Ticks lead = 0;            // until it last touches something that a process does
    Ticks duration = 0;
    // For each process that it starts, stops or runs: the least time that is then left before that runs again.
    std::map<std::size_t, Ticks> slack;
    std::set<std::size_t> touched;                    // the processes that it does not commute with
    auto operator<=>(const Timing&) const = default;  // NOLINT(modernize-use-nullptr)
};

// From that point if it is in the same room, and otherwise from the farthest corner of the ground.
Ticks walking_time(const World& world, SimContext& context, ObjectId who, Stand from, Point to);

class Stopwatch {
public:
    Stopwatch(const Slice& slice, const State& state, SimContext& context, Timing& timing)
        : slice_(slice), world_{slice.content, state}, context_(context), timing_(timing) {}

    // The hero is about to walk there for a click. `exactly` is false if the goal may really be somewhere else.
    void sets_out(Point goal, bool exactly);
    void walk_planned(ObjectId who, const Polygon& path);
    void arrives(ObjectId who, Observer::Arrival how);
    void loses_hero() { timing_.end = Stand{}; }
    void loses_count() { allowance_ = Timing::unbounded; }
    void touches_shared() { timing_.lead = now(); }

    // These go round each call of `step`.
    void begin_step();
    void end_step(Ticks passed);
    // In that step, a process has begun a wait of at least so many ticks.
    void waits(std::size_t process, Ticks ticks) { deadlines_[process] = counted_ + allowance_at_step_ + ticks; }
    void stop();

private:
    Ticks now() const { return std::min(counted_ + allowance_, Timing::unbounded); }

    const Slice& slice_;
    World world_;
    SimContext& context_;
    Timing& timing_;
    Ticks counted_ = 0;
    Ticks allowance_ = 0;  // for walks that may be longer than they were in this run
    Ticks allowance_at_step_ = 0;
    bool counts_step_ = false;
    std::map<std::size_t, Ticks> deadlines_;
};

}  // namespace dogear::solver

// A process is a timer or a background script that can affect a win.
//
// The search has a variable for each, which says where it is waiting but not for how long, and an action that runs it
// on to its next wait. That action may come at any moment. So the search allows every order of events that the real
// game does, and some that it does not. search/sure_wins.cpp works out what a player can count on.
#pragma once

#include "solve/slicing/clauses.hpp"

namespace dogear::solver {

// Properties in the slice.
struct Footprint {
    std::set<PropertyRef> reads;
    std::set<PropertyRef> writes;

    // Whether the order of this and another script's access can matter.
    bool conflicts_with(PropertyRef ref, bool is_write) const {
        return writes.contains(ref) || (is_write && reads.contains(ref));
    }
};

struct Process {
    std::string name;  // of the timer, or of the function or command that is spawned
    bool is_timer = false;
    RoutineId routine = RoutineId::none;
    std::uint32_t command = Frame::no_command;
    std::optional<List> arguments{};  // nothing if it stands for any that no other process has
    SourceLocation where{};

    bool may_end_with_room = false;
    bool may_outlast_room = false;
    bool takes_foreground = false;     // as a timer, a `goto` and a dialog do
    Footprint all{};                   // with what it runs in the foreground, and the processes that it starts
    Footprint in_background{};         // only what it can do in the middle of an action
    std::set<std::size_t> controls{};  // the processes that it may start or stop
};

// Whether a statement may let time pass by itself, rather than in a routine that it runs.
bool takes_time(const Content& content, const Instruction& instruction);

// The script with no clock in it: as it will be when its wait is over. Gives nothing if it has no more to do.
std::optional<Script> after_its_wait(const Content& content, Script script);

// The search keeps each process asleep until this tick, and wakes one when it chooses to.
constexpr Ticks until_woken = last_tick;
inline bool is_parked(const Script& script) {
    return !script.frames.empty() && script.frames.back().until == until_woken;
}

}  // namespace dogear::solver

// Turns the search's moves into a play, by making them in a real game from its real start.
#pragma once

#include "solve/routes.hpp"
#include "solve/solve.hpp"

namespace dogear::solver {

struct Replay {
    std::string text;
    std::string last_step;
    Diagnostics last_changes;  // the last move's handler, then what it changed
};

// To a set of states, or with none to a win. `possible` holds the states from which that can be reached.
// Throws Stuck if the real game goes no way that the rules allow.
Replay play_to(Search& search, const State& start, const SolveOptions& options, const Opening& opening,
               std::optional<Set> goal, Set possible);

// The steps that begin a play from a save, whatever folder it is run with.
std::string steps_to_load(const Source& save);
Diagnostic note_at(Where where, std::string message);

}  // namespace dogear::solver

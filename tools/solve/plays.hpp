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

// Throws Stuck if the real game does not go as the rules said.
Replay replay(Search& search, const State& start, const SolveOptions& options, const Opening& opening,
              const Moves& moves);

// The steps that begin a play from a save, whatever folder it is run with.
std::string steps_to_load(const Source& save);
Diagnostic note_at(Where where, std::string message);

}  // namespace dogear::solver

// Turns the search's moves into a play file, by making them in a real game from its real start.
#pragma once

#include "solve/search/search.hpp"

namespace dogear::solver {

struct Replay {
    std::string text;
    std::string last_step;
    Valuation before_last;  // the state in which the last move was made
    Valuation end;
    Diagnostics last_changes;  // notes on the last move: its handler, then each thing that it changed
};

// Writes a play that reaches the goal, or a win if no goal is given. `possible` holds the states from which it can be
// reached. Throws NoProof if the real game follows none of the routes that the rules allow.
Replay play_to(Search& search, const InitialState& initial, std::optional<StateSet> goal, StateSet possible);

// Writes a play of these moves, which end with a win, with no help from the sets of states. Throws NoProof.
Replay play_along(Search& search, const Moves& moves);

// A message about a line, or about no file if the location is empty.
Diagnostic note_at(SourceLocation where, std::string message);

}  // namespace dogear::solver

// A short list of actions from one state to a set of them, by the rules that the search has learnt.
#pragma once

#include "solve/search.hpp"

namespace dogear::solver {

struct Move {
    std::size_t action = 0;
    const Rule* rule = nullptr;
};
using Moves = std::vector<Move>;

Marks after(Marks marks, const Rule& rule);
// Those that can be made in a state, wins included.
Moves moves_in(const Search& search, const Marks& marks);
// `possible` holds the states from which the goal can be reached, and so must hold the first.
Moves find_route(Search& search, const Marks& from, Set goal, Set possible);

}  // namespace dogear::solver

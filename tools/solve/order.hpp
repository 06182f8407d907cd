// Puts cells that go together side by side, which is what keeps the sets small.
#pragma once

#include "solve/tracer.hpp"

namespace dogear::solver {

// What the search has seen go together.
struct Company {
    using Groups = std::set<std::vector<CellId>>;
    Groups written;
    Groups used;  // read or written
    Pins story;   // each mark that scouting met, in that order
};

// `by_story` suits a game whose rooms open one after another. It changes nothing unless there are very many.
Order order_cells(const Model& model, const Company& company, bool by_story);

}  // namespace dogear::solver

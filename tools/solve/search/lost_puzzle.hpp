// Says which later puzzle a dead end has made impossible, and why.
#pragma once

#include "solve/search/search.hpp"

namespace dogear::solver {

// `before` is the last state from which the game could be won, and `after` the first from which it cannot.
std::optional<Diagnostic> explain_lost_puzzle(Search& search, const Valuation& before, const Valuation& after,
                                              StateSet winnable);

}  // namespace dogear::solver

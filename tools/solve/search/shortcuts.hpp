// Keeps walking about from multiplying the work of a search.
//
// Three heroes in 40 rooms can stand in 64,000 ways, and each rule singles out a few of those. But they can nearly
// always walk back. So this fixes one way to stand, a home, and turns each rule into a shortcut from home to home: go
// there, do it, and come back. A shortcut tests only that the doors on the way are open. It stands for real moves, so
// it can add no wrong state, and the rules themselves are applied afterwards to find any that it missed.
#pragma once

#include "solve/search/search.hpp"

namespace dogear::solver {

struct Home {
    StateSet states;                  // with the party there
    std::vector<Relation> shortcuts;  // which hold only in those
};

struct Shortcuts {
    std::vector<const Rule*> rules;  // that they were made from
    std::vector<Home> homes;         // in the order of the story, which may leave one behind for good
    std::vector<Relation> others;    // of the rules that have no shortcut, walking among them
};

// The homes are chosen from the landmarks.
Shortcuts find_shortcuts(Search& search, const std::vector<const Rule*>& rules, std::span<const Valuation> landmarks);

}  // namespace dogear::solver

// Finds the steps to the next puzzle: the nearest step that cannot be taken back, of those that a win needs.
//
// A game has only so many such steps, and none that is chosen loses it. So a player who takes one after another wins,
// and no hint has to remember what the last one said.
#pragma once

#include "hints/route_search.hpp"

namespace dogear::hints {

class Planner {
public:
    Planner(SearchContext common, State from);

    // Does a little work. Gives true when it is done.
    bool advance();

    Steps route;  // empty if none was found

private:
    // The fact that marks the nearest puzzle which is open, if there is one that has not been tried.
    std::optional<Fact> choose_puzzle();
    std::vector<const Rule*> shortest_way_to_win(const Relaxation& relaxation) const;
    bool is_puzzle(const Rule& rule) const;
    // The rules that can help to reach the goal without solving any other puzzle.
    RuleIds rules_toward(Fact goal) const;

    SearchContext common_;
    State from_;
    Facts facts_;
    std::vector<bool> ahead_;  // by fact
    std::vector<bool> tried_;  // by move
    std::uint32_t trying_ = no_move;
    std::size_t tries_ = 0;
    std::optional<RouteSearch> search_;
};

}  // namespace dogear::hints

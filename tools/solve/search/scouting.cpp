// Plays ahead one state at a time, as a player would: always to the nearest thing that has not happened yet.
//
// Scouting proves nothing. But a long story would otherwise take a pass over all the reached states for each of its
// steps. This learns most of its rules before the first pass, and the order in which the story changes its variables.
#include <algorithm>
#include <deque>

#include "solve/search/search.hpp"

namespace dogear::solver {

bool Search::is_novel(const Rule& rule) const {
    return std::ranges::any_of(rule.writes, [this](Assignment write) { return !scouted_.contains(write); });
}

std::optional<Valuation> Search::nearest_new_state(const Valuation& from, bool only_moving) {
    const auto does_more = [this](Move move) {
        return std::ranges::any_of(move.rule->writes,
                                   [this](Assignment write) { return !model.is_navigation(write.var); });
    };
    std::set<Valuation> seen{from};
    constexpr std::size_t most_states = 1000;
    for (std::deque<const Valuation*> open{&*seen.begin()}; !open.empty(); open.pop_front()) {
        budget.check_time();
        const Valuation& valuation = *open.front();
        for (std::size_t action = 0; action < actions.size(); ++action) {
            if (mdd->contains(transitions[action].covered, valuation)) continue;
            add_rules(action, valuation, try_action(action, valuation), true);
            commit(transitions[action]);
        }
        // What can be done here comes before going elsewhere.
        Moves moves = moves_in(*this, valuation);
        std::stable_partition(moves.begin(), moves.end(), does_more);
        for (const Move move : moves) {
            if (move.rule->wins) continue;
            if (is_novel(*move.rule)) {
                for (const Assignment write : move.rule->writes) {
                    if (scouted_.insert(write).second) affinities_.story.push_back(write);
                }
                return successor(valuation, *move.rule);
            }
            if ((only_moving && does_more(move)) || seen.size() == most_states) continue;
            if (const auto [place, added] = seen.insert(successor(valuation, *move.rule)); added)
                open.push_back(&*place);
        }
    }
    return std::nullopt;
}

void Search::scout(Valuation valuation) {
    for (VarId id = 0; id < valuation.size(); ++id) scouted_.insert({id, valuation[id]});
    for (;;) {
        std::optional<Valuation> next = nearest_new_state(valuation, true);
        if (!next) next = nearest_new_state(valuation, false);
        if (!next) break;
        valuation = std::move(*next);
    }
    learn_ahead();
}

}  // namespace dogear::solver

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

Moves Search::scouted_win() const {
    Moves moves;
    for (const auto& [action, rule] : trail_) moves.push_back({action, &transitions[action].rules[rule]});
    return !moves.empty() && moves.back().rule->wins ? moves : Moves();
}

std::optional<Valuation> Search::nearest_new_state(const Valuation& from, bool only_moving) {
    const auto does_more = [this](Move move) {
        return std::ranges::any_of(move.rule->writes,
                                   [this](Assignment write) { return !model.is_navigation(write.var); });
    };
    // Rules are added as it goes, so a move is kept by its numbers.
    struct Way {
        const Valuation* from = nullptr;
        std::pair<std::size_t, std::size_t> move{};
    };
    const auto way_by = [this](const Valuation& valuation, Move move) {
        return Way{&valuation,
                   {move.action, static_cast<std::size_t>(move.rule - transitions[move.action].rules.data())}};
    };
    std::map<Valuation, Way> seen{{from, {}}};
    const auto extend_trail = [&](Way last) {
        const std::ptrdiff_t end = std::ssize(trail_);
        for (Way way = last; extends_trail_ && way.from != nullptr; way = seen.at(*way.from))
            trail_.insert(trail_.begin() + end, way.move);
    };
    constexpr std::size_t most_states = 1000;
    for (std::deque<const Valuation*> open{&seen.begin()->first}; !open.empty(); open.pop_front()) {
        budget.check_time();
        const Valuation& valuation = *open.front();
        for (std::size_t action = 0; action < actions.size(); ++action) {
            if (!is_covered(action, valuation)) add_rules(action, valuation, try_action(action, valuation), true);
        }
        // What can be done here comes before going elsewhere.
        Moves moves = moves_in(*this, valuation);
        std::stable_partition(moves.begin(), moves.end(), does_more);
        for (const Move move : moves) {
            if (!move.rule->wins) continue;
            extend_trail(way_by(valuation, move));
            extends_trail_ = false;
        }
        for (const Move move : moves) {
            if (move.rule->wins) continue;
            if (is_novel(*move.rule)) {
                for (const Assignment write : move.rule->writes) {
                    if (scouted_.insert(write).second) affinities_.story.push_back(write);
                }
                extend_trail(way_by(valuation, move));
                return successor(valuation, *move.rule);
            }
            if ((!only_moving || !does_more(move)) && seen.size() < most_states) {
                const auto [place, added] = seen.emplace(successor(valuation, *move.rule), way_by(valuation, move));
                if (added) open.push_back(&place->first);
            }
        }
    }
    return std::nullopt;
}

void Search::scout(Valuation valuation) {
    for (VarId id = 0; id < valuation.size(); ++id) scouted_.insert({id, valuation[id]});
    for (;;) {
        constexpr std::size_t most_landmarks = 2000;
        if (landmarks_.size() < most_landmarks) landmarks_.push_back(valuation);
        std::optional<Valuation> next = nearest_new_state(valuation, true);
        if (!next) next = nearest_new_state(valuation, false);
        if (!next) break;
        valuation = std::move(*next);
    }
    extends_trail_ = false;
    learn_ahead();
}

}  // namespace dogear::solver

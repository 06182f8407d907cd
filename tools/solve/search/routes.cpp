// Finds a short list of moves from one state to a set of states, by the rules that the search has learnt.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

class Router {
public:
    Router(Search& search, StateSet goal, StateSet possible)
        : search_(search), mdd_(*search.mdd), goal_(goal), possible_(possible) {}

    bool arrived(const Valuation& valuation) const { return mdd_.contains(goal_, valuation); }

    // Searches breadth first for a state that passes the test, and gives up if too many states lie nearer.
    std::optional<Moves> nearest(const Valuation& from, const std::function<bool(const Valuation&)>& wanted) {
        constexpr std::size_t most_states = 3000;
        struct Visit {
            const Valuation* valuation;
            std::size_t before;
            Move move;
        };
        std::set<Valuation> seen{from};
        std::vector<Visit> visits{{&*seen.begin(), 0, {}}};
        for (std::size_t i = 0; i < visits.size(); ++i) {
            search_.budget.check_time();
            if (wanted(*visits[i].valuation)) {
                Moves moves;
                for (std::size_t at = i; at != 0; at = visits[at].before) moves.insert(moves.begin(), visits[at].move);
                return moves;
            }
            for (const Move move : visits.size() < most_states ? moves_in(search_, *visits[i].valuation) : Moves()) {
                Valuation next = successor(*visits[i].valuation, *move.rule);
                if (!mdd_.contains(possible_, next)) continue;
                if (const auto [place, is_new] = seen.insert(std::move(next)); is_new)
                    visits.push_back({&*place, i, move});
            }
        }
        return std::nullopt;
    }

    // Goes again and again to the nearest value not yet seen, as a player would, while keeping the goal possible.
    void try_new_things(Valuation& valuation, Moves& moves) {
        std::set<Assignment> seen;
        const auto is_new = [&](const Valuation& one) {
            for (VarId id = 0; id < one.size(); ++id) {
                if (one[id] != valuation[id] && !seen.contains({id, one[id]})) return true;
            }
            return arrived(one);
        };
        while (!arrived(valuation)) {
            for (VarId id = 0; id < valuation.size(); ++id) seen.insert({id, valuation[id]});
            const std::optional<Moves> more = nearest(valuation, is_new);
            if (!more) return;
            for (const Move move : *more) valuation = successor(valuation, *moves.emplace_back(move).rule);
        }
    }

    // Grows sets of states backward from the goal until one holds this state, then steps inward. It always arrives.
    void follow_rings(Valuation& valuation, Moves& moves) {
        std::vector<StateSet> rings{goal_};
        for (std::size_t action = 0; !mdd_.contains(rings.back(), valuation);
             action = (action + 1) % search_.transitions.size()) {
            search_.budget.check_time();
            const StateSet wider =
                mdd_.unite(rings.back(), mdd_.preimage(rings.back(), search_.transitions[action].relation, possible_));
            if (wider != rings.back()) rings.push_back(wider);
        }
        const auto ring_after = [&](Move move) {
            const Valuation next = successor(valuation, *move.rule);
            return std::ranges::partition_point(rings, [&](StateSet ring) { return !mdd_.contains(ring, next); }) -
                   rings.begin();
        };
        while (!arrived(valuation))
            valuation = successor(
                valuation, *moves.emplace_back(std::ranges::min(moves_in(search_, valuation), {}, ring_after)).rule);
    }

    // Leaves out each run of moves that the rest can do without. For thousands of moves, it gives up part of the way.
    void shorten(const Valuation& from, Moves& moves) {
        constexpr std::size_t longest_run = 8;
        constexpr std::size_t most_rules_tried = 50'000'000;
        for (std::size_t before = SIZE_MAX; moves.size() < before;) {
            before = moves.size();
            Valuation valuation = from;
            for (std::size_t first = 0; first < moves.size() && rules_tried_ < most_rules_tried;) {
                search_.budget.check_time();
                std::optional<Moves> rest;
                for (std::size_t run = 1; !rest && run <= longest_run && first + run <= moves.size(); ++run)
                    rest = repeat(valuation, std::span(moves).subspan(first + run));
                if (rest) {
                    moves.resize(first);
                    moves.insert(moves.end(), rest->begin(), rest->end());
                } else {
                    valuation = successor(valuation, *moves[first++].rule);
                }
            }
        }
    }

private:
    // Replays the actions from another state, skipping those that no longer do anything. Gives them if they arrive.
    std::optional<Moves> repeat(Valuation valuation, std::span<const Move> moves) {
        Moves again;
        for (const Move move : moves) {
            if (arrived(valuation)) break;
            const Transitions& known = search_.transitions[move.action];
            if (!mdd_.contains(known.applicable, valuation)) continue;
            const auto fits = [&](const Rule& rule) {
                ++rules_tried_;
                return !rule.wins && !rule.refuted && rule.rolls == move.rule->rolls &&
                       rule.start_point == move.rule->start_point && search_.applies(rule, valuation);
            };
            const auto found = fits(*move.rule) ? known.rules.begin() + (move.rule - known.rules.data())
                                                : std::ranges::find_if(known.rules, fits);
            if (found == known.rules.end()) continue;
            valuation = successor(std::move(valuation), *again.emplace_back(Move{move.action, &*found}).rule);
        }
        return arrived(valuation) ? std::optional(again) : std::nullopt;
    }

    Search& search_;
    Mdd& mdd_;
    StateSet goal_;
    StateSet possible_;
    std::size_t rules_tried_ = 0;
};

}  // namespace

Valuation successor(Valuation valuation, const Rule& rule) {
    for (const Assignment write : rule.writes) valuation[write.var] = write.index;
    return valuation;
}

Moves moves_in(const Search& search, const Valuation& valuation) {
    Moves moves;
    for (std::size_t action = 0; action < search.transitions.size(); ++action) {
        if (!search.mdd->contains(search.transitions[action].applicable, valuation)) continue;
        for (const Rule& rule : search.transitions[action].rules) {
            if (!rule.refuted && search.applies(rule, valuation)) moves.push_back({action, &rule});
        }
    }
    return moves;
}

Moves find_route(Search& search, const Valuation& from, StateSet goal, StateSet possible) {
    Router router(search, goal, possible);
    if (auto shortest = router.nearest(from, [&](const Valuation& valuation) { return router.arrived(valuation); }))
        return *shortest;
    Valuation valuation = from;
    Moves moves;
    router.try_new_things(valuation, moves);
    router.follow_rings(valuation, moves);
    router.shorten(from, moves);
    return moves;
}

}  // namespace dogear::solver

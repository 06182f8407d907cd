// Finds a short list of moves from one state to a set of states, by the rules that the search has learnt.
#include <algorithm>

#include "solve/search/stages.hpp"

namespace dogear::solver {
namespace {

void add_moves(const Search& search, std::size_t action, const Valuation& valuation, Moves& moves) {
    const Transitions& known = search.transitions[action];
    const std::size_t first = moves.size();
    known.rule_index.find(valuation, [&](std::size_t i) {
        const Rule& rule = known.rules[i];
        if (!rule.refuted && search.mdd->contains(rule.condition, valuation)) moves.push_back({action, &rule});
    });
    std::ranges::sort(std::span(moves).subspan(first), {}, &Move::rule);
}

class Router {
public:
    Router(Search& search, StateSet goal, StateSet possible)
        : search_(search), mdd_(*search.mdd), goal_(goal), possible_(possible), stages_(search) {}

    bool arrived(const Valuation& valuation) const { return mdd_.contains(goal_, valuation); }

    // Searches breadth first for a state that passes the test, and gives up if too many states lie nearer.
    std::optional<Moves> nearest(const Valuation& from, const std::function<bool(const Valuation&)>& wanted,
                                 std::size_t most_states) {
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

    // Goes again and again to the nearest step that cannot be taken back, while keeping the goal possible. There are
    // only so many such steps, and between two of them there are few enough states to search.
    void make_progress(Valuation& valuation, Moves& moves) {
        const auto is_further = [&](const Valuation& one) { return arrived(one) || stages_.differ(valuation, one); };
        while (!arrived(valuation)) {
            constexpr std::size_t very_few_states = 30;
            constexpr std::size_t few_states = 300;
            std::optional<Moves> more = nearest(valuation, is_further, very_few_states);
            if (!more) more = arranged_step(valuation);
            if (!more) more = nearest(valuation, is_further, few_states);
            if (!more && !cross_stage(valuation, moves)) return;
            for (const Move move : more.value_or(Moves()))
                valuation = successor(valuation, *moves.emplace_back(move).rule);
        }
    }

    // Grows sets of states backward from the goal until one holds this state, then steps inward. Gives false, having
    // changed nothing, if the relations do not lead there.
    bool follow_rings(Valuation& valuation, Moves& moves, StateSet goal, std::span<const Relation> relations,
                      StateSet within) {
        std::vector<StateSet> rings{mdd_.intersect(goal, within)};
        for (std::size_t i = 0, idle = 0; !mdd_.contains(rings.back(), valuation); i = (i + 1) % relations.size()) {
            if (idle++ == relations.size()) return false;
            search_.budget.check_time();
            const StateSet wider = mdd_.unite(rings.back(), mdd_.preimage(rings.back(), relations[i], within));
            if (wider == rings.back()) continue;
            rings.push_back(wider);
            idle = 0;
        }
        const auto ring_after = [&](Move move) {
            const Valuation next = successor(valuation, *move.rule);
            return std::ranges::partition_point(rings, [&](StateSet ring) { return !mdd_.contains(ring, next); }) -
                   rings.begin();
        };
        while (!mdd_.contains(rings[0], valuation))
            valuation = successor(
                valuation, *moves.emplace_back(std::ranges::min(moves_in(search_, valuation), {}, ring_after)).rule);
        return true;
    }

    // Leaves out each run of moves that the rest can do without. For thousands of moves, it gives up part of the way.
    void shorten(const Valuation& from, Moves& moves) {
        constexpr std::size_t longest_run = 8;
        constexpr std::size_t most_rules_tried = 3'000'000;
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
    std::optional<Moves> arranged_step(const Valuation& from) {
        constexpr std::size_t most_tries = 400;
        const Moves onward = stages_.steps_onward(from);
        for (const Move move : std::span(onward).first(std::min(onward.size(), most_tries))) {
            Valuation valuation = from;
            Moves moves;
            if (stages_.arrange(move, valuation, moves) && mdd_.contains(possible_, valuation)) return moves;
        }
        return std::nullopt;
    }

    // Heads for some of these states. It first tries changing only where the heroes are and what the rule requires.
    void approach(Valuation& valuation, Moves& moves, StateSet states, const Assignments& required, StateSet stage) {
        Assignments kept;
        for (VarId id = 0; id < valuation.size(); ++id) {
            if (!search_.model.is_navigation(id) && std::ranges::count(required, id, &Assignment::var) == 0)
                kept.push_back({id, valuation[id]});
        }
        const StateSet near = mdd_.intersect(stage, mdd_.matching(kept));
        std::vector<Relation> useful;
        for (const Relation relation : stages_.reversible()) {
            if (mdd_.preimage(near, relation, near) != empty_set) useful.push_back(relation);
        }
        if (!follow_rings(valuation, moves, states, useful, near))
            follow_rings(valuation, moves, states, stages_.reversible(), stage);
    }

    // Searches all that can be reached by steps that can be taken back, for the goal or a step that cannot.
    bool cross_stage(Valuation& valuation, Moves& moves) {
        const StateSet stage =
            mdd_.intersect(mdd_.forward_closure(mdd_.singleton(valuation), stages_.reversible()), possible_);
        if (mdd_.intersect(stage, goal_) != empty_set) {
            approach(valuation, moves, goal_, {}, stage);
            return true;
        }
        for (const Move move : stages_.steps_onward(valuation)) {
            const Rule& rule = *move.rule;
            const StateSet from = mdd_.intersect(stage, search_.guard_of(rule));
            if (from == empty_set) continue;
            const StateSet safe = mdd_.preimage(possible_, mdd_.relation(full_set, rule.required, rule.writes), from);
            if (safe == empty_set) continue;
            approach(valuation, moves, safe, rule.required, stage);
            valuation = successor(valuation, *moves.emplace_back(move).rule);
            return true;
        }
        return false;
    }

    // Replays the actions from another state, skipping those that no longer do anything. Gives them if they arrive.
    std::optional<Moves> repeat(Valuation valuation, std::span<const Move> moves) {
        Moves again;
        for (const Move move : moves) {
            if (arrived(valuation)) break;
            Moves open;
            ++rules_tried_;
            if (search_.applies(*move.rule, valuation)) {
                open.push_back(move);
            } else {
                add_moves(search_, move.action, valuation, open);
            }
            const auto found = std::ranges::find_if(open, [&](Move other) {
                return !other.rule->wins && other.rule->rolls == move.rule->rolls &&
                       other.rule->start_point == move.rule->start_point;
            });
            if (found != open.end()) valuation = successor(std::move(valuation), *again.emplace_back(*found).rule);
        }
        return arrived(valuation) ? std::optional(again) : std::nullopt;
    }

    Search& search_;
    Mdd& mdd_;
    StateSet goal_;
    StateSet possible_;
    Stages stages_;
    std::size_t rules_tried_ = 0;
};

}  // namespace

Valuation successor(Valuation valuation, const Rule& rule) {
    for (const Assignment write : rule.writes) valuation[write.var] = write.index;
    return valuation;
}

Moves moves_in(const Search& search, const Valuation& valuation) {
    Moves moves;
    for (std::size_t action = 0; action < search.transitions.size(); ++action)
        add_moves(search, action, valuation, moves);
    return moves;
}

void shorten_win(Search& search, const Valuation& from, Moves& moves) {
    const Move win = moves.back();
    moves.pop_back();
    Router(search, search.guard_of(*win.rule), full_set).shorten(from, moves);
    moves.push_back(win);
}

Moves find_route(Search& search, const Valuation& from, StateSet goal, StateSet possible) {
    Router router(search, goal, possible);
    constexpr std::size_t most_states = 3000;
    const auto arrived = [&](const Valuation& valuation) { return router.arrived(valuation); };
    if (auto shortest = router.nearest(from, arrived, most_states)) return *shortest;
    Valuation valuation = from;
    Moves moves;
    router.make_progress(valuation, moves);
    if (!router.arrived(valuation)) router.follow_rings(valuation, moves, goal, search.relations(), possible);
    router.shorten(from, moves);
    return moves;
}

}  // namespace dogear::solver

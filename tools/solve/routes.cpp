#include "solve/routes.hpp"

#include <algorithm>

namespace dogear::solver {
namespace {

class Router {
public:
    Router(Search& search, Set goal, Set possible)
        : search_(search), sets_(*search.sets), goal_(goal), possible_(possible) {}

    bool arrived(const Marks& marks) const { return sets_.has(goal_, marks); }

    // The shortest way to a state that passes the test, unless too many states lie nearer.
    std::optional<Moves> nearest(const Marks& from, const std::function<bool(const Marks&)>& wanted) {
        constexpr std::size_t most_states = 3000;
        struct Visit {
            const Marks* marks;
            std::size_t before;
            Move move;
        };
        std::set<Marks> seen{from};
        std::vector<Visit> visits{{&*seen.begin(), 0, {}}};
        for (std::size_t i = 0; i < visits.size(); ++i) {
            search_.budget.check_time();
            if (wanted(*visits[i].marks)) {
                Moves moves;
                for (std::size_t at = i; at != 0; at = visits[at].before) moves.insert(moves.begin(), visits[at].move);
                return moves;
            }
            for (const Move move : visits.size() < most_states ? moves_in(search_, *visits[i].marks) : Moves()) {
                Marks next = after(*visits[i].marks, *move.rule);
                if (!sets_.has(possible_, next)) continue;
                if (const auto [place, is_new] = seen.insert(std::move(next)); is_new)
                    visits.push_back({&*place, i, move});
            }
        }
        return std::nullopt;
    }

    // As a player does: goes to the nearest thing not yet tried, as long as the goal stays possible.
    void try_new_things(Marks& marks, Moves& moves) {
        std::set<Pin> seen;
        const auto is_new = [&](const Marks& one) {
            for (CellId id = 0; id < one.size(); ++id) {
                if (one[id] != marks[id] && !seen.contains({id, one[id]})) return true;
            }
            return arrived(one);
        };
        while (!arrived(marks)) {
            for (CellId id = 0; id < marks.size(); ++id) seen.insert({id, marks[id]});
            const std::optional<Moves> more = nearest(marks, is_new);
            if (!more) return;
            for (const Move move : *more) marks = after(marks, *moves.emplace_back(move).rule);
        }
    }

    // Always works: widens rings round the goal until one holds the state, then steps inward.
    void follow_rings(Marks& marks, Moves& moves) {
        std::vector<Set> rings{goal_};
        for (std::size_t action = 0; !sets_.has(rings.back(), marks); action = (action + 1) % search_.lessons.size()) {
            search_.budget.check_time();
            const Set wider =
                sets_.either(rings.back(), sets_.before(rings.back(), search_.lessons[action].change, possible_));
            if (wider != rings.back()) rings.push_back(wider);
        }
        const auto ring_after = [&](Move move) {
            const Marks next = after(marks, *move.rule);
            return std::ranges::partition_point(rings, [&](Set ring) { return !sets_.has(ring, next); }) -
                   rings.begin();
        };
        while (!arrived(marks))
            marks = after(marks, *moves.emplace_back(std::ranges::min(moves_in(search_, marks), {}, ring_after)).rule);
    }

    // Leaves out each run of moves that the rest can do without. For thousands of moves, it gives up part of the way.
    void shorten(const Marks& from, Moves& moves) {
        constexpr std::size_t longest_run = 8;
        constexpr std::size_t most_rules_tried = 50'000'000;
        for (std::size_t before = SIZE_MAX; moves.size() < before;) {
            before = moves.size();
            Marks marks = from;
            for (std::size_t first = 0; first < moves.size() && rules_tried_ < most_rules_tried;) {
                search_.budget.check_time();
                std::optional<Moves> rest;
                for (std::size_t run = 1; !rest && run <= longest_run && first + run <= moves.size(); ++run)
                    rest = repeat(marks, std::span(moves).subspan(first + run));
                if (rest) {
                    moves.resize(first);
                    moves.insert(moves.end(), rest->begin(), rest->end());
                } else {
                    marks = after(marks, *moves[first++].rule);
                }
            }
        }
    }

private:
    // The same actions from another state, less those that no longer do anything, if they still arrive.
    std::optional<Moves> repeat(Marks marks, std::span<const Move> moves) {
        Moves again;
        for (const Move move : moves) {
            if (arrived(marks)) break;
            const Lessons& known = search_.lessons[move.action];
            if (!sets_.has(known.useful, marks)) continue;
            const auto fits = [&](const Rule& rule) {
                ++rules_tried_;
                return !rule.wins && !rule.refuted && rule.rolls == move.rule->rolls &&
                       rule.stance == move.rule->stance && search_.applies(rule, marks);
            };
            const auto found = fits(*move.rule) ? known.rules.begin() + (move.rule - known.rules.data())
                                                : std::ranges::find_if(known.rules, fits);
            if (found == known.rules.end()) continue;
            marks = after(std::move(marks), *again.emplace_back(Move{move.action, &*found}).rule);
        }
        return arrived(marks) ? std::optional(again) : std::nullopt;
    }

    Search& search_;
    Sets& sets_;
    Set goal_;
    Set possible_;
    std::size_t rules_tried_ = 0;
};

}  // namespace

Marks after(Marks marks, const Rule& rule) {
    for (const Pin write : rule.writes) marks[write.cell] = write.mark;
    return marks;
}

Moves moves_in(const Search& search, const Marks& marks) {
    Moves moves;
    for (std::size_t action = 0; action < search.lessons.size(); ++action) {
        if (!search.sets->has(search.lessons[action].useful, marks)) continue;
        for (const Rule& rule : search.lessons[action].rules) {
            if (!rule.refuted && search.applies(rule, marks)) moves.push_back({action, &rule});
        }
    }
    return moves;
}

Moves find_route(Search& search, const Marks& from, Set goal, Set possible) {
    Router router(search, goal, possible);
    if (auto shortest = router.nearest(from, [&](const Marks& marks) { return router.arrived(marks); }))
        return *shortest;
    Marks marks = from;
    Moves moves;
    router.try_new_things(marks, moves);
    router.follow_rings(marks, moves);
    router.shorten(from, moves);
    return moves;
}

}  // namespace dogear::solver

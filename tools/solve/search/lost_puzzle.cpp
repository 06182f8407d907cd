// It takes a way to win from just before the fatal action, and goes back along it from the win. Each move needs some
// value that can no longer be had. If an earlier move was to bring that about, and is impossible too, then that is
// nearer the cause.
#include "solve/search/lost_puzzle.hpp"

#include <algorithm>

#include "session/play_recorder.hpp"
#include "solve/search/plays.hpp"

namespace dogear::solver {
namespace {

class LostPuzzle {
public:
    LostPuzzle(Search& search, StateSet left) : search_(search), model_(search.model), mdd_(*search.mdd), left_(left) {}

    // What a move needs in this state that no state left has. Numbers come last, and where the party is after them.
    std::optional<Assignment> missing_for(Move move, const Valuation& valuation) {
        Assignments needs = move.rule->required;
        for (const VarId id : search_.transitions[move.action].support) {
            Valuation other = valuation;
            for (other[id] = 0; other[id] < model_.vars[id].values.size(); ++other[id]) {
                if (mdd_.contains(move.rule->condition, other)) continue;
                needs.push_back({id, valuation[id]});
                break;
            }
        }
        std::erase_if(needs, [this](Assignment one) { return is_possible(mdd_.matching({one})); });
        if (needs.empty()) return std::nullopt;
        return std::ranges::min(needs, {}, [this](Assignment one) {
            const Variable& var = model_.vars[one.var];
            return std::tuple(var.ref.object == ObjectId::none || var.form == Variable::Form::location,
                              model_.is_navigation(one.var), var.values[one.index].is(Value::Type::number));
        });
    }

    // Whether the action can still change this variable at all, as one that only steps a clock can.
    bool still_changes(std::size_t action, VarId id) {
        return std::ranges::any_of(search_.transitions[action].rules, [&](const Rule& rule) {
            return std::ranges::count(rule.writes, id, &Assignment::var) > 0 && is_possible(search_.guard_of(rule));
        });
    }

    std::string need_text(Assignment need) const {
        const Variable& var = model_.vars[need.var];
        const Content& content = model_.content;
        const Value& value = var.values[need.index];
        if (var.ref.object == ObjectId::none || var.form == Variable::Form::location)
            return "the player cannot get to it";
        const std::string& owner = content[var.ref.object].id;
        if (var.form == Variable::Form::stacks && !value.list().empty()) {
            const std::int64_t quantity = value.list()[0].list()[1].whole();
            return quantity > 1 ? fmt::format("it needs more of {} than can still be had", owner)
                                : fmt::format("it needs {}, which can no longer be had", owner);
        }
        if (var.ref.key == Key::room && model_.is_navigation(need.var) && !value.is_none())
            return fmt::format("{} can no longer be reached", content[value.object()].id);
        if (var.is_part() || var.form == Variable::Form::stacks || value.is(Value::Type::number))
            return fmt::format("{} can no longer be what it needs", model_.vars.name(need.var));
        return fmt::format("it needs {} to be {}, which it never will be", model_.vars.name(need.var),
                           content.json(value));
    }

    std::string step_text(Move move, const Valuation& valuation) {
        const Action& action = search_.actions[move.action];
        if (!std::holds_alternative<input::Act>(action.input) && action.option == ObjectId::none) return "this";
        return "'" + step_for({model_.content, model_.vars.decode(valuation)}, action.input) + "'";
    }

private:
    bool is_possible(StateSet states) { return mdd_.intersect(left_, states) != empty_set; }

    Search& search_;
    const Model& model_;
    Mdd& mdd_;
    StateSet left_;  // the states that the player can still reach
};

}  // namespace

std::optional<Diagnostic> explain_lost_puzzle(Search& search, const Valuation& before, const Valuation& after,
                                              StateSet winnable) {
    Mdd& mdd = *search.mdd;
    if (before.empty() || !mdd.contains(winnable, before)) return std::nullopt;
    Moves moves = find_route(search, before, search.winning(), winnable);
    std::vector<Valuation> states{before};
    for (const Move move : moves) states.push_back(successor(states.back(), *move.rule));
    const Moves last = moves_in(search, states.back());
    moves.push_back(*std::ranges::find_if(last, [](Move move) { return move.rule->wins; }));

    LostPuzzle lost(search, search.closure(mdd.singleton(after), false, search.open_rules(), search.relations()));
    std::size_t blocked = moves.size() - 1;
    std::optional<Assignment> need = lost.missing_for(moves[blocked], states[blocked]);
    for (std::size_t i = blocked; i-- > 0;) {
        if (need && std::ranges::count(moves[i].rule->writes, *need) == 0) continue;
        const std::optional<Assignment> deeper = lost.missing_for(moves[i], states[i]);
        if (need && (!deeper || lost.still_changes(moves[i].action, need->var))) break;
        if (!deeper) continue;
        need = deeper;
        blocked = i;
    }
    if (!need) return std::nullopt;
    return note_at(moves[blocked].rule->handler,
                   fmt::format("{} is then impossible: {}", lost.step_text(moves[blocked], states[blocked]),
                               lost.need_text(*need)));
}

}  // namespace dogear::solver

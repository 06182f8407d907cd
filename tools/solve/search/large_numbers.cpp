// Follows a number that can grow without end and also shrinks, such as money.
//
// Past a bound, its variable says only that it is large. An action that leaves it large does the same for every such
// number. One that brings it down may leave any of several values, which are found by running it with more and more.
// The player cannot choose among those, so a win counts only if it follows from each.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

// A number's property holds either the number, or one stack with that quantity.
double amount_in(const Value& value) {
    if (!value.is(Value::Type::list)) return value.is(Value::Type::number) ? value.number() : 0;
    double most = 0;
    for (const Value& stack : value.list()) most = std::max(most, stack.list()[1].number());
    return most;
}

Value with_amount(const Value& value, double amount) {
    if (!value.is(Value::Type::list)) return amount;
    Value stack = value.list()[0];
    stack.exchange(1, amount);
    return List{stack};
}

}  // namespace

void Search::try_larger_numbers(std::size_t action, const Valuation& valuation, std::vector<Outcome>& outcomes) {
    std::set<VarId> large;
    for (const Outcome& outcome : outcomes) {
        for (const VarId id : outcome.trace.written) {
            const Variable& var = model.vars[id];
            if (var.clamp.saturates && amount_in(var.values[valuation[id]]) > var.clamp.bound &&
                std::ranges::count(outcome.trace.read, id) > 0)
                large.insert(id);
        }
    }
    if (large.empty() || outcomes.back().trace.no_proof) return;
    const VarId id = *large.begin();
    const Variable& var = model.vars[id];
    const Value least = var.values[valuation[id]];
    const NoProof doubt{fmt::format("a win may depend on just how large {} is; give it a bound", model.vars.name(id)),
                        outcomes[0].trace.handler};
    const auto give_up = [&] { outcomes.back().trace.no_proof = doubt; };
    const auto has_start_point = [](const Outcome& one) { return one.rule.start_point.has_value(); };
    if (large.size() > 1 || (least.is(Value::Type::list) && least.list().size() > 1) ||
        std::ranges::any_of(outcomes, has_start_point))
        return give_up();

    const auto run_with_more = [&](double steps) {
        State state = model.vars.decode(valuation);
        put_value(model.content, state, var.ref, with_amount(least, amount_in(least) + steps * var.clamp.period));
        std::vector<Outcome> more;
        try_rolls(action, valuation, state, std::nullopt, more, id);
        return more;
    };
    const auto ends = [this](const Outcome& one) {
        return one.error || one.trace.no_proof || World{model.content, one.state}.ended();
    };
    const auto alike = [&](const std::vector<Outcome>& a, const std::vector<Outcome>& b) {
        return std::ranges::equal(a, b, [&](const Outcome& x, const Outcome& y) {
            return x.results == y.results && x.taken == y.taken && ends(x) == ends(y);
        });
    };
    // An item's quantity goes only as far as its max_quantity.
    const double most_steps = std::ceil(var.clamp.bound / var.clamp.period) + 1;
    const double far =
        var.form != Variable::Form::stacks
            ? 1000 + most_steps
            : std::floor((World{model.content, model.start}.get(var.ref.object, Key::max_quantity).number() -
                          amount_in(least)) /
                         var.clamp.period);
    const std::vector<Outcome> with_plenty = run_with_more(far);
    if (far < 1 || !alike(with_plenty, run_with_more(far - 1))) return give_up();
    if (alike(outcomes, with_plenty)) return;
    for (int steps = 1; steps <= most_steps; ++steps) {
        const std::vector<Outcome> more = run_with_more(steps);
        outcomes.insert(outcomes.end(), more.begin(), more.end());
        if (!alike(more, with_plenty)) continue;
        if (std::ranges::any_of(outcomes, ends)) break;
        for (Outcome& outcome : outcomes) {
            outcome.rule.forced = !outcome.rule.uncertain;
            outcome.rule.uncertain = true;
            outcome.rule.doubt = outcome.rule.doubt.value_or(doubt);
        }
        return;
    }
    give_up();
}

}  // namespace dogear::solver

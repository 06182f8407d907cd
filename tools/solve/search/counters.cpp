// Learns ahead about counters that many actions change, such as a count of solved puzzles.
//
// If each puzzle's rule were known only for the counts met so far, the states reached by those rules would be the
// answer to a matching problem, and no diagram holds that in a small space. So such an action is run at every count at
// once.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {

void Search::note_counters(std::size_t action, const Valuation& valuation, const Rule& rule) {
    std::vector<VarId> counters;
    Assignments others;
    for (const Assignment given : rule.required) {
        const Variable& var = model.vars[given.var];
        if (var.values[given.index].is(Value::Type::number) &&
            std::ranges::count(rule.writes, given.var, &Assignment::var) > 0) {
            stepped_by_[given.var].insert(action);
            counters.push_back(given.var);
        } else {
            others.push_back(given);
        }
    }
    if (!counters.empty()) examples_.try_emplace({action, std::move(others)}, Example{valuation, std::move(counters)});
}

// Gives whether there were any counts that it had not been run at.
bool Search::run_at_new_counts(std::size_t action, Example& example) {
    constexpr std::size_t many_actions = 5;
    constexpr std::size_t most_runs = 2500;
    constexpr std::size_t most_if_unbounded = 128;
    std::vector<VarId> shared;
    std::vector<std::size_t> sizes;
    std::size_t runs = 1;
    for (const VarId id : example.counters) {
        if (stepped_by_[id].size() < many_actions) continue;
        const Variable& var = model.vars[id];
        shared.push_back(id);
        sizes.push_back(var.clamp.direction != 0 ? var.values.size() : std::min(var.values.size(), most_if_unbounded));
        runs = std::min(runs * sizes.back(), most_runs);
    }
    if (sizes == example.sizes || runs == most_runs) return false;
    const bool extends = sizes.size() == 1 && example.sizes.size() == 1;
    Valuation valuation = example.valuation;
    for (std::size_t run = extends ? example.sizes[0] : 0; run < runs; ++run) {
        for (std::size_t i = 0, rest = run; i < shared.size(); rest /= sizes[i++])
            valuation[shared[i]] = static_cast<ValueIndex>(rest % sizes[i]);
        if (!is_covered(action, valuation)) try_made_up(action, valuation);
    }
    example.sizes = std::move(sizes);
    return true;
}

void Search::learn_ahead() {
    for (bool more = true; more;) {
        more = false;
        for (auto& [key, example] : examples_) {
            while (run_at_new_counts(key.first, example)) more = true;
        }
    }
}

}  // namespace dogear::solver

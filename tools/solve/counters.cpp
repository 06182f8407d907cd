// Learns ahead about numbers that many actions step, such as a count of solved puzzles.
//
// If each puzzle's rule were known only for the counts met so far, the states reached by those rules would be the
// answer to a matching problem, and no diagram holds that in a small space. So such an action is run at every count at
// once. A rule is true wherever it applies, reached or not; but nothing is reported from a run that might not be.
#include <algorithm>

#include "solve/search.hpp"

namespace dogear::solver {

void Search::note_counters(std::size_t action, const Marks& marks, const Rule& rule) {
    std::vector<CellId> counters;
    Pins others;
    for (const Pin pin : rule.pins) {
        const Cell& cell = model.cells[pin.cell];
        const bool stepped =
            cell.values[pin.mark].is(Value::Type::number) && std::ranges::count(rule.writes, pin.cell, &Pin::cell) > 0;
        if (stepped) stepped_by_[pin.cell].insert(action);
        if (stepped) counters.push_back(pin.cell);
        if (!stepped) others.push_back(pin);
    }
    if (!counters.empty()) examples_.try_emplace({action, std::move(others)}, Example{marks, std::move(counters)});
}

void Search::try_ahead(std::size_t action, const Marks& marks) {
    Lessons& known = lessons[action];
    if (sets->has(known.covered, marks)) return;
    std::vector<Outcome> outcomes = try_action(action, marks);
    for (const Outcome& outcome : outcomes) {
        if (!outcome.taken || outcome.error || outcome.trace.obstacle ||
            World{model.slice.content, outcome.state}.ended() ||
            !std::ranges::includes(objects_reached, outcome.trace.reached))
            return;
    }
    note_reads(known, outcomes);
    keep(action, marks, outcomes, false);
}

// Gives whether there were any counts that it had not been run at.
bool Search::run_at_new_counts(std::size_t action, Example& example) {
    constexpr std::size_t many_actions = 5;
    constexpr std::size_t most_runs = 2500;
    constexpr std::size_t most_if_unbounded = 128;
    std::vector<CellId> shared;
    std::vector<std::size_t> sizes;
    std::size_t runs = 1;
    for (const CellId id : example.counters) {
        if (stepped_by_[id].size() < many_actions) continue;
        const Cell& cell = model.cells[id];
        shared.push_back(id);
        sizes.push_back(cell.clamp.way != 0 ? cell.values.size() : std::min(cell.values.size(), most_if_unbounded));
        runs = std::min(runs * sizes.back(), most_runs);
    }
    if (sizes == example.sizes || runs == most_runs) return false;
    const bool extends = sizes.size() == 1 && example.sizes.size() == 1;
    Marks marks = example.marks;
    for (std::size_t run = extends ? example.sizes[0] : 0; run < runs; ++run) {
        for (std::size_t i = 0, rest = run; i < shared.size(); rest /= sizes[i++])
            marks[shared[i]] = static_cast<std::uint32_t>(rest % sizes[i]);
        try_ahead(action, marks);
    }
    example.sizes = std::move(sizes);
    return true;
}

void Search::learn_ahead() {
    for (bool more = true; more;) {
        more = false;
        for (auto& [key, example] : examples_) {
            while (run_at_new_counts(key.first, example)) more = true;
            add_up(lessons[key.first]);
        }
    }
}

}  // namespace dogear::solver

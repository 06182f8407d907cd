#include "solve/search/stages.hpp"

#include <algorithm>
#include <deque>

namespace dogear::solver {
namespace {

using ValueGraph = std::vector<std::set<ValueIndex>>;

// Kosaraju's algorithm. Each component is named after one of its members.
std::vector<ValueIndex> strong_components(const ValueGraph& forward) {
    ValueGraph backward(forward.size());
    std::vector<ValueIndex> finished;
    std::vector<bool> seen(forward.size());
    std::vector<std::pair<ValueIndex, bool>> open;  // with whether its successors are done
    for (ValueIndex root = 0; root < forward.size(); ++root) open.emplace_back(root, false);
    while (!open.empty()) {
        const auto [value, done] = open.back();
        open.pop_back();
        if (done) finished.push_back(value);
        if (seen[value]) continue;
        seen[value] = true;
        open.emplace_back(value, true);
        for (const ValueIndex next : forward[value]) {
            backward[next].insert(value);
            open.emplace_back(next, false);
        }
    }
    std::vector<ValueIndex> components(forward.size(), UINT32_MAX);
    for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
        for (std::vector<ValueIndex> members{*root}; !members.empty();) {
            const ValueIndex value = members.back();
            members.pop_back();
            if (components[value] != UINT32_MAX) continue;
            components[value] = *root;
            members.insert(members.end(), backward[value].begin(), backward[value].end());
        }
    }
    return components;
}

std::optional<ValueIndex> required_of(const Rule& rule, VarId id) {
    const auto given = std::ranges::find(rule.required, id, &Assignment::var);
    return given != rule.required.end() ? std::optional(given->index) : std::nullopt;
}

std::ptrdiff_t unmet(const Rule& rule, const Valuation& from) {
    return std::ranges::count_if(rule.required, [&](Assignment one) { return from[one.var] != one.index; });
}

}  // namespace

void Stages::find_stages() {
    if (!stages_.empty()) return;
    // One more node than there are values stands for any value, for the rules that write without reading.
    std::vector<ValueGraph> graphs;
    for (VarId id = 0; id < search_.model.vars.size(); ++id) {
        const auto any = static_cast<ValueIndex>(search_.model.vars[id].values.size());
        graphs.emplace_back(any + 1, std::set{any});
    }
    for (const Transitions& known : search_.transitions) {
        for (const Rule& rule : known.rules) {
            for (const Assignment write : rule.writes) {
                ValueGraph& graph = graphs[write.var];
                graph[required_of(rule, write.var).value_or(graph.size() - 1)].insert(write.index);
            }
        }
    }
    std::ranges::transform(graphs, std::back_inserter(stages_), strong_components);
    changes_.resize(stages_.size());
    for (std::size_t action = 0; action < search_.transitions.size(); ++action) {
        for (const Rule& rule : search_.transitions[action].rules) {
            if (rule.refuted) continue;
            const bool reversible = is_reversible(rule);
            if (!reversible) onward_.push_back({action, &rule});
            for (const Assignment write : reversible ? std::span(rule.writes) : std::span<const Assignment>()) {
                if (const auto old = required_of(rule, write.var))
                    changes_[write.var][*old][write.index].push_back({action, &rule});
            }
        }
    }
}

bool Stages::is_at_hand(const Rule& rule, const Valuation& from) const {
    return std::ranges::all_of(rule.required, [&](Assignment one) { return is_at_hand(one, from); });
}

std::vector<ValueIndex> Stages::values_toward(Assignment goal, const Valuation& from) const {
    std::map<ValueIndex, ValueIndex> before{{from[goal.var], from[goal.var]}};
    for (std::deque<ValueIndex> open{from[goal.var]}; !open.empty() && !before.contains(goal.index); open.pop_front()) {
        const auto changes = changes_[goal.var].find(open.front());
        if (changes == changes_[goal.var].end()) continue;
        for (const auto& [next, moves] : changes->second) {
            if (before.contains(next) ||
                std::ranges::none_of(moves, [&](Move move) { return is_at_hand(*move.rule, from); }))
                continue;
            before[next] = open.front();
            open.push_back(next);
        }
    }
    std::vector<ValueIndex> values;
    for (ValueIndex at = goal.index; before.contains(at) && at != from[goal.var]; at = before[at])
        values.insert(values.begin(), at);
    return values;
}

bool Stages::bring_about(Assignment goal, Valuation& valuation, Moves& moves, int depth) {
    for (const ValueIndex next : values_toward(goal, valuation)) {
        const Moves& ways = changes_[goal.var][valuation[goal.var]][next];
        const auto cost = [&](Move move) {
            return is_at_hand(*move.rule, valuation) ? unmet(*move.rule, valuation) : PTRDIFF_MAX;
        };
        if (ways.empty() || !arrange(*std::ranges::min_element(ways, {}, cost), valuation, moves, depth)) return false;
    }
    return valuation[goal.var] == goal.index;
}

bool Stages::arrange(Move move, Valuation& valuation, Moves& moves, int depth) {
    // Fetching things moves the heroes, moving them changes who is played, and all of that closes any menu.
    Assignments needs = move.rule->required;
    std::ranges::stable_sort(needs, {}, [this](Assignment one) {
        return std::tuple(one.var == Variables::menu, search_.model.vars[one.var].ref.object == ObjectId::game,
                          search_.model.is_navigation(one.var));
    });
    const auto is_hopeless = [&](Assignment one) {
        return valuation[one.var] != one.index && values_toward(one, valuation).empty();
    };
    constexpr int most_passes = 2;
    for (int pass = 0; !search_.applies(*move.rule, valuation); ++pass) {
        if (depth == 0 || pass == most_passes || std::ranges::any_of(needs, is_hopeless)) return false;
        search_.budget.check_time();
        if (!std::ranges::all_of(needs, [&](Assignment one) { return bring_about(one, valuation, moves, depth - 1); }))
            return false;
    }
    valuation = successor(std::move(valuation), *moves.emplace_back(move).rule);
    return true;
}

bool Stages::differ(const Valuation& a, const Valuation& b) {
    find_stages();
    for (VarId id = 0; id < a.size(); ++id) {
        if (a[id] != b[id] && stages_[id][a[id]] != stages_[id][b[id]]) return true;
    }
    return false;
}

bool Stages::is_reversible(const Rule& rule) const {
    return std::ranges::all_of(rule.writes, [&](Assignment write) {
        const std::vector<ValueIndex>& stages = stages_[write.var];
        return stages[required_of(rule, write.var).value_or(0)] == stages[write.index];
    });
}

const std::vector<Relation>& Stages::reversible() {
    if (reversible_) return *reversible_;
    find_stages();
    reversible_ = search_.relations([this](const Rule& rule) { return is_reversible(rule); });
    return *reversible_;
}

Moves Stages::steps_onward(const Valuation& from) {
    find_stages();
    Moves moves;
    std::ranges::copy_if(onward_, std::back_inserter(moves), [&](Move move) {
        return is_at_hand(*move.rule, from) &&
               !std::ranges::all_of(move.rule->writes, [&](Assignment write) { return is_at_hand(write, from); });
    });
    // Those with the least to arrange come first.
    std::ranges::stable_sort(moves, {}, [&](Move move) { return unmet(*move.rule, from); });
    return moves;
}

}  // namespace dogear::solver

// Learns the rules of a game with several heroes before any large set of states is built.
//
// Anyone may do a thing, anywhere, with an item that anyone has brought. With only some of those rules known, who holds
// what would depend on how each puzzle was solved, and the sets would be far larger than the true ones. So this first
// pretends that the variables are independent, and runs each action on every combination of the values met so far.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {

// Combining every value would make up counts without end, and copies of items that there is only one of.
bool Search::is_worth_combining(Assignment one) const {
    const Variable& var = model.vars[one.var];
    const Value& value = var.values[one.index];
    constexpr ValueIndex most_menus = 500;
    if (one.var == Variables::menu) return one.index != Variables::unsettled && one.index < most_menus;
    if (var.form == Variable::Form::process) return true;
    if (var.form == Variable::Form::stacks)
        return value.list().empty() || (value.list().size() == 1 && value.list()[0].list()[1] == Value(1));
    if (var.ref.key == Key::room && model.is_navigation(one.var))
        return !model.slice.tracked_rooms.contains(value.object());
    return value.is_none() || value.is(Value::Type::boolean) || value.is(Value::Type::object);
}

// The party is at a menu only as some rule has opened it.
StateSet Search::as_menus_are_opened() {
    std::set<Assignments> openings{{{Variables::menu, Variables::no_menu}}};
    for (const Rule* rule : open_rules()) {
        const auto menu = std::ranges::find(rule->writes, Variables::menu, &Assignment::var);
        if (menu == rule->writes.end() || menu->index == Variables::no_menu) continue;
        Assignments after = rule->writes;
        std::ranges::copy_if(rule->required, std::back_inserter(after), [&](Assignment given) {
            return std::ranges::count(rule->writes, given.var, &Assignment::var) == 0;
        });
        std::erase_if(after, [this](Assignment one) { return !model.is_navigation(one.var); });
        openings.insert(std::move(after));
    }
    std::vector<StateSet> each;
    each.reserve(openings.size());
    for (const Assignments& opening : openings) each.push_back(mdd->matching(opening));
    return mdd->unite(empty_set, std::move(each));
}

// `skipped` gains the combinations that could not be learnt.
void Search::learn_over(std::size_t action, Domains& domains, StateSet opened, StateSet& skipped) {
    Transitions& known = transitions[action];
    Valuation base;
    for (const std::set<ValueIndex>& values : domains) base.push_back(*values.begin());
    constexpr std::size_t most_runs = 50'000;
    constexpr std::size_t batch = 1024;
    std::set<VarId> support;
    StateSet combinations = full_set;
    const bool at_menu = std::holds_alternative<input::Choose>(actions[action].input);
    for (VarId id = 0; at_menu && id < domains.size(); ++id) {
        if (model.is_navigation(id)) known.support.insert(id);
    }
    while (known.runs < most_runs) {
        commit(known);
        if (support != known.support) {
            support = known.support;
            combinations = mdd->intersect(mdd->product(support, domains), at_menu ? opened : full_set);
        }
        const auto untried = mdd->some_outside(combinations, mdd->unite(known.covered, skipped), base, batch);
        if (untried.empty()) return;
        for (const Valuation& valuation : untried) {
            if (is_covered(action, valuation) || try_made_up(action, valuation)) continue;
            Assignments combination;
            for (const VarId id : support) combination.push_back({id, valuation[id]});
            skipped = mdd->unite(skipped, mdd->matching(combination));
            constexpr std::size_t most_failures = 8;
            known.runs += most_runs / most_failures;
            if (known.runs >= most_runs) return;
        }
    }
}

void Search::learn_relaxed() {
    const Valuation& first = initial_states[0].valuation;
    Domains domains(first.size());
    const auto add = [&](Assignment one) {
        return is_worth_combining(one) && domains[one.var].insert(one.index).second;
    };
    for (VarId id = 0; id < first.size(); ++id) add({id, first[id]});
    for (const Assignment met : affinities_.story) add(met);
    for (VarId id = 0; id < first.size(); ++id) {
        if (domains[id].empty()) domains[id].insert(model.vars[id].form == Variable::Form::location ? 0 : first[id]);
    }
    std::vector<StateSet> skipped(actions.size(), empty_set);
    std::vector<std::size_t> rules_seen(actions.size());
    StateSet opened = as_menus_are_opened();
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t action = 0; action < actions.size(); ++action) {
            const Action& tried = actions[action];
            if (tried.settles || std::holds_alternative<input::WalkTo>(tried.input) || tried.screen != ObjectId::none)
                continue;
            learn_over(action, domains, opened, skipped[action]);
            const std::vector<Rule>& rules = transitions[action].rules;
            for (const Rule& rule : std::span(rules).subspan(std::exchange(rules_seen[action], rules.size()))) {
                for (const Assignment write : rule.writes) grew = add(write) || grew;
            }
        }
        const StateSet before = std::exchange(opened, as_menus_are_opened());
        grew = grew || opened != before;
    }
    // Scouting would find nothing more to learn from these.
    for (VarId id = 0; id < first.size(); ++id) {
        for (const ValueIndex index : domains[id]) {
            if (scouted_.insert({id, index}).second) affinities_.story.push_back({id, index});
        }
    }
}

// Adds the rooms, items and options of the runs in made-up states that turn out to stand for reached ones.
void Search::confirm_reached() {
    for (const Transitions& known : transitions) {
        for (const Coverage& one : known.coverage) {
            if (std::ranges::includes(objects_reached, one.reaches)) continue;
            if (!mdd->is_inside(reached, mdd->subtract(full_set, states_of(one))))
                objects_reached.insert(one.reaches.begin(), one.reaches.end());
        }
    }
}

}  // namespace dogear::solver

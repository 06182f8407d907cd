// Applies the rules to sets of states, forward or backward, until nothing more is found.
#include <algorithm>

#include "solve/search/shortcuts.hpp"

namespace dogear::solver {
namespace {

// Finding them takes longer than it saves, unless the heroes can be spread over the rooms in many ways.
bool are_shortcuts_worthwhile(const Model& model) {
    constexpr double many_ways = 250;
    double ways = 1;
    for (VarId id = 0; id < model.vars.size(); ++id) {
        const Variable& var = model.vars[id];
        if (model.is_navigation(id) && var.ref.key == Key::room && var.ref.object != ObjectId::game)
            ways *= static_cast<double>(var.values.size());
    }
    return model.vars.room_follows_player() && ways > many_ways;
}

}  // namespace

std::vector<const Rule*> Search::open_rules() const {
    std::vector<const Rule*> rules;
    for (const Transitions& known : transitions) {
        for (const Rule& rule : known.rules) {
            if (!rule.refuted && !rule.wins) rules.push_back(&rule);
        }
    }
    return rules;
}

// `all` is the rules' relations.
StateSet Search::closure(StateSet set, bool backward, const std::vector<const Rule*>& rules,
                         std::span<const Relation> all) {
    const auto close = [&](StateSet from, std::span<const Relation> by) {
        return backward ? mdd->backward_closure(from, by, reached) : mdd->forward_closure(from, by);
    };
    std::vector<Relation> scrambling;
    if (!scratch_.empty()) {
        std::map<std::uint32_t, std::vector<Relation>> by_top;
        for (const Rule* rule : rules) {
            const Relation one = mdd->relation(guard_of(*rule), rule->required, rule->writes, dead_after(*rule));
            by_top[mdd->top_level(one)].push_back(one);
        }
        for (auto& [top, some] : by_top) scrambling.push_back(mdd->unite_relations(empty_set, std::move(some)));
        all = scrambling;
    }
    if (!are_shortcuts_worthwhile(model) && !model.options.try_every_technique) return close(set, all);
    if (!shortcuts_ || shortcuts_->rules != rules)
        shortcuts_ = std::make_shared<Shortcuts>(find_shortcuts(*this, rules, landmarks_));
    Shortcuts shortcuts = *shortcuts_;
    if (backward) std::ranges::reverse(shortcuts.homes);
    for (const Home& home : shortcuts.homes) {
        set = close(set, shortcuts.others);
        set = mdd->unite(set, close(mdd->intersect(set, home.states), home.shortcuts));
    }
    set = close(set, shortcuts.others);
    set = close(set, all);
    return set;
}

StateSet Search::leading_to(StateSet goal) { return closure(goal, true, open_rules(), relations()); }

StateSet Search::winning() {
    StateSet wins = empty_set;
    for (const Transitions& known : transitions) {
        for (const Rule& rule : known.rules) {
            if (rule.wins && !rule.refuted) wins = mdd->unite(wins, guard_of(rule));
        }
    }
    return mdd->intersect(wins, reached);
}

StateSet Search::paused() {
    std::vector<StateSet> each;
    for (const ValueIndex pause : model.vars.pauses()) each.push_back(mdd->matching({{Variables::menu, pause}}));
    return mdd->intersect(reached, mdd->unite(empty_set, std::move(each)));
}

void Search::recommit(Transitions& known) {
    known.relation = empty_set;
    known.parts.clear();
    known.rules_committed = 0;
    commit(known);
}

void Search::refute(std::size_t action, const Rule& rule) {
    Transitions& known = transitions[action];
    known.rules[static_cast<std::size_t>(&rule - known.rules.data())].refuted = true;
    recommit(known);
}

void Search::forget_refutations() {
    for (Transitions& known : transitions) {
        if (std::ranges::none_of(known.rules, &Rule::refuted)) continue;
        for (Rule& rule : known.rules) rule.refuted = false;
        recommit(known);
    }
}

}  // namespace dogear::solver

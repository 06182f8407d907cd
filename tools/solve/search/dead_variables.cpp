// Keeps scratch variables from multiplying the work of a search.
//
// A duel may keep its score, and the last thing said, in globals. What they hold afterwards depends on all that
// happened, which makes the sets of states large. But they are dead: nothing reads them before writing them again. So
// the search lets a dead variable hold any value, which adds only states that behave just as reached ones do. What is
// dead at each menu is worked out from the rules so far, and the search starts again if a new rule shows that to be
// wrong.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

ValueIndex menu_in(const Assignments& assignments, ValueIndex otherwise) {
    const auto menu = std::ranges::find(assignments, Variables::menu, &Assignment::var);
    return menu != assignments.end() ? menu->index : otherwise;
}

}  // namespace

// Gives whether any scratch variable is live at more menus than before.
bool Search::update_liveness() {
    const auto before = live_;
    for (const Transitions& known : transitions) {
        for (const Coverage& one : scratch_.empty() ? std::span<const Coverage>() : std::span(known.coverage)) {
            for (const VarId id : scratch_) {
                if (std::ranges::count(one.required, id, &Assignment::var) > 0 ||
                    (one.condition != full_set && known.support.contains(id)))
                    live_.emplace(menu_in(one.required, Variables::no_menu), id);
            }
        }
    }
    for (std::size_t size = 0; !scratch_.empty() && std::exchange(size, live_.size()) != live_.size();) {
        for (const Rule* rule : open_rules()) {
            const ValueIndex from = menu_in(rule->required, Variables::no_menu);
            const ValueIndex to = menu_in(rule->writes, from);
            for (const VarId id : from != to ? scratch_ : std::set<VarId>()) {
                if (live_.contains({to, id}) && std::ranges::count(rule->writes, id, &Assignment::var) == 0)
                    live_.emplace(from, id);
            }
        }
    }
    return live_ != before;
}

void Search::find_scratch_variables() {
    for (VarId id = 0; id < model.vars.size(); ++id) {
        const Variable& var = model.vars[id];
        if (var.form == Variable::Form::whole && is_custom(var.ref.key) && var.values.size() > 1) scratch_.insert(id);
    }
    update_liveness();
    std::erase_if(scratch_, [this](VarId id) { return live_.contains({Variables::no_menu, id}); });
    // A flag that has not been read yet is more likely to be part of a puzzle that is still to come.
    std::erase_if(scratch_, [this](VarId id) {
        const auto is_it = [id](const auto& one) { return one.second == id; };
        return model.vars[id].values.size() == 2 && std::ranges::none_of(live_, is_it) &&
               !model.options.try_every_technique;
    });
}

void Search::check_liveness(const Valuation& valuation, const Trace& trace) {
    const std::size_t before = live_.size();
    for (const VarId id : scratch_) {
        if (std::ranges::count(trace.read, id) > 0 || trace.consulted.contains(id))
            live_.emplace(valuation[Variables::menu], id);
    }
    if (live_.size() != before) throw WasNotDead{};
}

Assignments Search::dead_after(const Rule& rule) const {
    const ValueIndex menu = menu_in(rule.writes, menu_in(rule.required, Variables::no_menu));
    const bool moves_on = std::ranges::count(rule.writes, Variables::menu, &Assignment::var) > 0;
    Assignments dead;
    for (const VarId id : scratch_) {
        if (!live_.contains({menu, id}) && (moves_on || std::ranges::count(rule.writes, id, &Assignment::var) > 0))
            dead.push_back({id, static_cast<ValueIndex>(model.vars[id].values.size() - 1)});
    }
    return dead;
}

}  // namespace dogear::solver

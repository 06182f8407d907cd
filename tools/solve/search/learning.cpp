// Learns an action's rules, by running it in each reached state that they do not cover yet.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {

bool next_rolls(const Trace& trace, std::vector<std::int64_t>& rolls) {
    rolls.clear();
    for (const RandomRoll& chance : trace.random_rolls) rolls.push_back(chance.result);
    while (!rolls.empty() && rolls.back() == trace.random_rolls[rolls.size() - 1].high) rolls.pop_back();
    if (rolls.empty()) return false;
    ++rolls.back();
    return true;
}

// A puzzle such as sliding tiles needs a run for each move in each arrangement. That is plain long before time runs
// out.
void Search::count_run_on(ObjectId screen) {
    constexpr std::int64_t parts = 100;
    constexpr std::int64_t fewest = 1000;
    const std::int64_t most = std::max(model.options.max_states / parts, fewest);
    if (screen == ObjectId::none || ++runs_by_screen_[screen] <= most) return;
    throw NoProof{fmt::format("the screen '{}' has too many states: the search reached its limit of {} for one screen "
                              "(--max-states divided by {})",
                              model.content[screen].id, most, parts),
                  model.content[screen].where};
}

void Search::try_rolls(std::size_t action, const Valuation& valuation, std::optional<Point> start_point,
                       std::vector<Outcome>& outcomes) {
    const State state = model.vars.decode(valuation);
    std::vector<std::int64_t> rolls;
    for (bool more = true; more;) {
        ActionRun run(model, context, state, valuation, rolls, mdd.get(), transitions[action].symbolic);
        run.track_positions();
        Outcome& outcome = outcomes.emplace_back();
        outcome.taken = run.take(actions[action], start_point);
        if (outcome.taken) budget.count_state();
        if (outcome.taken) count_run_on(actions[action].screen);
        if (outcome.taken && !run.recorder.trace.no_proof) outcome.results = run.results();
        constexpr std::size_t most_outcomes = 4096;
        if (outcomes.size() > most_outcomes)
            run.recorder.give_up("chance has too many outcomes here to try them all", run.recorder.trace.last_roll);
        outcome.trace = std::move(run.recorder.trace);
        outcome.rule = {.start_point = start_point, .uncertain = outcome.trace.uncertain, .doubt = outcome.trace.doubt};
        outcome.state = std::move(run.state);
        outcome.error = std::move(run.error);
        more = !outcome.trace.no_proof && next_rolls(outcome.trace, rolls);
    }
}

// Runs the action with every roll of chance, from every starting point that makes a difference.
std::vector<Search::Outcome> Search::try_action(std::size_t action, const Valuation& valuation) {
    Transitions& known = transitions[action];
    std::vector<Outcome> outcomes;
    try_rolls(action, valuation, std::nullopt, outcomes);
    Polygon tried;
    for (std::size_t i = 0; i < outcomes.size() && !outcomes.back().trace.no_proof; ++i) {
        for (const Point start_point : Polygon(outcomes[i].trace.start_points)) {
            if (std::ranges::count(tried, start_point) == 0)
                try_rolls(action, valuation, tried.emplace_back(start_point), outcomes);
        }
    }
    // An action that reads many variables could take a run for each combination of their values.
    constexpr std::size_t many_vars = 14;
    const bool wide =
        std::ranges::any_of(outcomes, [](const Outcome& one) { return one.trace.read.size() > many_vars; });
    if (known.symbolic || (!wide && !model.options.try_every_technique)) return outcomes;
    known.symbolic = true;
    return try_action(action, valuation);
}

// Gives whether the action's relation grew.
bool Search::learn(std::size_t action) {
    Transitions& known = transitions[action];
    if (known.checked == reached) return false;
    const Relation relation_before = known.relation;
    while (const std::optional<Valuation> valuation = mdd->one_outside(reached, known.covered)) {
        add_rules(action, *valuation, try_action(action, *valuation), true);
        const bool has_new_rule = known.rules_added < known.rules.size();
        commit(known);
        if (!has_new_rule) continue;
        if (is_novel(known.rules.back())) {
            scout(*valuation);
        } else {
            learn_ahead();
        }
    }
    known.checked = reached;
    return known.relation != relation_before;
}

void Search::note(Outcome& outcome) {
    const World after{model.content, outcome.state};
    objects_reached.insert(outcome.trace.reached.begin(), outcome.trace.reached.end());
    for (const RandomRoll& chance : outcome.trace.random_rolls) outcome.rule.rolls.push_back(chance.result);
    if (after.ended()) endings.insert(after.get(ObjectId::game, Key::ending).text());
    outcome.rule.wins = after.ended() && after.get(ObjectId::game, Key::won).truth();
}

void Search::check_growth(VarId id, const Trace& trace) const {
    constexpr std::size_t most_values = 1024;
    const Variable& var = model.vars[id];
    if (var.values.size() <= most_values || var.clamp.direction != 0) return;
    const std::string name = id == Variables::menu ? "what the scripts waiting at this menu or screen hold"
                                                   : model.content.path(var.ref.object, var.ref.key);
    const auto line = trace.lines.find(id);
    throw NoProof{
        fmt::format("{} can affect a win, and takes more than {} values, which is the limit", name, most_values),
        line != trace.lines.end() && line->second.source != nullptr ? line->second : trace.handler};
}

// Turns the outcomes of an action in one state into rules, and notes the states that they cover.
void Search::add_rules(std::size_t action, const Valuation& valuation, std::vector<Outcome> outcomes, bool is_reached) {
    Transitions& known = transitions[action];
    std::set<Assignment> all_required;
    StateSet all_conditions = full_set;
    for (Outcome& outcome : outcomes) {
        if (outcome.trace.no_proof) throw NoProof(*outcome.trace.no_proof);
        Rule& rule = outcome.rule;
        for (const VarId id : outcome.trace.read) rule.required.push_back({id, valuation[id]});
        rule.condition = outcome.trace.condition;
        all_required.insert(rule.required.begin(), rule.required.end());
        all_conditions = mdd->intersect(all_conditions, rule.condition);
        if (!outcome.taken) continue;
        objects_reached.insert(actions[action].option);
        if (outcome.error) {
            errors.emplace(outcome.error->text(), *outcome.error);
            const auto in_profile = [this](VarId id) { return model.vars[id].ref.object == ObjectId::profile; };
            if (std::ranges::any_of(outcome.trace.written, in_profile))
                throw NoProof{"an error undoes this action, but not its change to the profile", outcome.trace.handler};
            if (valuation[Variables::menu] != Variables::no_menu) error_in_dialog = outcome.error;
            continue;
        }
        note(outcome);
        if (World{model.content, outcome.state}.ended()) outcome.results.clear();
        for (const auto& [id, value] : outcome.results) {
            const Assignment write{id, model.vars.intern(outcome.state, id, value)};
            check_growth(id, outcome.trace);
            if (std::ranges::count(rule.required, write) == 0) rule.writes.push_back(write);
        }
        if (rule.writes.empty() && !rule.wins) continue;

        if (is_reached) note_counters(action, valuation, rule);
        std::vector<VarId> written;
        for (const Assignment write : rule.writes) written.push_back(write.var);
        std::set<VarId> used(outcome.trace.read.begin(), outcome.trace.read.end());
        used.insert(written.begin(), written.end());
        if (!rule.wins) affinities_.used.emplace(used.begin(), used.end());
        affinities_.written.insert(std::move(written));
        known.rules.push_back(std::move(rule));
    }
    const Assignments required(all_required.begin(), all_required.end());
    if (all_conditions == full_set) known.covered_guards.push_back(required);
    known.newly_covered.push_back(mdd->intersect(mdd->matching(required), all_conditions));
}

}  // namespace dogear::solver

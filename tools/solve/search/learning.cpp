// Learns an action's rules, by running it in each reached state that they do not cover yet.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

bool has_rule(const Transitions& known, const Valuation& valuation, const Rule& rule) {
    const auto key = [](const Rule& one) {
        return std::tie(one.required, one.condition, one.writes, one.rolls, one.wins, one.timing);
    };
    bool found = false;
    known.rule_index.find(valuation, [&](std::size_t i) { found = found || key(known.rules[i]) == key(rule); });
    return found;
}

}  // namespace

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
std::optional<NoProof> Search::count_run_on(ObjectId screen) {
    constexpr std::int64_t parts = 100;
    constexpr std::int64_t fewest = 1000;
    const std::int64_t most = std::max(model.options.max_states / parts, fewest);
    if (screen == ObjectId::none || ++runs_by_screen_[screen] <= most) return std::nullopt;
    return NoProof{fmt::format("the screen '{}' has too many states: the search reached its limit of {} for one screen "
                               "(--max-states divided by {})",
                               model.content[screen].id, most, parts),
                   model.content[screen].where};
}

// In a room or screen that is assumed solvable, that is a move which changes the game's own state and stays there.
bool Search::is_left_to_assumption(const Action& action, const Valuation& valuation, const Outcome& outcome) const {
    const auto is_place = [&](const AssumedPuzzle& puzzle) {
        return puzzle.includes(action.screen) || puzzle.includes(action.room);
    };
    if (std::ranges::none_of(model.options.assumptions.puzzles, is_place)) return false;
    bool changes = false;
    for (const auto& [id, value] : outcome.results) {
        const Variable& var = model.vars[id];
        const bool leaves = id == Variables::menu || var.ref.key == Key::room || var.ref.key == Key::shown;
        if (leaves && var.values[valuation[id]] != value) return false;
        changes = changes || (var.ref.object != ObjectId::none && is_custom(var.ref.key));
    }
    return outcome.trace.no_proof || (changes && !World{model.content, outcome.state}.ended());
}

// `raised` is a variable whose value in the state is not quite the valuation's.
void Search::try_rolls(std::size_t action, const Valuation& valuation, const State& state,
                       std::optional<Point> start_point, std::vector<Outcome>& outcomes, std::optional<VarId> raised) {
    std::vector<std::int64_t> rolls;
    for (bool more = true; more;) {
        ActionRun run(model, context, state, valuation, rolls, mdd.get(), transitions[action].symbolic);
        run.make_abstract();
        if (raised) run.recorder.record_read(*raised);
        Outcome& outcome = outcomes.emplace_back();
        outcome.taken = run.take(actions[action], start_point);
        if (outcome.taken) budget.count_state();
        if (outcome.taken && !run.recorder.trace.no_proof) outcome.results = run.results();
        constexpr std::size_t most_outcomes = 4096;
        if (outcomes.size() > most_outcomes)
            run.recorder.give_up("chance has too many outcomes here to try them all; use fewer",
                                 run.recorder.trace.last_roll);
        outcome.trace = std::move(run.recorder.trace);
        outcome.rule = {.start_point = start_point,
                        .uncertain = outcome.trace.uncertain,
                        .doubt = outcome.trace.doubt,
                        .forced = actions[action].settles,
                        .handler = outcome.trace.handler,
                        .timing = std::move(outcome.trace.timing)};
        outcome.state = std::move(run.state);
        outcome.error = std::move(run.error);
        if (is_left_to_assumption(actions[action], valuation, outcome)) {
            outcome.taken = false;
            outcome.trace.no_proof.reset();
        }
        // The gap is in every state at this menu, so that the screen is not tried again.
        if (auto too_many = outcome.taken ? count_run_on(actions[action].screen) : std::nullopt) {
            outcomes = {{.trace = {.read = {Variables::menu}, .no_proof = std::move(too_many)}}};
            return;
        }
        more = !outcome.trace.no_proof && next_rolls(outcome.trace, rolls);
    }
}

// Runs the action with every roll of chance, from every starting point that makes a difference.
std::vector<Search::Outcome> Search::try_action(std::size_t action, const Valuation& valuation) {
    Transitions& known = transitions[action];
    const State state = model.vars.decode(valuation);
    std::vector<Outcome> outcomes;
    try_rolls(action, valuation, state, std::nullopt, outcomes);
    Polygon tried;
    for (std::size_t i = 0; i < outcomes.size() && !outcomes.back().trace.no_proof; ++i) {
        for (const Point start_point : Polygon(outcomes[i].trace.start_points)) {
            if (std::ranges::count(tried, start_point) == 0)
                try_rolls(action, valuation, state, tried.emplace_back(start_point), outcomes);
        }
    }
    try_larger_numbers(action, valuation, outcomes);
    for (const Outcome& outcome : outcomes) check_liveness(valuation, outcome.trace);
    // An action that reads many variables could take a run for each combination of their values.
    constexpr std::size_t many_runs = 100;
    const std::size_t many_vars = ++known.runs > many_runs ? 10 : 14;
    const bool wide =
        std::ranges::any_of(outcomes, [&](const Outcome& one) { return one.trace.read.size() > many_vars; });
    if (known.symbolic || (!wide && !model.options.try_every_technique)) return outcomes;
    known.symbolic = true;
    return try_action(action, valuation);
}

// Finding each state that is not covered takes a pass over all that are reached. So this takes one pass, for the
// combinations of what the action has read so far, and puts each of those into the example. The state is then made up.
// But if the run reads nothing else, some reached state goes the same way.
void Search::learn_in_bulk(std::size_t action, const Valuation& example) {
    Transitions& known = transitions[action];
    const std::set<VarId> support = known.support;
    const StateSet combinations = mdd->project(reached, support);
    const auto stands_for_reached = [&](const Outcome& one) {
        const auto is_known = [&](VarId id) { return support.contains(id); };
        return !one.trace.no_proof && std::ranges::all_of(one.trace.read, is_known) &&
               std::ranges::all_of(one.trace.consulted, is_known);
    };
    for (std::size_t batch = 2;; batch = std::min<std::size_t>(2 * batch, 64)) {
        const std::vector<Valuation> valuations = mdd->some_outside(combinations, known.covered, example, batch);
        if (valuations.empty()) return;
        for (const Valuation& valuation : valuations) {
            if (is_covered(action, valuation)) continue;
            std::vector<Outcome> outcomes;
            try {
                outcomes = try_action(action, valuation);
            } catch (const NoProof&) {
                return commit(known);  // if that was not due to the made-up state, it will be thrown again
            }
            if (!std::ranges::all_of(outcomes, stands_for_reached)) return commit(known);
            add_rules(action, valuation, std::move(outcomes), true);
        }
        commit(known);
    }
}

void Search::learn(std::size_t action) {
    Transitions& known = transitions[action];
    if (known.checked == reached) return;
    commit(known);
    std::size_t runs = 0;
    while (const std::optional<Valuation> valuation = mdd->one_outside(reached, known.covered)) {
        const std::size_t rules_before = known.rules.size();
        add_rules(action, *valuation, try_action(action, *valuation), true);
        if (known.rules.size() > rules_before)
            scratch_.empty() && is_novel(known.rules.back()) ? scout(*valuation) : learn_ahead();
        commit(known);
        constexpr std::size_t few_runs = 3;
        if (++runs >= few_runs || model.options.try_every_technique) learn_in_bulk(action, *valuation);
    }
    known.checked = reached;
}

// A rule is true wherever it applies, so it can be learnt in a state that may be unreachable. But a run that fails or
// ends the game is left until it is really reached. Gives whether the state is now covered.
bool Search::try_made_up(std::size_t action, const Valuation& valuation) {
    std::vector<Outcome> outcomes;
    try {
        outcomes = try_action(action, valuation);
    } catch (const NoProof&) {
        budget.check_time();
        return false;
    }
    const auto is_odd = [this](const Outcome& one) {
        return one.error || one.trace.no_proof || World{model.content, one.state}.ended();
    };
    const bool usable = std::ranges::none_of(outcomes, is_odd);
    if (usable) add_rules(action, valuation, std::move(outcomes), false);
    return usable;
}

void Search::note(Outcome& outcome) {
    const World after{model.content, outcome.state};
    objects_reached.insert(outcome.trace.reached.begin(), outcome.trace.reached.end());
    for (std::size_t i = 0; i < outcome.trace.random_rolls.size(); ++i) {
        if (!outcome.trace.in_background.contains(i))
            outcome.rule.rolls.push_back(outcome.trace.random_rolls[i].result);
    }
    if (after.ended()) endings.insert(after.get(ObjectId::game, Key::ending).text());
    outcome.rule.wins = after.ended() && after.get(ObjectId::game, Key::won).truth();
}

std::optional<NoProof> Search::check_growth(Assignment write, const Trace& trace) const {
    constexpr std::size_t most_values = 1024;
    const Variable& var = model.vars[write.var];
    if (write.index < most_values || (var.clamp.direction != 0 && !var.clamp.saturates)) return std::nullopt;
    const auto line = trace.lines.find(write.var);
    return NoProof{fmt::format("{} can affect a win, and takes more than {} values, which is the limit; give it a "
                               "bound, or compare it only with constants",
                               model.vars.name(write.var), most_values),
                   line != trace.lines.end() && line->second.source != nullptr ? line->second : trace.handler,
                   var.last_resort.saturates ? NoProof::Kind::growth : NoProof::Kind::gap};
}

void Search::note_gap(const NoProof& gap, Coverage& coverage, bool is_reached) {
    if (!goes_round_gaps_ || gap.kind != NoProof::Kind::gap) throw NoProof(gap);
    coverage.gap = gap;
    if (!is_reached || first_gap) return;
    first_gap = gap;
    budget.wind_up();
}

void Search::note_affinities(const Rule& rule, const Trace& trace) {
    std::vector<VarId> written;
    for (const Assignment write : rule.writes) {
        written.push_back(write.var);
        if (write.var == Variables::menu && write.index > Variables::unsettled)
            affinities_.menus[write.index].insert(trace.read.begin(), trace.read.end());
    }
    std::set<VarId> used(trace.read.begin(), trace.read.end());
    used.insert(written.begin(), written.end());
    if (!rule.wins) affinities_.used.emplace(used.begin(), used.end());
    affinities_.written.insert(std::move(written));
}

// Completes an outcome's rule, and notes in the coverage what a rule cannot say. Gives false if it leads nowhere.
bool Search::make_rule(std::size_t action, const Valuation& valuation, Outcome& outcome, Coverage& coverage,
                       bool is_reached) {
    Rule& rule = outcome.rule;
    const auto leave_gap = [&](const NoProof& gap) {
        note_gap(gap, coverage, is_reached);
        return false;
    };
    if (outcome.trace.no_proof) return leave_gap(*outcome.trace.no_proof);
    if (!outcome.taken) return false;
    if (actions[action].option != ObjectId::none) outcome.trace.reached.insert(actions[action].option);
    if (!is_reached) coverage.reaches.merge(std::exchange(outcome.trace.reached, {}));
    if (is_reached) objects_reached.insert(actions[action].option);
    if (outcome.error) {
        errors.emplace(outcome.error->text(), *outcome.error);
        const auto in_profile = [this](VarId id) { return model.vars[id].ref.object == ObjectId::profile; };
        if (std::ranges::any_of(outcome.trace.written, in_profile))
            return leave_gap(
                {"an error undoes this action, but not its change to the profile; mend the error", rule.handler});
        if (valuation[Variables::menu] != Variables::no_menu) error_in_dialog = outcome.error;
        return false;
    }
    note(outcome);
    if (World{model.content, outcome.state}.ended()) {
        coverage.loses = coverage.loses || !rule.wins;
        // A process may end the game first. A timer cannot once the handler has begun, but a script can.
        for (std::size_t i = 0; i < model.slice.processes.size(); ++i) {
            if (!model.slice.processes[i].takes_foreground) continue;
            rule.timing.touched.insert(i);
            if (!model.slice.processes[i].is_timer) rule.timing.lead = rule.timing.duration;
        }
        return rule.wins;
    }
    for (const auto& [id, value] : outcome.results) {
        const Assignment write{id, model.vars.intern(outcome.state, id, value)};
        if (const std::optional<NoProof> too_many = check_growth(write, outcome.trace)) return leave_gap(*too_many);
        if (std::ranges::count(rule.required, write) == 0) rule.writes.push_back(write);
    }
    return !rule.writes.empty();
}

// Turns the outcomes of an action in one state into rules, and notes the states that they cover.
void Search::add_rules(std::size_t action, const Valuation& valuation, std::vector<Outcome> outcomes, bool is_reached) {
    Transitions& known = transitions[action];
    const auto is_by_chance = [](const Outcome& one) {
        return !one.trace.random_rolls.empty() && !one.trace.no_proof && !one.rule.start_point && !one.rule.uncertain;
    };
    const bool apart = std::ranges::all_of(outcomes, is_by_chance);
    std::set<std::size_t> tree;
    Coverage coverage;
    const auto add_coverage = [&] {
        tree.insert(coverage.path);
        known.coverage_index.add(coverage.required, known.coverage.size());
        known.coverage.push_back(std::exchange(coverage, {}));
    };
    for (Outcome& outcome : outcomes) {
        Rule& rule = outcome.rule;
        for (const VarId id : outcome.trace.read) rule.required.push_back({id, valuation[id]});
        rule.condition = outcome.trace.condition;
        known.support.insert(outcome.trace.read.begin(), outcome.trace.read.end());
        known.support.insert(outcome.trace.consulted.begin(), outcome.trace.consulted.end());
        for (const Assignment given : rule.required) {
            if (std::ranges::count(coverage.required, given) == 0) coverage.required.push_back(given);
        }
        coverage.condition = mdd->intersect(coverage.condition, rule.condition);
        if (apart) {
            std::vector<std::int64_t> path;
            for (const RandomRoll& roll : outcome.trace.random_rolls)
                path.insert(path.end(), {roll.low, roll.high, roll.result});
            coverage.path = known.paths.emplace(std::move(path), known.paths.size() + 1).first->second;
        }
        if (make_rule(action, valuation, outcome, coverage, is_reached) &&
            !(apart && has_rule(known, valuation, rule))) {
            if (is_reached) note_counters(action, valuation, rule);
            note_affinities(rule, outcome.trace);
            known.rule_index.add(rule.required, known.rules.size());
            known.rules.push_back(std::move(rule));
        }
        if (apart) add_coverage();
    }
    if (!apart) add_coverage();
    known.trees.insert(std::move(tree));
}

}  // namespace dogear::solver

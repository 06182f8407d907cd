// Takes an action in each state that its rules do not cover yet.
#include <algorithm>

#include "solve/search.hpp"

namespace dogear::solver {

bool next_rolls(const Trace& trace, std::vector<std::int64_t>& rolls) {
    rolls.clear();
    for (const Chance& chance : trace.chances) rolls.push_back(chance.result);
    while (!rolls.empty() && rolls.back() == trace.chances[rolls.size() - 1].high) rolls.pop_back();
    if (rolls.empty()) return false;
    ++rolls.back();
    return true;
}

void Search::try_rolls(std::size_t action, const Marks& marks, std::optional<Point> stance,
                       std::vector<Outcome>& outcomes) {
    const State state = model.cells.state_for(marks);
    std::vector<std::int64_t> rolls;
    for (bool more = true; more;) {
        Turn turn(model, bench, state, marks, rolls, sets.get(), lessons[action].foresees);
        turn.follow_whereabouts();
        Outcome& outcome = outcomes.emplace_back();
        outcome.taken = turn.take(actions[action], stance);
        if (outcome.taken) budget.count_state();
        if (outcome.taken && !turn.tracer.trace.obstacle) outcome.results = turn.results();
        constexpr std::size_t most_outcomes = 4096;
        if (outcomes.size() > most_outcomes)
            turn.tracer.block("chance has too many outcomes here to try them all", turn.tracer.trace.last_roll);
        outcome.trace = std::move(turn.tracer.trace);
        outcome.rule = {.stance = stance, .unsure = outcome.trace.unsure, .doubt = outcome.trace.doubt};
        outcome.state = std::move(turn.state);
        outcome.error = std::move(turn.error);
        more = !outcome.trace.obstacle && next_rolls(outcome.trace, rolls);
    }
}

std::vector<Search::Outcome> Search::try_action(std::size_t action, const Marks& marks) {
    Lessons& known = lessons[action];
    std::vector<Outcome> outcomes;
    try_rolls(action, marks, std::nullopt, outcomes);
    Polygon tried;
    for (std::size_t i = 0; i < outcomes.size() && !outcomes.back().trace.obstacle; ++i) {
        for (const Point stance : Polygon(outcomes[i].trace.stances)) {
            if (std::ranges::count(tried, stance) == 0) try_rolls(action, marks, tried.emplace_back(stance), outcomes);
        }
    }
    // Reading many cells, one state at a time, could take a run for each mix of them.
    constexpr std::size_t many_cells = 14;
    const bool wide =
        std::ranges::any_of(outcomes, [](const Outcome& one) { return one.trace.read.size() > many_cells; });
    if (known.foresees || (!wide && !model.tries_every_means)) return outcomes;
    known.foresees = true;
    return try_action(action, marks);
}

// Gives whether any were new.
bool Search::note_reads(Lessons& known, const std::vector<Outcome>& outcomes) {
    const std::size_t before = known.reads.size();
    for (const Outcome& outcome : outcomes) {
        known.reads.insert(outcome.trace.read.begin(), outcome.trace.read.end());
        known.reads.insert(outcome.trace.foreseen.begin(), outcome.trace.foreseen.end());
    }
    return known.reads.size() > before;
}

// Most pairs of item and target do nothing anywhere. A few runs show that sooner than a look through the states
// reached.
bool Search::is_fully_known(std::size_t action) {
    constexpr std::size_t most_runs = 40;
    Lessons& known = lessons[action];
    if (sets->spreads_any()) return false;
    for (Marks marks = openings[0].marks; sets->pick_outside(known.covered, model.cells, marks);
         marks = openings[0].marks) {
        if (!known.seems_idle || known.plain.size() > most_runs || actions[action].room == ObjectId::none ||
            !std::holds_alternative<input::Act>(actions[action].input))
            return false;
        std::vector<Outcome> outcomes = try_action(action, marks);
        const Outcome& only = outcomes[0];
        const auto stays = [&](const auto& result) {
            return std::ranges::count(only.trace.read, result.first) > 0 &&
                   model.cells[result.first].values[marks[result.first]] == result.second;
        };
        known.seems_idle = outcomes.size() == 1 && !only.error && !only.trace.obstacle && only.trace.reached.empty() &&
                           only.trace.condition == everything && !World{model.slice.content, only.state}.ended() &&
                           std::ranges::all_of(only.results, stays);
        if (!known.seems_idle) return false;
        note_reads(known, outcomes);
        keep(action, marks, outcomes, false);
        add_up(known);
    }
    return true;
}

// Gives whether it now leads anywhere new.
bool Search::learn(std::size_t action) {
    Lessons& known = lessons[action];
    if (known.checked == reached || is_fully_known(action)) return false;
    const Change change_before = known.change;
    constexpr int most_one_by_one = 20;
    for (int tries = 0; std::optional<Marks> marks = sets->one_without(reached, known.covered); ++tries) {
        if (tries == most_one_by_one) {
            learn_in_bulk(action, *marks);
            break;
        }
        std::vector<Outcome> outcomes = try_action(action, *marks);
        note_reads(known, outcomes);
        keep(action, *marks, outcomes, true);
        const bool has_new_rule = known.rules_added < known.rules.size();
        add_up(known);
        if (!has_new_rule) continue;
        if (is_novel(known.rules.back())) {
            scout(*marks);
        } else {
            learn_ahead();
        }
    }
    known.checked = reached;
    return known.change != change_before;
}

// Each state to try is made up from the cells that the action is known to read, and another state's other marks. If it
// then reads another cell, that state might never be reached, so the run is thrown away and a better one made.
void Search::learn_in_bulk(std::size_t action, const Marks& other) {
    Lessons& known = lessons[action];
    known.reads.insert(Cells::menu);
    for (const CellId id : model.cells.of({ObjectId::game, Key::room})) known.reads.insert(id);
    Set uncovered = sets->without(sets->shadow(reached, known.reads), known.covered);
    while (uncovered != nothing) {
        budget.check_time();
        Marks marks = other;
        sets->pick(uncovered, marks);
        std::vector<Outcome> outcomes = try_action(action, marks);
        if (note_reads(known, outcomes)) {
            add_up(known);
            uncovered = sets->without(sets->shadow(reached, known.reads), known.covered);
        } else {
            uncovered = sets->without(uncovered, keep(action, marks, outcomes, true));
        }
    }
    add_up(known);
    learn_ahead();
}

void Search::note(Outcome& outcome) {
    const World after{model.slice.content, outcome.state};
    objects_reached.insert(outcome.trace.reached.begin(), outcome.trace.reached.end());
    for (const Chance& chance : outcome.trace.chances) outcome.rule.rolls.push_back(chance.result);
    if (after.ended()) endings.insert(after.get(ObjectId::game, Key::ending).text());
    outcome.rule.wins = after.ended() && after.get(ObjectId::game, Key::won).truth();
}

void Search::check_growth(CellId id, const Trace& trace) const {
    constexpr std::size_t most_values = 1024;
    const Cell& cell = model.cells[id];
    if (cell.values.size() <= most_values || cell.clamp.way != 0) return;
    const std::string name = id == Cells::menu ? "what the scripts waiting at this menu hold"
                                               : model.slice.content.path(cell.fact.object, cell.fact.key);
    const auto line = trace.lines.find(id);
    throw Stuck{
        fmt::format("{} can affect a win, and takes more than {} values, which is the limit", name, most_values),
        line != trace.lines.end() && line->second.source != nullptr ? line->second : trace.handler};
}

Set Search::keep(std::size_t action, const Marks& marks, std::vector<Outcome>& outcomes, bool is_reached) {
    Lessons& known = lessons[action];
    std::set<Pin> all_pins;
    Set all_conditions = everything;
    for (Outcome& outcome : outcomes) {
        if (outcome.trace.obstacle) throw Stuck(*outcome.trace.obstacle);
        Rule& rule = outcome.rule;
        for (const CellId id : outcome.trace.read) rule.pins.push_back({id, marks[id]});
        rule.condition = outcome.trace.condition;
        all_pins.insert(rule.pins.begin(), rule.pins.end());
        all_conditions = sets->both(all_conditions, rule.condition);
        if (!outcome.taken) continue;
        objects_reached.insert(actions[action].option);
        if (outcome.error) {
            errors.emplace(outcome.error->text(), *outcome.error);
            const auto in_profile = [this](CellId id) { return model.cells[id].fact.object == ObjectId::profile; };
            if (std::ranges::any_of(outcome.trace.written, in_profile))
                throw Stuck{"an error undoes this action, but not its change to the profile", outcome.trace.handler};
            if (marks[Cells::menu] != Cells::no_menu) error_in_dialog = outcome.error;
            continue;
        }
        note(outcome);
        if (World{model.slice.content, outcome.state}.ended()) outcome.results.clear();
        for (const auto& [id, value] : outcome.results) {
            const Pin write{id, model.cells.mark(outcome.state, id, value)};
            check_growth(id, outcome.trace);
            if (std::ranges::count(rule.pins, write) == 0) rule.writes.push_back(write);
        }
        if (rule.writes.empty() && !rule.wins) continue;

        if (is_reached) note_counters(action, marks, rule);
        std::vector<CellId> written;
        for (const Pin write : rule.writes) written.push_back(write.cell);
        std::set<CellId> used(outcome.trace.read.begin(), outcome.trace.read.end());
        used.insert(written.begin(), written.end());
        if (!rule.wins) company_.used.emplace(used.begin(), used.end());
        company_.written.insert(std::move(written));
        known.rules.push_back(std::move(rule));
    }
    const Pins pins(all_pins.begin(), all_pins.end());
    const Set covered = sets->both(sets->where(pins), all_conditions);
    if (all_conditions == everything) known.plain.push_back(pins);
    known.newly_covered.push_back(covered);
    return covered;
}

}  // namespace dogear::solver

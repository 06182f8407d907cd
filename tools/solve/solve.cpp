#include "solve/solve.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "session/snapshot.hpp"
#include "solve/search/lost_puzzle.hpp"
#include "solve/search/plays.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace solver {
namespace {

using Verdict = Solution::Verdict;

State starting_state(const Content& content, const SolveOptions& options) {
    State fresh = new_state(content, options.seed);
    if (!options.save) return fresh;
    DecodedSave save = decode_save(content, *options.save);
    SimContext context;
    Events events;
    finish_loading(content, save, fresh, context, events);
    return save.state;
}

void list_unreachable(const Search& search, bool thorough, Solution& solution) {
    const Slice& slice = search.model.slice;
    const Content& content = slice.content;
    const auto list = [&](const char* group, const std::vector<ObjectId>& ids) {
        std::vector<std::string>& names = solution.unreachable[group];
        for (const ObjectId id : ids) {
            const ObjectId parent = content[id].parent;
            if (!search.objects_reached.contains(id))
                names.push_back(parent == ObjectId::none ? content[id].id : content[parent].id + "." + content[id].id);
        }
    };
    std::set<std::string> endings;
    for (const auto& listed : content.default_value(ObjectId::game, Key::endings).record())
        endings.insert(listed.first);
    const auto names_an_ending = [](const Parameter& one) { return one.names == Parameter::Names::ending; };
    for (const Site argument : slice.flow.arguments(names_an_ending)) {
        for (const Value& ending : slice.flow.of(argument).known) {
            if (ending.is(Value::Type::text)) endings.insert(ending.text());
        }
    }
    std::ranges::set_difference(endings, search.endings, std::back_inserter(solution.unreachable["endings"]));
    list("rooms", content.all(Kind::room));
    solution.unreachable_complete = thorough;
    if (!thorough) return;
    list("items", content.all(Kind::item));
    list("options", {});
    for (const ObjectId dialog : content.all(Kind::dialog)) list("options", content[dialog].children);
}

// A script error undoes a whole conversation, which might be the way out of what looks like a dead end. A dead state
// with no menu open is dead in any case, since a conversation begun there only rolls back to there.
StateSet surely_dead(Search& search, StateSet dead) {
    if (!search.error_in_dialog) return dead;
    const StateSet outside_menus =
        search.mdd->intersect(dead, search.mdd->matching({{Variables::menu, Variables::no_menu}}));
    if (outside_menus != empty_set) return outside_menus;
    throw NoProof{"a conversation or a screen may have no way out but a script error: " +
                  search.error_in_dialog->text()};
}

// Names a doubt that stands between one of these states and a win.
NoProof doubt_about(Search& search, StateSet doubtful) {
    Mdd& mdd = *search.mdd;
    for (const Transitions& known : search.transitions) {
        for (const Rule& rule : known.rules) {
            if (!rule.doubt) continue;
            const StateSet from = mdd.intersect(search.reached, search.guard_of(rule));
            const StateSet to = mdd.image(from, mdd.relation(full_set, rule.required, rule.writes));
            if (mdd.intersect(rule.uncertain ? from : to, doubtful) != empty_set) return *rule.doubt;
        }
    }
    // The process to blame is one that can turn a doubtful state into another, by doing more than go on.
    const std::vector<Process>& processes = search.model.slice.processes;
    std::optional<std::size_t> blamed;
    for (std::size_t action = 0; action < search.actions.size(); ++action) {
        const Transitions& known = search.transitions[action];
        if (!search.actions[action].process) continue;
        const bool loses = std::ranges::any_of(known.coverage, [&](const Coverage& one) {
            return one.loses && mdd.intersect(doubtful, search.states_of(one)) != empty_set;
        });
        if (loses || (!blamed && mdd.preimage(doubtful, known.relation, doubtful) != empty_set))
            blamed = search.actions[action].process;
    }
    if (blamed || !processes.empty()) {
        const Process& process = processes[blamed.value_or(0)];
        return {fmt::format("'{0}' may not always leave the player time to win; allow more time or another try, or "
                            "assume {{\"in_time\": \"{0}\"}}",
                            process.name),
                process.where};
    }
    return search.initial_states[0].doubt.value_or(NoProof{"a win may depend on exactly where someone stands"});
}

// The reached states in which some action cannot be followed. Each line that is to blame is noted once.
StateSet find_gaps(Search& search, Diagnostics& lines) {
    StateSet gaps = empty_set;
    for (const Transitions& known : search.transitions) {
        for (const Coverage& one : known.coverage) {
            const StateSet states = one.gap ? search.mdd->intersect(search.reached, search.states_of(one)) : empty_set;
            if (states == empty_set) continue;
            gaps = search.mdd->unite(gaps, states);
            const Diagnostic line = note_at(one.gap->where, one.gap->reason);
            if (std::ranges::count(lines, line.text(), &Diagnostic::text) == 0) lines.push_back(line);
        }
    }
    return gaps;
}

// An error at a menu goes back to before the action that opened it. If a process did so, that stops the process, which
// leaves a state that the search has not met.
void check_rollbacks(const Search& search) {
    for (std::size_t action = 0; action < search.actions.size() && search.error_in_dialog; ++action) {
        const auto opens_menu = [](const Rule& rule) {
            return std::ranges::count(rule.writes, Variables::menu, &Assignment::var) > 0;
        };
        if (search.actions[action].process && std::ranges::any_of(search.transitions[action].rules, opens_menu))
            throw NoProof{"an error may undo what a timer or background script began: " +
                          search.error_in_dialog->text()};
    }
}

// Runs a play as `dogear test` would, and gives it back if it passes.
std::string checked(const Search& search, std::string play) {
    // The runner does not outlive the content.
    PlayRunner runner({std::shared_ptr<void>(), &search.model.content}, {.seed = search.model.options.seed});
    runner.run(Source("the play", play));
    if (runner.result.passed) return play;
    throw NoProof{"the play that the search found fails: " + runner.result.first_error().text()};
}

constexpr const char* walkthrough_heading = "# A way to win, found by dogear solve.\n";

void write_dead_end(Search& search, StateSet dead, StateSet winnable, Solution& solution) {
    const StateSet doomed = search.leading_to(dead);
    const auto starts_in = [&](StateSet set) {
        return std::ranges::find_if(search.initial_states, [&](const InitialState& one) {
            return !one.ended && search.mdd->contains(set, one.valuation);
        });
    };
    const InitialState& initial =
        starts_in(dead) != search.initial_states.end() ? *starts_in(dead) : *starts_in(doomed);
    const Replay written = play_to(search, initial, dead, doomed);
    solution.dead_end_play =
        checked(search, "# After this no win is possible. Found by dogear solve.\n" + written.text);
    solution.fatal_action = written.last_step;
    solution.explanation = written.last_changes;
    if (!written.last_changes.empty()) {
        // The verdict stands even if there is no time left to explain it.
        try {
            solution.lost_puzzle = explain_lost_puzzle(search, written.before_last, written.end, winnable);
        } catch (const NoProof&) {
            solution.lost_puzzle.reset();
        }
        return;
    }
    const bool from_save = search.model.options.save.has_value();
    solution.fatal_action = from_save ? "load" : "new_game";
    solution.explanation = {
        note_at(initial.last_roll, from_save ? "chance can end the saved action so that no win is possible"
                                             : "chance can begin the game so that no win is possible")};
}

// Gives the verdict of a finished search, with its plays. If it throws NoProof, the solution keeps what has been found.
void decide(Search& search, Solution& solution) {
    Mdd& mdd = *search.mdd;
    solution.states_covered = mdd.count(search.reached);
    for (const auto& error : search.errors) solution.script_errors.push_back(error.second);
    const StateSet gaps = find_gaps(search, solution.gaps);
    for (const ObjectId room : gaps != empty_set ? search.model.content.all(Kind::room) : std::vector<ObjectId>()) {
        if (search.objects_reached.contains(room)) solution.rooms_searched.push_back(search.model.content[room].id);
    }
    const StateSet winnable = search.leading_to(search.winning());
    const auto can_win = [&](const InitialState& one) {
        return one.ended ? one.wins : mdd.contains(winnable, one.valuation);
    };
    const auto good = std::ranges::find_if(search.initial_states, can_win);
    if (good != search.initial_states.end())
        solution.walkthrough =
            checked(search, walkthrough_heading + play_to(search, *good, std::nullopt, winnable).text);
    check_rollbacks(search);
    if (solution.walkthrough.empty() && gaps == empty_set) {
        solution.verdict = Verdict::unwinnable;
        return;
    }

    // A win may lie past any gap.
    const StateSet in_control = mdd.subtract(search.reached, search.paused());
    const StateSet hopeful = gaps == empty_set ? winnable : search.leading_to(mdd.unite(winnable, gaps));
    if (const StateSet dead = mdd.subtract(in_control, hopeful); dead != empty_set) {
        write_dead_end(search, surely_dead(search, dead), winnable, solution);
        if (!solution.walkthrough.empty()) solution.verdict = Verdict::dead_end;
        return;
    }
    const StateSet doubtful = search.is_exact() ? empty_set : mdd.subtract(in_control, search.sure_to_win(gaps));
    if (gaps != empty_set) {
        solution.sound_up_to_gaps = doubtful == empty_set;
        return;
    }
    if (doubtful != empty_set) throw doubt_about(search, doubtful);
    solution.verdict = Verdict::solvable;
}

// A limit has no line of its own, so this names the property with the most states.
std::optional<Diagnostic> largest_value(const Model& model) {
    std::map<PropertyRef, std::pair<double, VarId>> bits;
    for (VarId id = 0; id < model.vars.size(); ++id) {
        const Variable& var = model.vars[id];
        if (var.ref.object == ObjectId::none || model.is_navigation(id) || !model.slice.is_written(var.ref)) continue;
        bits[var.ref] = {bits[var.ref].first + std::log2(static_cast<double>(var.values.size())), id};
    }
    constexpr double many_bits = 6;
    const auto most = std::ranges::max_element(bits, {}, [](const auto& one) { return one.second.first; });
    if (most == bits.end() || most->second.first < many_bits) return std::nullopt;
    const Clause& writer = model.slice.clauses.all[model.slice.writers(most->first)[0]];
    const Routine& routine = model.content[writer.routine];
    return note_at(routine.where(routine.code[writer.at].offset),
                   fmt::format("{} takes the most values; bound it, or assume that its puzzle can be solved (--assume)",
                               model.vars.name(most->second.second)));
}

// After a search that did not finish. The walkthrough is run for real, so it holds whatever went wrong.
void salvage(Search& search, const NoProof& no_proof, Solution& solution) {
    const NoProof& first = no_proof.kind == NoProof::Kind::limit ? search.first_gap.value_or(no_proof) : no_proof;
    if (solution.dead_end_play.empty()) solution.explanation = {note_at(first.where, first.reason)};
    if (const auto largest = first.kind == NoProof::Kind::limit ? largest_value(search.model) : std::nullopt)
        solution.explanation.push_back(*largest);
    Moves moves = search.scouted_win();
    if (!solution.walkthrough.empty() || moves.empty()) return;
    constexpr double with_grace = 1.1;
    search.budget.allow_share(with_grace);
    try {
        shorten_win(search, search.initial_states[0].valuation, moves);
        solution.walkthrough = checked(search, walkthrough_heading + play_along(search, moves).text);
    } catch (const NoProof&) {
        solution.walkthrough.clear();
    }
}

// Only the last attempt gives a partial answer. Any other throws NoProof.
Solution attempt(const SolveOptions& options, const State& start, const Slice& slice, bool thorough, bool is_last,
                 Budget& budget, bool saturating = false) {
    FloorCache floors(slice, budget);
    Variables vars(slice, start, floors, saturating || options.try_every_technique);
    const Model model{slice.content, options, start, slice, floors, vars};
    Search search(model, budget, is_last || options.guesses);
    Solution solution;
    try {
        search.run();
        if (options.inspect) {
            options.inspect(search, true);
            return {};
        }
        decide(search, solution);
    } catch (const NoProof& no_proof) {
        if (no_proof.kind == NoProof::Kind::growth)
            return attempt(options, start, slice, thorough, is_last, budget, true);
        if (!is_last) throw;
        salvage(search, no_proof, solution);
    }
    if (solution.verdict == Verdict::unknown && solution.explanation.empty()) solution.explanation = {solution.gaps[0]};
    if (solution.verdict != Verdict::unknown && solution.gaps.empty()) list_unreachable(search, thorough, solution);
    solution.reads_profile = std::ranges::count(slice.properties, ObjectId::profile, &PropertyRef::object) > 0;
    return solution;
}

void check_names(const Assumptions& assumed, const Slice& slice) {
    std::vector<std::string_view> names;
    for (const Process& process : slice.processes) names.push_back(process.name);
    for (const auto& [name, where] : assumed.in_time) {
        if (std::ranges::count(names, name) == 0)
            fail_unknown_name(where, fmt::format("no timer or spawned function '{}' can affect a win", name), name,
                              names);
    }
}

// The first attempt also takes in every item and option, for the list of what is unreachable. If that gives no proof,
// or uses half of a limit, a second takes in only what a win needs.
Solution best_attempt(const Content& content, const SolveOptions& options, Budget& budget) {
    const State start = starting_state(content, options);
    const ValueFlow flow(content, start);
    const Clauses clauses(flow);
    Slice lean(flow, clauses, start, options.assumptions, false, budget);
    if (options.inspect && options.guesses) lean.unsupported.clear();
    check_names(options.assumptions, lean);
    if (options.inspect) return attempt(options, start, lean, false, false, budget);
    try {
        const Slice thorough(flow, clauses, start, options.assumptions, true, budget);
        const bool same = thorough.properties == lean.properties && thorough.needed == lean.needed;
        budget.allow_share(same ? 1 : 0.5);
        return attempt(options, start, thorough, true, same, budget);
    } catch (const NoProof&) {
        budget.allow_share(1);
    }
    return attempt(options, start, lean, false, true, budget);
}

}  // namespace
}  // namespace solver

Solution solve(const std::shared_ptr<const Content>& content, const SolveOptions& options) {
    solver::Budget budget(options.max_states, options.max_seconds, options.progress);
    Solution solution;
    try {
        solution = solver::best_attempt(*content, options, budget);
    } catch (const solver::NoProof& no_proof) {
        solution.explanation = {solver::note_at(no_proof.where, no_proof.reason)};
    }
    solution.assumptions = options.assumptions.listed;
    solution.states = budget.states();
    solution.seconds = budget.seconds();
    return solution;
}

}  // namespace dogear

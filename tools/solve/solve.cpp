#include "solve/solve.hpp"

#include <algorithm>

#include "session/snapshot.hpp"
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

// A win that needs an uncertain rule is no proof. This names a doubt that stands between some state and a win.
void require_sure_wins(Search& search) {
    Mdd& mdd = *search.mdd;
    const auto has_uncertain = [](const Transitions& known) {
        return std::ranges::any_of(known.rules, &Rule::uncertain);
    };
    if (std::ranges::none_of(search.transitions, has_uncertain)) return;
    const StateSet doubtful = mdd.subtract(search.reached, search.sure_to_win());
    if (doubtful == empty_set) return;
    for (const Transitions& known : search.transitions) {
        for (const Rule& rule : known.rules) {
            if (!rule.doubt) continue;
            const StateSet from = mdd.intersect(search.reached, search.guard_of(rule));
            const StateSet to = mdd.image(from, mdd.relation(full_set, rule.required, rule.writes));
            if (mdd.intersect(rule.uncertain ? from : to, doubtful) != empty_set) throw NoProof(*rule.doubt);
        }
    }
    throw search.initial_states[0].doubt.value_or(NoProof{"a win may depend on exactly where someone stands"});
}

void write_dead_end(Search& search, StateSet dead, Solution& solution) {
    const StateSet doomed = search.leading_to(dead);
    const auto starts_in = [&](StateSet set) {
        return std::ranges::find_if(search.initial_states, [&](const InitialState& one) {
            return !one.ended && search.mdd->contains(set, one.valuation);
        });
    };
    const InitialState& initial =
        starts_in(dead) != search.initial_states.end() ? *starts_in(dead) : *starts_in(doomed);
    const Replay written = play_to(search, initial, dead, doomed);
    solution.dead_end_play = "# After this no win is possible. Found by dogear solve.\n" + written.text;
    solution.fatal_action = written.last_step;
    solution.explanation = written.last_changes;
    if (!written.last_changes.empty()) return;
    const bool from_save = search.model.options.save.has_value();
    solution.fatal_action = from_save ? "load" : "new_game";
    solution.explanation = {
        note_at(initial.last_roll, from_save ? "chance can end the saved action so that no win is possible"
                                             : "chance can begin the game so that no win is possible")};
}

// Gives the verdict of a finished search, with its plays.
Solution decide(Search& search) {
    Mdd& mdd = *search.mdd;
    Solution solution{.verdict = Verdict::unwinnable, .states_covered = mdd.count(search.reached)};
    for (const auto& error : search.errors) solution.script_errors.push_back(error.second);
    const StateSet winnable = search.leading_to(search.winning());
    const auto can_win = [&](const InitialState& one) {
        return one.ended ? one.wins : mdd.contains(winnable, one.valuation);
    };
    const auto good = std::ranges::find_if(search.initial_states, can_win);
    if (good == search.initial_states.end()) return solution;

    StateSet dead = mdd.subtract(search.reached, winnable);
    solution.verdict = dead == empty_set ? Verdict::solvable : Verdict::dead_end;
    if (dead == empty_set) require_sure_wins(search);
    if (dead != empty_set) dead = surely_dead(search, dead);
    solution.walkthrough =
        "# A way to win, found by dogear solve.\n" + play_to(search, *good, std::nullopt, winnable).text;
    if (dead != empty_set) write_dead_end(search, dead, solution);
    return solution;
}

// Runs a play as `dogear test` would.
void require_passes(const std::shared_ptr<const Content>& content, const std::string& play, std::uint64_t seed) {
    if (play.empty()) return;
    PlayRunner runner(content, {.seed = seed});
    runner.run(Source("the play", play));
    if (runner.result.passed) return;
    const auto is_error = [](const Diagnostic& one) { return one.severity != Severity::warning; };
    throw NoProof{"the play that the search found fails: " +
                  std::ranges::find_if(runner.result.diagnostics, is_error)->text()};
}

Solution attempt(const std::shared_ptr<const Content>& content, const SolveOptions& options, const State& start,
                 const Slice& slice, bool thorough, Budget& budget) {
    FloorCache floors(slice, budget);
    Variables vars(slice, start, floors);
    const Model model{*content, options, start, slice, floors, vars};
    Search search(model, budget);
    if (options.inspect) {
        options.inspect(search, true);
        return {};
    }
    Solution solution = decide(search);
    require_passes(content, solution.walkthrough, options.seed);
    require_passes(content, solution.dead_end_play, options.seed);
    list_unreachable(search, thorough, solution);
    solution.reads_profile = std::ranges::count(slice.properties, ObjectId::profile, &PropertyRef::object) > 0;
    return solution;
}

// The first attempt also takes in every item and option, for the list of what is unreachable. If that gives no proof,
// or uses half of a limit, a second takes in only what a win needs.
Solution best_attempt(const std::shared_ptr<const Content>& content, const SolveOptions& options, Budget& budget) {
    const State start = starting_state(*content, options);
    const ValueFlow flow(*content, start);
    const Clauses clauses(flow);
    Slice lean(flow, clauses, start, false, budget);
    if (options.inspect && options.guesses) lean.unsupported.clear();
    if (options.inspect) return attempt(content, options, start, lean, false, budget);
    bool same = false;
    try {
        const Slice thorough(flow, clauses, start, true, budget);
        same = thorough.properties == lean.properties && thorough.needed == lean.needed;
        budget.allow_share(same ? 1 : 0.5);
        return attempt(content, options, start, thorough, true, budget);
    } catch (const NoProof&) {
        if (same) throw;
    }
    budget.allow_share(1);
    return attempt(content, options, start, lean, false, budget);
}

}  // namespace
}  // namespace solver

Solution solve(const std::shared_ptr<const Content>& content, const SolveOptions& options) {
    solver::Budget budget(options.max_states, options.max_seconds, options.progress);
    Solution solution;
    try {
        solution = solver::best_attempt(content, options, budget);
    } catch (const solver::NoProof& no_proof) {
        solution.explanation = {solver::note_at(no_proof.where, no_proof.reason)};
    }
    solution.states = budget.states();
    solution.seconds = budget.seconds();
    return solution;
}

}  // namespace dogear

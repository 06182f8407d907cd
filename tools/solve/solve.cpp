#include "solve/solve.hpp"

#include <algorithm>

#include "session/snapshot.hpp"
#include "solve/plays.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace solver {
namespace {

using Verdict = Solution::Verdict;

State starting_state(const Content& content, const SolveOptions& options) {
    State fresh = new_state(content, options.seed);
    if (!options.save) return fresh;
    DecodedSave save = decode_save(content, *options.save);
    Workbench bench;
    Events events;
    wake(content, save, fresh, bench, events);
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
    for (const auto& listed : content.standard(ObjectId::game, Key::endings).record()) endings.insert(listed.first);
    for (const Clause& clause : slice.clauses.all) {
        for (const Expr* root : clause.exprs) {
            const std::vector<Parameter>& parameters = command_of(content, *root).parameters;
            if (parameters.empty() || parameters[0].names != Parameter::Names::ending) continue;
            for (const Value& ending : slice.flow.of(clause.routine, root->operands[0]).known) {
                if (ending.is(Value::Type::text)) endings.insert(ending.text());
            }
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

class Judge {
public:
    Judge(const std::shared_ptr<const Content>& content, const SolveOptions& options, const State& start,
          Search& search)
        : content_(content), options_(options), start_(start), search_(search), sets_(*search.sets) {}

    Solution decide() {
        const Set hopeful = search_.leading_to(search_.winning());
        const Set dead = sets_.without(search_.reached, hopeful);
        const auto can_win = [&](const Opening& one) { return one.ended ? one.wins : sets_.has(hopeful, one.marks); };
        const auto good = std::ranges::find_if(search_.openings, can_win);
        solution_.states_covered = sets_.count(search_.reached);
        solution_.verdict = good == search_.openings.end() ? Verdict::unwinnable
                            : dead == nothing              ? Verdict::solvable
                                                           : Verdict::dead_end;
        // Such an error leads back to before the conversation, which might be the way out of a seeming dead end.
        if (solution_.verdict == Verdict::dead_end && search_.error_in_dialog) require_dead_outside_menus(dead);
        if (solution_.verdict == Verdict::solvable) require_sure_wins();
        if (solution_.verdict != Verdict::unwinnable)
            solution_.walkthrough =
                "# A way to win, found by dogear solve.\n" + play(*good, std::nullopt, hopeful).text;
        if (solution_.verdict == Verdict::dead_end) write_dead_end(dead_to_show_ != nothing ? dead_to_show_ : dead);
        for (const auto& error : search_.errors) solution_.script_errors.push_back(error.second);
        return solution_;
    }

private:
    // A conversation begun where no win is possible rolls back to there, so such a state is dead in any case.
    void require_dead_outside_menus(Set dead) {
        dead_to_show_ = sets_.both(dead, sets_.where({{Cells::menu, Cells::no_menu}}));
        if (dead_to_show_ != nothing) return;
        throw Stuck{"a conversation may have no way out but a script error: " + search_.error_in_dialog->text()};
    }

    // A win that needs an unsure rule is no proof. The doubt to name is one that stands between a state and a win.
    void require_sure_wins() {
        const auto has_unsure = [](const Lessons& known) { return std::ranges::any_of(known.rules, &Rule::unsure); };
        if (std::ranges::none_of(search_.lessons, has_unsure)) return;
        const Set doubtful = sets_.without(search_.reached, search_.sure_to_win());
        if (doubtful == nothing) return;
        std::optional<Stuck> doubt = search_.openings[0].doubt;
        for (const Lessons& known : search_.lessons) {
            for (const Rule& rule : known.rules) {
                if (!rule.doubt) continue;
                const Set from = sets_.both(search_.reached, search_.guard_of(rule));
                const Set to = sets_.after(from, sets_.change(everything, rule.pins, rule.writes));
                if (sets_.both(rule.unsure ? from : to, doubtful) != nothing) throw Stuck(*rule.doubt);
            }
        }
        throw doubt.value_or(Stuck{"a win may depend on exactly where someone stands"});
    }

    Replay play(const Opening& opening, std::optional<Set> goal, Set possible) {
        Replay written = play_to(search_, start_, options_, opening, goal, possible);
        PlayRunner runner(content_, {.seed = options_.seed});
        runner.run(Source("the play", written.text));
        if (runner.result.passed) return written;
        const auto is_error = [](const Diagnostic& one) { return one.severity != Severity::warning; };
        throw Stuck{"the play that the search found fails: " +
                    std::ranges::find_if(runner.result.diagnostics, is_error)->text()};
    }

    void write_dead_end(Set dead) {
        const Set doomed = search_.leading_to(dead);
        const auto starts_in = [&](Set set) {
            return std::ranges::find_if(search_.openings,
                                        [&](const Opening& one) { return !one.ended && sets_.has(set, one.marks); });
        };
        const Opening& opening = starts_in(dead) != search_.openings.end() ? *starts_in(dead) : *starts_in(doomed);
        const Replay written = play(opening, dead, doomed);
        const bool from_the_start = written.last_changes.empty();
        solution_.dead_end_play = "# After this no win is possible. Found by dogear solve.\n" + written.text;
        solution_.fatal_action = from_the_start ? options_.save ? "load" : "new_game" : written.last_step;
        solution_.explanation =
            from_the_start
                ? Diagnostics{note_at(opening.last_roll,
                                      options_.save ? "chance can end the saved action so that no win is possible"
                                                    : "chance can begin the game so that no win is possible")}
                : written.last_changes;
    }

    const std::shared_ptr<const Content>& content_;
    const SolveOptions& options_;
    const State& start_;
    Search& search_;
    Sets& sets_;
    Set dead_to_show_ = nothing;
    Solution solution_;
};

Solution attempt(const std::shared_ptr<const Content>& content, const SolveOptions& options, const State& start,
                 const Slice& slice, bool thorough, Budget& budget) {
    Floors floors(slice, budget);
    Cells cells(slice, start, floors);
    const Model model{slice, floors, cells, options.try_every_means};
    Search search(model, start, budget);
    Solution solution = Judge(content, options, start, search).decide();
    list_unreachable(search, thorough, solution);
    solution.reads_profile = std::ranges::count(slice.facts, ObjectId::profile, &PropertyRef::object) > 0;
    return solution;
}

// First with what decides the report on items and options, and if that is too much, with only what decides a win.
Solution best_attempt(const std::shared_ptr<const Content>& content, const SolveOptions& options, Budget& budget) {
    const State start = starting_state(*content, options);
    const ValueFlow flow(*content, start);
    const Clauses clauses(flow);
    const Slice lean(flow, clauses, start, false, budget);
    bool same = false;
    try {
        const Slice thorough(flow, clauses, start, true, budget);
        same = thorough.facts == lean.facts && thorough.needed == lean.needed;
        budget.allow_share(same ? 1 : 0.5);
        return attempt(content, options, start, thorough, true, budget);
    } catch (const Stuck&) {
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
    } catch (const solver::Stuck& stuck) {
        solution.explanation = {solver::note_at(stuck.where, stuck.reason)};
    }
    solution.states = budget.states();
    solution.seconds = budget.seconds();
    return solution;
}

}  // namespace dogear

#include "solve/search/plays.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "session/play_recorder.hpp"
#include "sim/situation.hpp"

namespace dogear::solver {
namespace {

constexpr const char* cannot_be_played =
    "a way that the search found could not be played; it may depend on exactly where someone stands";

// Makes moves in a real game, checks that each ends in the state that its rule predicts, and writes down the steps.
class Replayer {
public:
    // `known` holds every state that the real game may be found in.
    Replayer(Search& search, StateSet known)
        : search_(search), model_(search.model), content_(model_.content), known_(known) {}

    // Starts the play, or starts it again.
    void open(const InitialState& initial) {
        const SolveOptions& options = model_.options;
        result = {};
        valuation_ = initial.valuation;
        if (options.save) {
            result.text = fmt::format("sandbox\ngiven \"save_1.json\" {}\nload 1\n",
                                      script_text(repair_utf8(options.save->text())));
            ActionRun run(model_, search_.context, model_.start, valuation_, initial.rolls);
            run.open();
            adopt(run);
            result.text += "finish\n";
            return catch_up();
        }
        // A play cannot fix the rolls of a new game's first tick, so it names a seed that gives them.
        constexpr std::uint64_t most_seeds = 100'000;
        for (std::uint64_t seed = options.seed; seed - options.seed < most_seeds; ++seed) {
            search_.budget.check_time();
            ActionRun run(model_, search_.context, new_state(content_, seed), valuation_, {});
            run.recorder.rolls_freely = true;
            run.open();
            if (!std::ranges::equal(run.recorder.trace.random_rolls, initial.rolls, {}, &RandomRoll::result)) continue;
            run.steps.clear();
            if (!initial.rolls.empty() || seed != 0) run.steps = {"sandbox", fmt::format("seed {}", seed), "new_game"};
            adopt(run);
            return catch_up();
        }
        throw NoProof{"no seed was found that begins the game as the search did"};
    }

    // Makes the moves, and gives the first that the real game did not follow. With processes, it waits as they need,
    // and keeps within `possible`.
    std::optional<Move> follow(std::span<const Move> moves, std::optional<StateSet> goal, StateSet possible) {
        const bool timed = !model_.slice.processes.empty();
        possible_ = possible;
        for (std::size_t i = 0; i < moves.size() && !(timed && has_arrived(goal));) {
            // A real action does not pause.
            std::size_t end = i + 1;
            while (end < moves.size() && is_paused_for(*moves[end].rule)) ++end;
            if (timed ? !make_in_time(moves.subspan(i, end - i)) : !make(moves[i])) return moves[i];
            i = end;
        }
        if (!timed || wait_until([&] { return has_arrived(goal); })) return std::nullopt;
        if (moves.empty()) throw NoProof{cannot_be_played};
        return moves.back();
    }

    // Lets a process take its next step, if one is running.
    bool wait(std::span<const std::int64_t> rolls = {}) {
        search_.budget.check_time();
        ActionRun run(model_, search_.context, state_, valuation_, rolls);
        Valuation before = valuation_;
        if (!run.wait() || !look_at(run.state, valuation_)) return false;
        describe(run, {}, std::move(before), valuation_);
        adopt(run);
        return true;
    }

    const Valuation& valuation() const { return valuation_; }

    void close() {
        result.end = valuation_;
        const World now{content_, state_};
        result.text += fmt::format("expect ending() == {}\n", script_text(now.get(ObjectId::game, Key::ending).text()));
    }

    Replay result;

private:
    // Gives false if the real game does not go the way that an uncertain rule said.
    bool make(Move move) {
        const Valuation next = successor(valuation_, *move.rule);
        if (search_.actions[move.action].settles) return settle(move.action) == next;
        // Try a plain click first, as a player would. If that goes wrong, start from the point that the search used.
        for (const bool directly : {true, false}) {
            ActionRun run(model_, search_.context, state_, valuation_, move.rule->rolls);
            const auto start_point = directly                 ? std::nullopt
                                     : move.rule->start_point ? move.rule->start_point
                                                              : heros_home();
            if (!run.take(search_.actions[move.action], start_point, directly) || run.error) continue;
            const World now{content_, run.state};
            if (move.rule->wins ? !now.get(ObjectId::game, Key::won).truth() : now.ended() || !matches(run.state, next))
                continue;
            describe(run, search_.actions[move.action], valuation_, next);
            adopt(run);
            valuation_ = next;
            return true;
        }
        if (move.rule->uncertain) return false;
        throw NoProof{cannot_be_played};
    }

    bool is_paused_for(const Rule& rule) const {
        const auto menu = std::ranges::find(rule.required, Variables::menu, &Assignment::var);
        return menu != rule.required.end() && model_.vars.is_pause(menu->index);
    }

    bool has_arrived(std::optional<StateSet> goal) const {
        const World now{content_, state_};
        return goal ? !now.ended() && search_.mdd->contains(*goal, valuation_)
                    : now.get(ObjectId::game, Key::won).truth();
    }

    // Processes may have run further than the rules that were followed say.
    void catch_up() {
        if (!model_.slice.processes.empty() && !look_at(state_, valuation_)) throw NoProof{cannot_be_played};
    }

    // Finds which state of the search a real one is, and makes that the current one. Gives false, having changed
    // nothing, if it is none, or the game is lost. Where people stand is tried first as it was expected to be.
    bool look_at(const State& state, Valuation expected) {
        const World real{content_, state};
        if (real.ended()) return real.get(ObjectId::game, Key::won).truth();
        std::vector<VarId> locations;
        for (VarId id = 0; id < expected.size(); ++id) {
            const Variable& var = model_.vars[id];
            if (var.form == Variable::Form::location) {
                locations.push_back(id);
                continue;
            }
            const auto index = var.indices.find(model_.vars.value(real, id));
            if (index == var.indices.end()) return false;
            expected[id] = index->second;
        }
        const std::function<bool(std::size_t)> place = [&](std::size_t next) {
            if (next == locations.size()) return search_.mdd->contains(known_, expected);
            const VarId id = locations[next];
            const bool is_tracked = model_.slice.tracked_rooms.contains(real.room_of(model_.vars[id].ref.object));
            for (std::size_t left = model_.vars[id].values.size(); left > 0; --left) {
                if (is_tracked == (model_.vars.location(id, expected).zone != nullptr) &&
                    is_in_zone(real, expected, id) && place(next + 1))
                    return true;
                expected[id] = static_cast<ValueIndex>((expected[id] + 1) % model_.vars[id].values.size());
            }
            return false;
        };
        if (!place(0)) return false;
        valuation_ = std::move(expected);
        return true;
    }

    bool wait_until(const std::function<bool()>& done, std::span<const std::int64_t> rolls = {},
                    int most_waits = 1100) {
        for (int waits = 0; !done(); ++waits) {
            if (waits == most_waits || !search_.mdd->contains(possible_, valuation_) || !wait(rolls)) return false;
        }
        return true;
    }

    bool is_process(Assignment one) const { return model_.vars[one.var].form == Variable::Form::process; }

    // Takes one of the player's actions now, and keeps it if it did all that the rules say.
    bool try_now(std::span<const Move> moves, std::span<const std::int64_t> rolls, bool directly) {
        const Rule& first = *moves[0].rule;
        const auto holds = [this](Assignment one) { return is_process(one) || valuation_[one.var] == one.index; };
        if (!std::ranges::all_of(first.required, holds) || !search_.mdd->contains(first.condition, valuation_))
            return false;
        ActionRun run(model_, search_.context, state_, valuation_, rolls);
        const auto start_point = directly ? std::nullopt : first.start_point ? first.start_point : heros_home();
        if (!run.take(search_.actions[moves[0].action], start_point, directly) || run.error) return false;
        const Valuation before = valuation_;
        Valuation expected = before;
        for (const Move move : moves) expected = successor(std::move(expected), *move.rule);
        const auto was_made = [&](Assignment write) {
            const Variable& var = model_.vars[write.var];
            if (is_process(write) || write.var == Variables::menu || var.form == Variable::Form::location ||
                valuation_[write.var] == expected[write.var])
                return true;
            // A process may have changed it again.
            return std::ranges::count(run.recorder.trace.written, write.var) > 0 &&
                   std::ranges::any_of(model_.slice.processes,
                                       [&](const Process& one) { return one.all.writes.contains(var.ref); });
        };
        const auto went_so = [&](Move move) {
            return search_.actions[move.action].process || std::ranges::all_of(move.rule->writes, was_made);
        };
        const bool ended = World{content_, run.state}.ended();
        const bool worked =
            ended == moves.back().rule->wins && look_at(run.state, expected) &&
            (ended || (search_.mdd->contains(possible_, valuation_) && std::ranges::all_of(moves, went_so)));
        if (!worked) {
            valuation_ = before;
            return false;
        }
        describe(run, search_.actions[moves[0].action], before, valuation_);
        adopt(run);
        return true;
    }

    // Waits until one tick before a process next does something.
    bool dawdle() {
        Ticks left = 0;
        if (ActionRun ahead(model_, search_.context, state_, valuation_, {}); ahead.wait())
            left = ahead.state.tick - state_.tick - 1;
        ActionRun run(model_, search_.context, state_, valuation_, {});
        if (left <= 0 || !run.pass(left) || !look_at(run.state, valuation_)) return false;
        adopt(run);
        return true;
    }

    // The moves are one action or one process's step, with whatever follows until the player has control again.
    bool make_in_time(std::span<const Move> moves) {
        const Action& action = search_.actions[moves[0].action];
        if (action.settles || action.resumes) return true;  // the real game has done that already
        std::vector<std::int64_t> rolls;
        for (const Move move : moves) rolls.insert(rolls.end(), move.rule->rolls.begin(), move.rule->rolls.end());
        if (action.process) return wait_for(moves, rolls);
        // If the moment has passed by the time that the hero gets there, the hero goes first and waits there.
        const auto at_first = std::tuple(result, state_, valuation_);
        constexpr int few_waits = 40;
        for (const bool goes_first : {false, true}) {
            ActionRun walk(model_, search_.context, state_, valuation_, {});
            if (goes_first && (!walk.walk_up_for(action) || !look_at(walk.state, valuation_))) break;
            if (goes_first) adopt(walk);
            if (wait_until([&] { return try_now(moves, rolls, true) || try_now(moves, rolls, false); }, {}, few_waits))
                return true;
            std::tie(result, state_, valuation_) = at_first;
        }
        // A process that was to run in the middle of the action may need it to begin at the last moment.
        if (wait_until([&] { return dawdle() && try_now(moves, rolls, true); }, {}, few_waits)) return true;
        std::tie(result, state_, valuation_) = at_first;
        if (wait_until([&] { return try_now(moves, rolls, true); })) return true;
        std::tie(result, state_, valuation_) = at_first;
        return false;
    }

    // Waits until what a process was to change is so. It may be so already.
    bool wait_for(std::span<const Move> moves, std::span<const std::int64_t> rolls) {
        std::map<VarId, ValueIndex> changes;
        for (const Move move : moves) {
            for (const Assignment write : move.rule->writes) {
                if (!is_process(write) && model_.vars[write.var].form != Variable::Form::location)
                    changes[write.var] = write.index == Variables::unsettled && write.var == Variables::menu
                                             ? Variables::no_menu
                                             : write.index;
            }
        }
        const auto is_done = [&] {
            if (World{content_, state_}.ended()) return true;
            return !moves.back().rule->wins && std::ranges::all_of(changes, [this](const auto& one) {
                return valuation_[one.first] == one.second;
            });
        };
        return wait_until(is_done, rolls);
    }

    void adopt(ActionRun& run) {
        for (const std::string& step : run.steps) result.text += step + "\n";
        if (!run.steps.empty()) result.last_step = run.steps.back();
        state_ = run.state;
    }

    std::optional<Point> heros_home() const {
        const ObjectId hero = World{content_, state_}.hero();
        const auto id = hero == ObjectId::none ? std::nullopt : model_.vars.location_of(hero);
        const Location location = id ? model_.vars.location(*id, valuation_) : Location{};
        return location.zone != nullptr ? std::optional(location.at) : std::nullopt;
    }

    bool is_in_zone(const World& real, const Valuation& valuation, VarId id) {
        const ObjectId who = model_.vars[id].ref.object;
        const Location location = model_.vars.location(id, valuation);
        if (location.zone == nullptr) return true;
        if (who == real.hero() && valuation[Variables::menu] == Variables::no_menu) {
            const Terrain& terrain = *model_.floors.terrain(real, real.room());
            if (terrain.footing(real.position(who)) != terrain.footing(location.at)) return false;
        }
        return location.zone->touches(real.position(who));
    }

    bool matches(const State& state, const Valuation& valuation) {
        const World real{content_, state};
        const State meant = model_.vars.decode(valuation);
        std::vector<VarId> locations;
        for (VarId id = 0; id < valuation.size(); ++id) {
            if (model_.vars[id].form == Variable::Form::location) {
                locations.push_back(id);
            } else if (model_.vars.value(real, id) != model_.vars.value({content_, meant}, id)) {
                return false;
            }
        }
        return std::ranges::all_of(locations, [&](VarId id) { return is_in_zone(real, valuation, id); });
    }

    // Finds which settled state the real game is in. A hero who lost the ground in mid-step has already landed, so the
    // states one step further on are tried too.
    const Valuation& settle(std::size_t action) {
        std::vector<Valuation> possible;
        for (const Rule& rule : search_.transitions[action].rules) {
            if (search_.applies(rule, valuation_)) possible.push_back(successor(valuation_, rule));
        }
        for (const Valuation& settled : std::vector(possible)) {
            for (const Move move : moves_in(search_, settled)) {
                if (std::holds_alternative<input::WalkTo>(search_.actions[move.action].input) && !move.rule->wins)
                    possible.push_back(successor(settled, *move.rule));
            }
        }
        const auto found =
            std::ranges::find_if(possible, [this](const Valuation& one) { return matches(state_, one); });
        if (found == possible.end()) throw NoProof{cannot_be_played};
        return valuation_ = *found;
    }

    std::string change_in(const Variable& var, const State& later) const {
        const World before{content_, state_};
        const World now{content_, later};
        const PropertyRef ref = var.ref;
        if (ref.key == Key::stacks) {
            const std::int64_t gained =
                now.quantity(ref.object, now.player()) - before.quantity(ref.object, now.player());
            return fmt::format("{} {}",
                               gained < 0   ? "the player loses"
                               : gained > 0 ? "the player gains"
                                            : "someone else gains or loses",
                               content_[ref.object].id);
        }
        if (ref.key == Key::room && (ref.object == ObjectId::game || ref.object == now.player()))
            return "the player goes to " + content_[now.room()].id;
        constexpr std::size_t longest_shown = 80;
        const std::string value = content_.json(now.get(ref.object, ref.key));
        return fmt::format("{} {}", content_.path(ref.object, ref.key),
                           value.size() > longest_shown ? "changes" : "becomes " + value);
    }

    // The line to blame for a move. That is the action's own handler, or else the handler that made the first change,
    // its target, the region that it ended in, or the room.
    SourceLocation line_to_blame(const ActionRun& run, const Action& action) const {
        const auto* act = std::get_if<input::Act>(&action.input);
        const RoutineId own = action.option != ObjectId::none ? content_[action.option].option
                              : act != nullptr                ? response_to({content_, state_}, *act).routine
                                                              : RoutineId::none;
        const Trace& trace = run.recorder.trace;
        if (trace.handlers.contains(own)) return content_[own].where(content_[own].offset);
        if (trace.handler.source != nullptr) return trace.handler;
        if (act != nullptr) return content_[act->target].where;
        const World now{content_, run.state};
        for (const ObjectId child : content_[now.room()].children) {
            if (model_.slice.is_active_region(child) && now.hero() != ObjectId::none &&
                now.area(child).contains(now.position(now.hero())))
                return content_[child].where;
        }
        return content_[now.room()].where;
    }

    void describe(const ActionRun& run, const Action& action, Valuation before, const Valuation& after) {
        const Trace& trace = run.recorder.trace;
        SourceLocation cause = line_to_blame(run, action);
        const bool waited = run.steps.back().starts_with("tick ");
        for (const VarId id : waited&& trace.handler.source == nullptr ? trace.written : std::vector<VarId>()) {
            if (trace.lines.contains(id) && trace.lines.at(id).source != nullptr) cause = trace.lines.at(id);
        }
        result.last_changes = {note_at(cause, fmt::format("after {} no win is possible",
                                                          waited ? "waiting for this" : "'" + run.steps.back() + "'"))};
        std::set<PropertyRef> reported;
        for (const VarId id : trace.written) {
            const Variable& var = model_.vars[id];
            const auto line = trace.lines.find(id);
            const bool goes_along = id == Variables::menu || var.form == Variable::Form::location ||
                                    (var.ref.key == Key::room && !model_.vars.room_follows_player() &&
                                     var.ref.object == World{content_, run.state}.player());
            if (goes_along || after[id] == before[id] || !reported.insert(var.ref).second) continue;
            // The engine itself counts clicks and choices, and hands items over.
            const bool has_line =
                line != trace.lines.end() && line->second.source != nullptr && var.ref.object != action.option;
            result.last_changes.push_back(note_at(has_line ? line->second : cause, change_in(var, run.state)));
        }
        result.before_last = std::move(before);
    }

    Search& search_;
    const Model& model_;
    const Content& content_;
    StateSet known_;
    StateSet possible_ = full_set;
    State state_;
    Valuation valuation_;
};

NoProof doubt_about_time(const Search& search, Move astray) {
    const std::set<std::size_t>& touched = astray.rule->timing.touched;
    const Process& process = search.model.slice.processes[touched.empty() ? 0 : *touched.begin()];
    return {fmt::format("what happens here depends on the timing of '{}', and no play was found that gets it so; "
                        "allow the player more time",
                        process.name),
            astray.rule->handler.source != nullptr ? astray.rule->handler : process.where};
}

}  // namespace

Diagnostic note_at(SourceLocation where, std::string message) {
    return where.source != nullptr ? Diagnostic(where, std::move(message))
                                   : Diagnostic(std::string(), std::move(message));
}

Replay play_to(Search& search, const InitialState& initial, std::optional<StateSet> goal, StateSet possible) {
    Replayer replayer(search, search.reached);
    replayer.open(initial);
    std::map<const Rule*, int> failures;
    for (std::optional<NoProof> doubt = initial.doubt; !initial.ended;) {
        // Where an uncertain rule has led astray, another way may be open from the start.
        if (!search.mdd->contains(possible, replayer.valuation())) replayer.open(initial);
        if (!search.mdd->contains(possible, replayer.valuation())) {
            search.forget_refutations();
            throw doubt.value_or(NoProof{cannot_be_played});
        }
        Moves moves = find_route(search, replayer.valuation(), goal ? *goal : search.winning(), possible);
        if (!goal) {
            Valuation last = replayer.valuation();
            for (const Move move : moves) last = successor(last, *move.rule);
            const Moves open = moves_in(search, last);
            moves.push_back(*std::ranges::find_if(open, [](Move move) { return move.rule->wins; }));
        }
        const std::optional<Move> astray = replayer.follow(moves, goal, possible);
        if (!astray) break;
        for (const Move move : moves) {
            if (move.rule->doubt) doubt = move.rule->doubt;
            if (move.rule == astray->rule) break;
        }
        if (!search.model.slice.processes.empty()) {
            if (!doubt) doubt = doubt_about_time(search, *astray);
            // A race that has been lost may be run again, with less to do on the way.
            constexpr int most_tries = 4;
            if (++failures[astray->rule] < most_tries) {
                replayer.wait();
                continue;
            }
        }
        search.refute(astray->action, *astray->rule);
        possible = search.leading_to(goal ? *goal : search.winning());
    }
    search.forget_refutations();
    replayer.close();
    return replayer.result;
}

Replay play_along(Search& search, const Moves& moves) {
    Replayer replayer(search, full_set);
    replayer.open(search.initial_states[0]);
    if (replayer.follow(moves, std::nullopt, full_set)) throw NoProof{cannot_be_played};
    replayer.close();
    return replayer.result;
}

}  // namespace dogear::solver

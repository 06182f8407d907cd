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
    explicit Replayer(Search& search) : search_(search), model_(search.model), content_(model_.content) {}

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
            return;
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
            return;
        }
        throw NoProof{"no seed was found that begins the game as the search did"};
    }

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
            describe(run, move);
            adopt(run);
            valuation_ = next;
            return true;
        }
        if (move.rule->uncertain) return false;
        throw NoProof{cannot_be_played};
    }

    const Valuation& valuation() const { return valuation_; }

    void close() {
        const World now{content_, state_};
        result.text += fmt::format("expect ending() == {}\n", script_text(now.get(ObjectId::game, Key::ending).text()));
    }

    Replay result;

private:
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
        if (ref.object == ObjectId::game && ref.key == Key::room)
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

    void describe(const ActionRun& run, Move move) {
        const Rule& rule = *move.rule;
        const Trace& trace = run.recorder.trace;
        const SourceLocation cause = line_to_blame(run, search_.actions[move.action]);
        result.last_changes = {note_at(cause, fmt::format("after '{}' no win is possible", run.steps.back()))};
        std::set<PropertyRef> reported;
        for (const Assignment write : rule.writes) {
            const Variable& var = model_.vars[write.var];
            const auto line = trace.lines.find(write.var);
            const bool goes_along = write.var == Variables::menu || var.form == Variable::Form::location ||
                                    (var.ref.key == Key::room && var.ref.object == World{content_, run.state}.player());
            if (goes_along || write.index == valuation_[write.var] || !reported.insert(var.ref).second) continue;
            // The engine itself counts clicks and choices, and hands items over.
            const bool has_line = line != trace.lines.end() && line->second.source != nullptr &&
                                  var.ref.object != search_.actions[move.action].option;
            result.last_changes.push_back(note_at(has_line ? line->second : cause, change_in(var, run.state)));
        }
    }

    Search& search_;
    const Model& model_;
    const Content& content_;
    State state_;
    Valuation valuation_;
};

}  // namespace

Diagnostic note_at(SourceLocation where, std::string message) {
    return where.source != nullptr ? Diagnostic(where, std::move(message))
                                   : Diagnostic(std::string(), std::move(message));
}

Replay play_to(Search& search, const InitialState& initial, std::optional<StateSet> goal, StateSet possible) {
    Replayer replayer(search);
    replayer.open(initial);
    for (std::optional<NoProof> doubt = initial.doubt; !initial.ended;) {
        // Where an uncertain rule has led astray, another way may be open from the start.
        if (!search.mdd->contains(possible, replayer.valuation())) replayer.open(initial);
        if (!search.mdd->contains(possible, replayer.valuation())) throw doubt.value_or(NoProof{cannot_be_played});
        Moves moves = find_route(search, replayer.valuation(), goal ? *goal : search.winning(), possible);
        if (!goal) {
            Valuation last = replayer.valuation();
            for (const Move move : moves) last = successor(last, *move.rule);
            const Moves open = moves_in(search, last);
            moves.push_back(*std::ranges::find_if(open, [](Move move) { return move.rule->wins; }));
        }
        const auto astray = std::ranges::find_if(moves, [&](Move move) {
            if (move.rule->doubt) doubt = move.rule->doubt;
            return !replayer.make(move);
        });
        if (astray == moves.end()) break;
        search.refute(astray->action, *astray->rule);
        possible = search.leading_to(goal ? *goal : search.winning());
    }
    search.forget_refutations();
    replayer.close();
    return replayer.result;
}

}  // namespace dogear::solver

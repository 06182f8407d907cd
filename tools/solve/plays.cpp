#include "solve/plays.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "session/journal.hpp"
#include "sim/situation.hpp"

namespace dogear::solver {
namespace {

constexpr const char* cannot_be_played =
    "a way that the search found could not be played; it may depend on exactly where someone stands";

class Replayer {
public:
    Replayer(Search& search, State start)
        : search_(search), model_(search.model), content_(model_.slice.content), state_(std::move(start)) {}

    void open(const SolveOptions& options, const Opening& opening) {
        marks_ = opening.marks;
        if (options.save) result.text = steps_to_load(*options.save);
        if (options.save) {
            Turn turn(model_, search_.bench, state_, marks_, opening.rolls);
            turn.open();
            adopt(turn);
            result.text += "finish\n";
            return;
        }
        // A play cannot fix the rolls of a new game's first tick, so it names a seed that gives them.
        constexpr std::uint64_t most_seeds = 100'000;
        for (std::uint64_t seed = options.seed; seed - options.seed < most_seeds; ++seed) {
            search_.budget.check_time();
            Turn turn(model_, search_.bench, new_state(content_, seed), marks_, {});
            turn.tracer.rolls_freely = true;
            turn.open();
            if (!std::ranges::equal(turn.tracer.trace.chances, opening.rolls, {}, &Chance::result)) continue;
            turn.steps.clear();
            if (!opening.rolls.empty() || seed != 0) turn.steps = {"sandbox", fmt::format("seed {}", seed), "new_game"};
            adopt(turn);
            return;
        }
        throw Stuck{"no seed was found that begins the game as the search did"};
    }

    // Gives false if the real game goes another way than an unsure rule said.
    bool make(Move move) {
        const Marks next = after(marks_, *move.rule);
        if (search_.actions[move.action].settles) return settle(move.action) == next;
        // As a player would if that comes out right, or else by way of the point that the search stood on.
        for (const bool directly : {true, false}) {
            Turn turn(model_, search_.bench, state_, marks_, move.rule->rolls);
            const auto stance = directly ? std::nullopt : move.rule->stance ? move.rule->stance : heros_home();
            if (!turn.take(search_.actions[move.action], stance, directly) || turn.error) continue;
            const World now{content_, turn.state};
            if (move.rule->wins ? !now.get(ObjectId::game, Key::won).truth()
                                : now.ended() || !matches(turn.state, next))
                continue;
            describe(turn, move);
            adopt(turn);
            marks_ = next;
            return true;
        }
        if (move.rule->unsure) return false;
        throw Stuck{cannot_be_played};
    }

    const Marks& marks() const { return marks_; }

    void close() {
        const World now{content_, state_};
        result.text += fmt::format("expect ending() == {}\n", script_text(now.get(ObjectId::game, Key::ending).text()));
    }

    Replay result;

private:
    void adopt(Turn& turn) {
        for (const std::string& step : turn.steps) result.text += step + "\n";
        if (!turn.steps.empty()) result.last_step = turn.steps.back();
        state_ = turn.state;
    }

    std::optional<Point> heros_home() const {
        const ObjectId hero = World{content_, state_}.hero();
        const auto id = hero == ObjectId::none ? std::nullopt : model_.cells.spot_of(hero);
        const Stand stand = id ? model_.cells.stand(*id, marks_) : Stand{};
        return stand.zone != nullptr ? std::optional(stand.at) : std::nullopt;
    }

    bool stands_as_meant(const World& real, const Marks& marks, CellId id) {
        const ObjectId who = model_.cells[id].fact.object;
        const Stand stand = model_.cells.stand(id, marks);
        if (stand.zone == nullptr) return true;
        if (who == real.hero() && marks[Cells::menu] == Cells::no_menu) {
            const Terrain& terrain = *model_.floors.terrain(real, real.room());
            if (terrain.footing(real.position(who)) != terrain.footing(stand.at)) return false;
        }
        return stand.zone->touches(real.position(who));
    }

    bool matches(const State& state, const Marks& marks) {
        const World real{content_, state};
        const State meant = model_.cells.state_for(marks);
        std::vector<CellId> spots;
        for (CellId id = 0; id < marks.size(); ++id) {
            if (model_.cells[id].form == Cell::Form::spot) {
                spots.push_back(id);
            } else if (model_.cells.value(real, id) != model_.cells.value({content_, meant}, id)) {
                return false;
            }
        }
        return std::ranges::all_of(spots, [&](CellId id) { return stands_as_meant(real, marks, id); });
    }

    // Takes the rule that the real game bears out. A hero who lost the ground in mid-step has already landed.
    const Marks& settle(std::size_t action) {
        std::vector<Marks> possible;
        for (const Rule& rule : search_.lessons[action].rules) {
            if (search_.applies(rule, marks_)) possible.push_back(after(marks_, rule));
        }
        for (const Marks& settled : std::vector(possible)) {
            for (const Move move : moves_in(search_, settled)) {
                if (std::holds_alternative<input::WalkTo>(search_.actions[move.action].input) && !move.rule->wins)
                    possible.push_back(after(settled, *move.rule));
            }
        }
        const auto found = std::ranges::find_if(possible, [this](const Marks& one) { return matches(state_, one); });
        if (found == possible.end()) throw Stuck{cannot_be_played};
        return marks_ = *found;
    }

    std::string change_in(const Cell& cell, const State& later) const {
        const World before{content_, state_};
        const World now{content_, later};
        const PropertyRef fact = cell.fact;
        if (fact.key == Key::stacks) {
            const std::int64_t gained =
                now.quantity(fact.object, now.player()) - before.quantity(fact.object, now.player());
            return fmt::format("{} {}",
                               gained < 0   ? "the player loses"
                               : gained > 0 ? "the player gains"
                                            : "someone else gains or loses",
                               content_[fact.object].id);
        }
        if (fact.object == ObjectId::game && fact.key == Key::room)
            return "the player goes to " + content_[now.room()].id;
        constexpr std::size_t longest_shown = 80;
        const std::string value = content_.json(now.get(fact.object, fact.key));
        return fmt::format("{} {}", content_.path(fact.object, fact.key),
                           value.size() > longest_shown ? "changes" : "becomes " + value);
    }

    // The action's own handler; or else the one that made the first change, its target, the region that it ended in,
    // or the room.
    Where place_of(const Turn& turn, const Action& action) const {
        const auto* act = std::get_if<input::Act>(&action.input);
        const RoutineId own = action.option != ObjectId::none ? content_[action.option].option
                              : act != nullptr                ? response_to({content_, state_}, *act).routine
                                                              : RoutineId::none;
        const Trace& trace = turn.tracer.trace;
        if (trace.handlers.contains(own)) return content_[own].where(content_[own].offset);
        if (trace.handler.source != nullptr) return trace.handler;
        if (act != nullptr) return content_[act->target].where;
        const World now{content_, turn.state};
        for (const ObjectId child : content_[now.room()].children) {
            if (model_.slice.is_border(child) && now.hero() != ObjectId::none &&
                now.area(child).contains(now.position(now.hero())))
                return content_[child].where;
        }
        return content_[now.room()].where;
    }

    void describe(const Turn& turn, Move move) {
        const Rule& rule = *move.rule;
        const Trace& trace = turn.tracer.trace;
        const Where cause = place_of(turn, search_.actions[move.action]);
        result.last_changes = {note_at(cause, fmt::format("after '{}' no win is possible", turn.steps.back()))};
        std::set<PropertyRef> told;
        for (const Pin write : rule.writes) {
            const Cell& cell = model_.cells[write.cell];
            const auto line = trace.lines.find(write.cell);
            const bool goes_along =
                write.cell == Cells::menu || cell.form == Cell::Form::spot ||
                (cell.fact.key == Key::room && cell.fact.object == World{content_, turn.state}.player());
            if (goes_along || write.mark == marks_[write.cell] || !told.insert(cell.fact).second) continue;
            // The engine itself counts clicks and choices, and hands items over.
            const bool has_line = line != trace.lines.end() && line->second.source != nullptr &&
                                  cell.fact.object != search_.actions[move.action].option;
            result.last_changes.push_back(note_at(has_line ? line->second : cause, change_in(cell, turn.state)));
        }
    }

    Search& search_;
    const Model& model_;
    const Content& content_;
    State state_;
    Marks marks_;
};

}  // namespace

Diagnostic note_at(Where where, std::string message) {
    return where.source != nullptr ? Diagnostic(where, std::move(message))
                                   : Diagnostic(std::string(), std::move(message));
}

std::string steps_to_load(const Source& save) {
    return fmt::format("sandbox\ngiven \"save_1.json\" {}\nload 1\n", script_text(mend_utf8(save.text())));
}

Replay play_to(Search& search, const State& start, const SolveOptions& options, const Opening& opening,
               std::optional<Set> goal, Set possible) {
    std::optional<Replayer> replayer;
    const auto begin = [&] { replayer.emplace(search, start).open(options, opening); };
    begin();
    for (std::optional<Stuck> doubt = opening.doubt; !opening.ended;) {
        // Where an unsure rule has led astray, another way may be open from the start.
        if (!search.sets->has(possible, replayer->marks())) begin();
        if (!search.sets->has(possible, replayer->marks())) throw doubt.value_or(Stuck{cannot_be_played});
        Moves moves = find_route(search, replayer->marks(), goal ? *goal : search.winning(), possible);
        if (!goal) {
            Marks last = replayer->marks();
            for (const Move move : moves) last = after(last, *move.rule);
            const Moves open = moves_in(search, last);
            moves.push_back(*std::ranges::find_if(open, [](Move move) { return move.rule->wins; }));
        }
        const auto astray = std::ranges::find_if(moves, [&](Move move) {
            if (move.rule->doubt) doubt = move.rule->doubt;
            return !replayer->make(move);
        });
        if (astray == moves.end()) break;
        search.refute(astray->action, *astray->rule);
        possible = search.leading_to(goal ? *goal : search.winning());
    }
    search.forget_refutations();
    replayer->close();
    return replayer->result;
}

}  // namespace dogear::solver

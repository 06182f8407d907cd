#include "solve/execution/action_run.hpp"

#include <algorithm>

#include "session/play_recorder.hpp"
#include "sim/dialogs.hpp"
#include "sim/interaction/possible_actions.hpp"
#include "sim/pathfinding/walking.hpp"
#include "solve/execution/screen_input.hpp"

namespace dogear::solver {
namespace {

constexpr Ticks an_hour = ticks_per_second * 60 * 60;

}  // namespace

ActionRun::ActionRun(const Model& model, SimContext& context, State from, const Valuation& before,
                     std::span<const std::int64_t> rolls, Mdd* mdd, bool symbolic)
    : state(std::move(from)),
      recorder(model, state, before, mdd, symbolic, rolls),
      model_(model),
      context_(context),
      before_(before),
      replays_(mdd == nullptr) {
    context_.observer = &recorder;
    context_.skips_hit_test = true;
    context_.exact_arrivals = !replays_;
}

void ActionRun::make_abstract() {
    recorder.positions.emplace(model_.floors, model_.vars, recorder, world(), before_);
    if (model_.slice.processes.empty()) return;
    recorder.interleaving.emplace(model_.slice, recorder, state, context_);
    recorder.interleaving->park_scripts();  // those of a save
}

Events ActionRun::run_step(const Input& input) {
    std::optional<Interleaving>& interleaving = recorder.interleaving;
    if (interleaving) interleaving->stopwatch.begin_step();
    Events events;
    step(model_.content, state, input, events, context_);
    if (events.rolled_back && !error) error = events.errors.back();
    if (interleaving) {
        interleaving->stopwatch.end_step(events.ticks);
        interleaving->park_scripts();
    } else if (!replays_) {
        state.background.clear();  // they cannot affect a win, and would only take time
    }
    return events;
}

void ActionRun::finish() {
    constexpr int most_steps = 100'000;
    std::optional<Interleaving>& interleaving = recorder.interleaving;
    Input next = input::Tick{0};
    for (int steps_taken = 0; !recorder.trace.no_proof; ++steps_taken) {
        const Events events = run_step(next);
        const bool waits = waits_for_player({model_.content, state});
        if (waits && events.requests.empty()) return;
        if (interleaving && !waits) interleaving->before_time_passes();
        if (interleaving && interleaving->paused && events.requests.empty()) return;
        if (steps_taken == most_steps)
            recorder.give_up("the game may never wait for the player again; end this loop", recorder.here());
        next = !events.requests.empty() ? Input(input::Stored{true})
               : line_is_held(state)    ? Input(input::Release{})
                                        : Input(input::Tick{an_hour});
    }
}

void ActionRun::write_steps(const std::string& step) {
    for (const std::int64_t roll : recorder.take_rolls()) steps.push_back(fmt::format("roll {}", roll));
    if (!step.empty()) steps.push_back(step);
}

bool ActionRun::send(const Input& input) {
    const std::string written = replays_ ? step_for({model_.content, state}, input) : "";
    // In judging these, `step` reads far more than can matter. See screen_input.hpp and is_other_hero.
    if (judged_ && (is_screen_input(input) || std::holds_alternative<input::SwitchHero>(input)))
        context_.observer = nullptr;
    const Events events = run_step(input);
    context_.observer = &recorder;
    recorder.choosing = false;
    if (!events.refusal.empty()) return false;
    finish();
    if (!replays_) return true;
    write_steps(written);
    inputs.push_back(input);
    return true;
}

bool ActionRun::wait() {
    const World now{model_.content, state};
    const auto progress = [&] {
        List all{recorder.trace.written.size()};
        for (std::size_t i = 0; i < model_.slice.processes.size(); ++i)
            all.push_back(model_.vars.value(now, Variables::of_process(i)));
        return all;
    };
    const auto is_process = [this](const Script& script) { return model_.slice.process_of(script).has_value(); };
    if (std::ranges::none_of(state.background, is_process)) return false;
    const List before = progress();
    Ticks passed = 0;
    constexpr int most_steps = 20'000;
    for (int steps_taken = 0; progress() == before || !waits_for_player(now); ++steps_taken) {
        if (steps_taken == most_steps || error || passed > 24 * an_hour) return false;
        const Events events = run_step(input::Tick{an_hour});
        passed += events.ticks;
        if (!events.requests.empty()) run_step(input::Stored{true});
    }
    write_steps(fmt::format("tick {}", passed));
    return true;
}

bool ActionRun::pass(Ticks ticks) {
    for (Ticks left = ticks; left > 0;) left -= std::max<Ticks>(1, run_step(input::Tick{left}).ticks);
    write_steps(fmt::format("tick {}", ticks));
    return !error && waits_for_player({model_.content, state});
}

bool ActionRun::walk_up_for(const Action& action) {
    const auto* act = std::get_if<input::Act>(&action.input);
    const World now{model_.content, state};
    if (act == nullptr || situation(now) != Situation::free || now.room_of(act->target) != now.room()) return false;
    const std::optional<Point> goal = goal_of(*act);
    if (!goal) return false;
    const Point end = route(now, context_, now.hero(), *goal).path.back();
    model_.slice.tracked_rooms.contains(now.room()) ? walk_within_patch(end) : void(walk({end}));
    return !steps.empty() && !error;
}

void ActionRun::open() {
    if (recorder.positions) recorder.positions->note_change();
    // A player who loads a save made on the way somewhere can stop, and can click the same thing again.
    if (situation(world()) == Situation::walking) {
        send(input::WalkTo{world().position(world().hero())});
    } else {
        send(state.begun ? Input(input::Tick{0}) : Input(input::Begin{}));
    }
}

bool ActionRun::walk(const Polygon& points) {
    const ObjectId room = world().room();
    return std::ranges::all_of(
        points, [&](Point point) { return !error && world().room() == room && send(input::WalkTo{point}); });
}

void ActionRun::walk_within_patch(Point to) {
    const World now = world();
    const Terrain* terrain = model_.floors.terrain(now, now.room());
    if (terrain == nullptr || situation(now) != Situation::free || now.hero() == ObjectId::none) return;
    const Point from = now.position(now.hero());
    const auto start = terrain->piece_at(from);
    const auto end = terrain->piece_at(to);
    if (start && end && terrain->floor.same_patch(*start, *end))
        walk(terrain->floor.path_within_patch(from, *start, to, *end));
}

// Prepares a click on a target that may be anywhere in a zone. Gives false if the hero must first leave this patch.
bool ActionRun::approach(Terrain& terrain, ObjectId target, Point goal) {
    PositionDomain& positions = *recorder.positions;
    const World now = world();
    const Point offset = goal - now.position(target);
    const Zone& goals = model_.floors.shifted(*positions.zone_of(target), offset);
    const Point from = now.position(now.hero());
    const Footing own = terrain.footing(from);
    std::set<std::size_t> reachable;
    std::optional<Point> cut_off;
    for (const auto& [footing, at] : positions.footings(terrain, goals, target).found) {
        if (terrain.island(footing) == terrain.island(own) && terrain.island(own) != Terrain::gone) {
            reachable.insert(footing.patch);
        } else {
            cut_off = at;
        }
    }
    if (cut_off && !terrain.active_regions.empty() && approaches_unreachable(now.content) &&
        now.content.event(ObjectId::game, "unreachable") != RoutineId::none)
        recorder.give_up(
            fmt::format("a win may depend on exactly where {} stands when out of reach; write 'on unreachable nowalk'",
                        now.content[target].id),
            now.content[target].where);
    if (reachable.empty()) return true;
    const bool comes_here = reachable.contains(own.patch);
    if (!cut_off && (terrain.active_regions.empty() || (comes_here && reachable.size() == 1))) {
        const Point end = route(now, context_, now.hero(), goal).path.back();
        walk_within_patch(end);
        positions.aims_at(end, model_.floors.patches(terrain, reachable));
        return true;
    }
    if (!cut_off && !comes_here) return false;

    // Either the click is answered in this patch, or the hero cannot get there. A walk to another patch is left to a
    // step followed by a click.
    recorder.trace.uncertain = true;
    recorder.trace.doubt = {
        fmt::format("a win may depend on exactly where {} stands when clicked; remove their walk_to_point",
                    now.content[target].id),
        now.content[target].where};
    const bool answered = comes_here && !own.off_ground && (!cut_off || recorder.roll(0, 1, 0) == 0);
    if (!answered && !cut_off) return false;
    const Point imagined = (answered ? from : *cut_off) - offset;
    put_value(now.content, state, {target, Key::position}, imagined);
    positions.assume_at(target, imagined);
    if (answered) positions.aims_at(from, model_.floors.patches(terrain, {own.patch}));
    return true;
}

// Unlike other_heroes, this does not read where every hero is.
bool ActionRun::is_other_hero(ObjectId who) {
    const World now = world();
    return now.content[who].kind == Kind::character && who != now.player() && now.get(who, Key::playable).truth() &&
           now.room_of(who) != ObjectId::none;
}

// The search assumes that heroes, followers and strollers can be got out of the way. A play has to do so, by walking
// about as each hero in turn until the target shows.
bool ActionRun::click(const input::Act& act) {
    const World now{model_.content, state};
    const auto shows = [&] { return why_impossible(now, act).empty(); };
    if (!replays_ || shows()) return send(act);
    const ObjectId player = now.player();
    const Point size = now.get(now.room(), Key::size).point();
    std::vector<ObjectId> walkers = other_heroes(now);
    std::erase_if(walkers, [&](ObjectId who) { return now.room_of(who) != now.room(); });
    walkers.insert(walkers.begin(), player);
    for (const ObjectId who : walkers) {
        for (const Point part : {Point{0.5, 0.9}, {0.1, 0.9}, {0.9, 0.9}, {0.3, 0.6}, {0.7, 0.6}}) {
            const Point to{std::round(size.x * part.x), std::round(size.y * part.y)};
            if (who != player) send(input::SwitchHero{who});
            model_.slice.tracked_rooms.contains(now.room()) ? walk_within_patch(to) : void(walk({to}));
            if (who != player) send(input::SwitchHero{player});
            if (shows()) return send(act);
        }
    }
    return false;
}

// Where the hero walks for a click, if anywhere.
std::optional<Point> ActionRun::goal_of(const input::Act& act) {
    const World now = world();
    if (now.hero() == ObjectId::none || act.verb == "look" || act.target == now.hero()) return std::nullopt;
    const RoutineId handler = response_to(now, act).routine;
    if (handler != RoutineId::none && now.content[handler].nowalk) return std::nullopt;
    return now.point(act.target, Key::walk_to_point);
}

bool ActionRun::act(const input::Act& act, bool directly) {
    const World now = world();
    if (!why_not_offered(now, act).empty()) return false;
    if (act.item != ObjectId::none) is_other_hero(act.target);  // which is all that needs_hit_test depends on
    try {
        if (needs_hit_test({now.content, state}, act) && !model_.slice.occlusion.can_hit(now, act.target)) return false;
    } catch (const NoProof& doubt) {
        recorder.give_up(doubt.reason, doubt.where);
    }
    if (const std::optional<Point> goal = recorder.interleaving ? goal_of(act) : std::nullopt) {
        const auto is_steady = [&](Key key) { return !model_.slice.is_written({act.target, key}); };
        now.get(now.hero(), Key::speed);
        recorder.interleaving->stopwatch.sets_out(*goal, is_steady(Key::position) && is_steady(Key::walk_to_point) &&
                                                             !is_in_party(model_.slice.flow, act.target));
    }
    Terrain* terrain = now.hero() == ObjectId::none || directly ? nullptr : model_.floors.terrain(now, now.room());
    if (terrain == nullptr) return click(act);
    const std::optional<Point> goal = goal_of(act);
    if (!goal) return click(act);
    const Zone* zone = recorder.positions ? recorder.positions->zone_of(act.target) : nullptr;
    if (zone != nullptr && !zone->is_point()) return approach(*terrain, act.target, *goal) && click(act);
    if (const Route way = route(now, context_, now.hero(), *goal); way.arrives || approaches_unreachable(now.content)) {
        // A player can go round a region that the shortest way would cross.
        const Point end = way.path.back();
        walk_within_patch(end);
        if (!recorder.positions) return click(act);
        const Footing footing = terrain->footing(end);
        if (footing.off_ground) recorder.positions->leaves_the_floor();
        const bool known = model_.slice.matters({act.target, Key::position}) || footing.off_ground;
        recorder.positions->aims_at(
            end, known ? model_.floors.point(end) : model_.floors.patches(*terrain, {footing.patch}));
    }
    return click(act);
}

bool ActionRun::step_out(std::size_t neighbour, bool directly) {
    const World now = world();
    if (now.hero() == ObjectId::none) return false;
    const Point from = now.position(now.hero());
    const Terrain& terrain = *model_.floors.terrain(now, now.room());
    const std::optional<std::size_t> piece = terrain.piece_at(from);
    if (!piece) {
        // Someone placed off the ground steps on to it first.
        const std::optional<Point> to = terrain.nearest_ground(from);
        if (to && recorder.interleaving) recorder.interleaving->stopwatch.sets_out(*to, true);
        return neighbour == 0 && to && send(input::WalkTo{*to});
    }
    Polygon way = terrain.floor.path_to_neighbour(from, *piece, neighbour);
    if (way.empty() || !terrain.piece_at(way.back())) return false;
    if (directly) way = {{std::round(way.back().x), std::round(way.back().y)}};
    if (recorder.interleaving) recorder.interleaving->stopwatch.sets_out(way.back(), true);
    walk(way);
    return true;
}

// Picks one of the footings that the hero may have, as if by chance.
bool ActionRun::settle() {
    if (before_[Variables::menu] != Variables::unsettled) return false;
    const World now = world();
    PositionDomain& positions = *recorder.positions;
    const auto& found =
        positions.footings(*model_.floors.terrain(now, now.room()), *positions.zone_of(now.hero()), now.hero()).found;
    const auto [footing, at] = *std::next(found.begin(), recorder.roll(0, std::ssize(found) - 1, 0));
    positions.settle(footing, at);
    recorder.trace.uncertain = true;
    return true;
}

bool ActionRun::choose(const Action& action) {
    if (situation(world()) != Situation::menu) return false;
    const Frame& top = state.foreground.frames.back();
    if (runs(top, CommandRole::start_dialog) != (action.option != ObjectId::none)) return false;
    if (action.option != ObjectId::none) {
        Events ignored;
        if (top.values[dialog_frame::dialog].object() != model_.content[action.option].parent ||
            !recorder.is_offered(Sim(model_.content, state, ignored, context_), action.option))
            return false;
    }
    if (runs(top, CommandRole::choose) && answers_in(top.values).size() > model_.slice.answers_tried)
        recorder.give_up("a menu has too many answers to try them all; offer a page at a time", recorder.here());
    recorder.choosing = true;
    return send(action.input);
}

bool ActionRun::answer() {
    if (situation(world()) != Situation::prompt) return false;
    const Frame* asker = recorder.statement();
    const List answers =
        asker != nullptr ? model_.vars.answers_to(model_.content[asker->routine].code[asker->at]) : List{""};
    if (answers.empty()) {
        recorder.give_up("typed text may decide a win; compare it only with constants", recorder.here());
        return true;
    }
    return send(input::Answer{answers[recorder.choose(static_cast<double>(answers.size()), recorder.here())].text()});
}

// A play's moves are known to solve a puzzle only from where the play found it.
bool ActionRun::solve(const AssumedPuzzle& puzzle) {
    if (!puzzle.is_at_hand(world())) return false;
    judged_ = false;
    for (const Input& input : puzzle.inputs) {
        if (World{model_.content, state}.ended() || error) break;
        if (!send(input)) return false;
    }
    const auto was_otherwise = [&](VarId id) {
        const Variable& var = model_.vars[id];
        return var.ref.object != ObjectId::none && is_custom(var.ref.key) &&
               std::ranges::count(recorder.trace.written, id) > 0 &&
               model_.vars.value({model_.content, *puzzle.as_found}, id) != var.values[before_[id]];
    };
    return !puzzle.as_found || std::ranges::none_of(recorder.trace.read, was_otherwise);
}

bool ActionRun::use_screen(const Action& action) {
    const std::optional<Input> input = screen_input(model_, recorder, world(), context_, action);
    if (!input || recorder.trace.no_proof) return false;
    if (send(*input)) return true;
    recorder.distrust("the solver misjudged what this screen allows; please report it",
                      action.screen != ObjectId::none ? model_.content[action.screen].where : SourceLocation{});
    return false;
}

bool ActionRun::take(const Action& action, std::optional<Point> start_point, bool directly) {
    recorder.record_read(Variables::menu);
    recorder.record_write(Variables::menu);
    if (action.settles || before_[Variables::menu] == Variables::unsettled) return action.settles && settle();
    if (std::holds_alternative<input::Choose>(action.input)) return choose(action);
    if (std::holds_alternative<input::Answer>(action.input)) return answer();
    if (action.solves != nullptr) return solve(*action.solves);
    if (action.resumes) return model_.vars.is_pause(before_[Variables::menu]) && send(input::Tick{0});
    if (action.process && start_point) {
        walk_within_patch(*start_point);
        recorder.positions->reached_start_point();
    }
    if (action.process)
        return recorder.interleaving ? recorder.interleaving->wake(*action.process) && send(input::Tick{0}) : wait();
    if (action.when_called && situation({model_.content, state}) == Situation::screen) return use_screen(action);
    if (!state.foreground.frames.empty() || (action.room != ObjectId::none && world().room() != action.room))
        return false;
    if (start_point) walk_within_patch(*start_point);
    if (start_point && recorder.positions) recorder.positions->reached_start_point();
    if (is_screen_input(action.input)) return use_screen(action);
    if (const auto* change = std::get_if<input::SwitchHero>(&action.input); change && !is_other_hero(change->who))
        return false;
    if (const auto* chosen = std::get_if<input::Act>(&action.input)) return act(*chosen, directly);
    return std::holds_alternative<input::WalkTo>(action.input) ? step_out(action.neighbour, directly)
                                                               : send(action.input);
}

std::vector<std::pair<VarId, Value>> ActionRun::results() {
    recorder.check_called_screen();
    if (recorder.interleaving) recorder.interleaving->stopwatch.stop();
    PositionDomain& positions = *recorder.positions;
    const bool settled = error || before_[Variables::menu] == Variables::unsettled || positions.finish();
    if (!settled) {
        recorder.record_write(Variables::menu);
        recorder.trace.doubt = {fmt::format("a win may depend on exactly where {} has been left standing",
                                            model_.content[world().hero()].id),
                                recorder.blame()};
    }
    std::vector<std::pair<VarId, Value>> values;
    for (const VarId id : std::vector(recorder.trace.written)) {
        const Variable& var = model_.vars[id];
        values.emplace_back(id, var.form == Variable::Form::location ? positions.value_of(var.ref.object)
                                : id == Variables::menu && !settled  ? var.values[Variables::unsettled]
                                                                     : model_.vars.value(world(), id));
    }
    return values;
}

}  // namespace dogear::solver

#include "solve/execution/action_run.hpp"

#include <algorithm>

#include "session/play_recorder.hpp"
#include "sim/dialogs.hpp"
#include "sim/interaction/possible_actions.hpp"
#include "sim/pathfinding/walking.hpp"
#include "solve/execution/screen_input.hpp"

namespace dogear::solver {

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

void ActionRun::track_positions() {
    recorder.positions.emplace(model_.floors, model_.vars, recorder, world(), before_);
}

void ActionRun::handle_events(const Events& events) {
    if (events.rolled_back && !error) error = events.errors.back();
    // A background script that matters has already spoilt the proof, and any other would only take time.
    if (!replays_) state.background.clear();
}

void ActionRun::finish() {
    constexpr int most_steps = 100'000;
    constexpr Ticks an_hour = ticks_per_second * 60 * 60;
    Input next = input::Tick{0};
    for (int steps_taken = 0; !recorder.trace.no_proof; ++steps_taken) {
        Events events;
        step(model_.content, state, next, events, context_);
        handle_events(events);
        if (events.requests.empty() && waits_for_player({model_.content, state})) return;
        if (steps_taken == most_steps)
            recorder.give_up("the game may never wait for the player again", recorder.here());
        next = !events.requests.empty() ? Input(input::Stored{true})
               : line_is_held(state)    ? Input(input::Release{})
                                        : Input(input::Tick{an_hour});
    }
}

bool ActionRun::send(const Input& input) {
    const std::string written = replays_ ? step_for({model_.content, state}, input) : "";
    Events events;
    if (is_screen_input(input)) context_.observer = nullptr;  // see screen_input.hpp
    step(model_.content, state, input, events, context_);
    context_.observer = &recorder;
    recorder.choosing = false;
    if (!events.refusal.empty()) return false;
    handle_events(events);
    finish();
    if (!replays_) return true;
    for (const std::int64_t roll : recorder.take_rolls()) steps.push_back(fmt::format("roll {}", roll));
    if (!written.empty()) steps.push_back(written);
    inputs.push_back(input);
    return true;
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
    const Zone& stands = *positions.zone_of(target);
    std::vector<Polygon> parts = stands.parts;
    for (Polygon& part : parts) std::ranges::transform(part, part.begin(), [&](Point p) { return p + offset; });
    const Point from = now.position(now.hero());
    const Footing own = terrain.footing(from);
    std::set<std::size_t> reachable;
    std::optional<Point> cut_off;
    for (const auto& [footing, at] :
         positions.footings(terrain, model_.floors.zone(parts, stands.at + offset), target).found) {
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

bool ActionRun::act(const input::Act& act, bool directly) {
    const World now = world();
    if (!why_not_offered(now, act).empty()) return false;
    try {
        if (needs_hit_test(now, act) && !model_.slice.occlusion.can_hit(now, act.target)) return false;
    } catch (const NoProof& doubt) {
        recorder.give_up(doubt.reason, doubt.where);
    }
    Terrain* terrain = now.hero() == ObjectId::none || directly ? nullptr : model_.floors.terrain(now, now.room());
    if (terrain == nullptr) return click(act);
    const RoutineId answer = response_to(now, act).routine;
    const bool stays =
        act.verb == "look" || act.target == now.hero() || (answer != RoutineId::none && now.content[answer].nowalk);
    const std::optional<Point> goal = stays ? std::nullopt : now.point(act.target, Key::walk_to_point);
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
        return neighbour == 0 && to && send(input::WalkTo{*to});
    }
    Polygon way = terrain.floor.path_to_neighbour(from, *piece, neighbour);
    if (way.empty() || !terrain.piece_at(way.back())) return false;
    if (directly) way = {{std::round(way.back().x), std::round(way.back().y)}};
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
        throw NoProof{"a menu has too many answers to try them all", location_of(model_.content, state.foreground)};
    recorder.choosing = true;
    return send(action.input);
}

bool ActionRun::use_screen(const Action& action) {
    const std::optional<Input> input = screen_input(model_, recorder, world(), context_, action);
    if (!input || recorder.trace.no_proof) return false;
    if (send(*input)) return true;
    recorder.give_up("the solver misjudged what this screen allows; please report it",
                     action.screen != ObjectId::none ? model_.content[action.screen].where : SourceLocation{});
    return false;
}

bool ActionRun::take(const Action& action, std::optional<Point> start_point, bool directly) {
    recorder.record_read(Variables::menu);
    recorder.record_write(Variables::menu);
    if (action.settles || before_[Variables::menu] == Variables::unsettled) return action.settles && settle();
    if (std::holds_alternative<input::Choose>(action.input)) return choose(action);
    if (std::holds_alternative<input::Answer>(action.input)) return send(action.input);
    if (action.when_called && situation({model_.content, state}) == Situation::screen) return use_screen(action);
    if (!state.foreground.frames.empty() || (action.room != ObjectId::none && world().room() != action.room))
        return false;
    if (start_point) walk_within_patch(*start_point);
    if (start_point && recorder.positions) recorder.positions->reached_start_point();
    if (is_screen_input(action.input)) return use_screen(action);
    if (const auto* chosen = std::get_if<input::Act>(&action.input)) return act(*chosen, directly);
    return std::holds_alternative<input::WalkTo>(action.input) ? step_out(action.neighbour, directly)
                                                               : send(action.input);
}

std::vector<std::pair<VarId, Value>> ActionRun::results() {
    recorder.check_called_screen();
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

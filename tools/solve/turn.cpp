#include "solve/turn.hpp"

#include <algorithm>

#include "session/journal.hpp"
#include "sim/dialogs.hpp"
#include "sim/walking.hpp"

namespace dogear::solver {

Turn::Turn(const Model& model, Workbench& bench, State from, const Marks& before, std::span<const std::int64_t> rolls,
           Sets* sets, bool foresees)
    : state(std::move(from)),
      tracer(model, state, before, sets, foresees, rolls),
      model_(model),
      bench_(bench),
      replays_(sets == nullptr) {
    bench_.observer = &tracer;
}

void Turn::absorb(const Events& events) {
    if (events.rolled_back && !error) error = events.errors.back();
    // Those that matter are obstacles to a proof; the rest would only take time.
    if (!replays_) state.background.clear();
}

void Turn::finish() {
    constexpr int most_wakings = 100'000;
    constexpr Ticks an_hour = ticks_per_second * 60 * 60;
    Input next = input::Tick{0};
    for (int wakings = 0; !tracer.trace.obstacle; ++wakings) {
        Events events;
        step(model_.slice.content, state, next, events, bench_);
        absorb(events);
        if (events.requests.empty() && waits_for_player({model_.slice.content, state})) return;
        if (wakings == most_wakings) tracer.block("the game may never wait for the player again", tracer.here());
        next = !events.requests.empty() ? Input(input::Stored{true})
               : line_is_held(state)    ? Input(input::Release{})
                                        : Input(input::Tick{an_hour});
    }
}

bool Turn::send(const Input& input) {
    const std::string written = replays_ ? step_for({model_.slice.content, state}, input) : "";
    Events events;
    step(model_.slice.content, state, input, events, bench_);
    tracer.choosing = false;
    if (!events.refusal.empty()) return false;
    absorb(events);
    finish();
    if (!replays_) return true;
    for (const std::int64_t roll : tracer.take_rolls()) steps.push_back(fmt::format("roll {}", roll));
    if (!written.empty()) steps.push_back(written);
    return true;
}

void Turn::open() { send(state.begun ? Input(input::Tick{0}) : Input(input::Begin{})); }

bool Turn::walk(const Polygon& points) {
    const ObjectId room = world().room();
    return std::ranges::all_of(
        points, [&](Point point) { return !error && world().room() == room && send(input::WalkTo{point}); });
}

void Turn::walk_within_patch(Point to) {
    const World now = world();
    if (situation(now) != Situation::free || now.hero() == ObjectId::none) return;
    const Point from = now.position(now.hero());
    const Floors::Footing start = model_.floors.footing(now, now.room(), from);
    const Floors::Footing end = model_.floors.footing(now, now.room(), to);
    if (start.piece && end.piece && start.floor->same_patch(*start.piece, *end.piece))
        walk(start.floor->way(from, *start.piece, to, *end.piece));
}

bool Turn::act(const input::Act& act, bool directly) {
    const World now = world();
    if (!out_of_reach(now, act.target).empty() || (act.item != ObjectId::none && !out_of_reach(now, act.item).empty()))
        return false;
    if (model_.slice.mapped_rooms.contains(now.room()) && now.hero() != ObjectId::none && !directly) {
        // A player can go round a region that the shortest way would cross.
        model_.floors.of(now, now.room());
        const RoutineId answer = response_to(now, act).routine;
        const bool stays =
            act.verb == "look" || act.target == now.hero() || (answer != RoutineId::none && now.content[answer].nowalk);
        const std::optional<Point> goal = stays ? std::nullopt : now.point(act.target, Key::walk_to_point);
        const Route way = goal ? route(now, bench_, now.hero(), *goal) : Route{};
        if (way.arrives) walk_within_patch(way.path.back());
    }
    return send(act);
}

bool Turn::step_out(std::size_t neighbour, bool directly) {
    const World now = world();
    if (now.hero() == ObjectId::none) return false;
    const Point from = now.position(now.hero());
    const Floors::Footing footing = model_.floors.footing(now, now.room(), from);
    if (!footing.piece) {
        // Someone placed off the ground steps on to it first.
        const Ground* ground = ground_of(now, bench_, now.room(), now.hero());
        const std::optional<Point> to = ground != nullptr ? ground->nearest(from) : footing.floor->nearest_home(from);
        return neighbour == 0 && to && send(input::WalkTo{*to});
    }
    Polygon way = footing.floor->way_out(from, *footing.piece, neighbour);
    if (way.empty()) return false;
    if (directly) way = {{std::round(way.back().x), std::round(way.back().y)}};
    walk(way);
    return true;
}

bool Turn::choose(const Action& action) {
    if (situation(world()) != Situation::menu) return false;
    const Frame& top = state.foreground.frames.back();
    if (runs(top, Inner::start_dialog) != (action.option != ObjectId::none)) return false;
    if (action.option != ObjectId::none) {
        Events ignored;
        if (top.values[dialog_frame::dialog].object() != model_.slice.content[action.option].parent ||
            !tracer.is_offered(Sim(model_.slice.content, state, ignored, bench_), action.option))
            return false;
    }
    tracer.choosing = true;
    return send(action.input);
}

bool Turn::take(const Action& action, bool directly) {
    tracer.pin(Cells::menu);
    tracer.write(Cells::menu);
    if (std::holds_alternative<input::Choose>(action.input)) return choose(action);
    if (std::holds_alternative<input::Answer>(action.input)) return send(action.input);
    if (!state.foreground.frames.empty() || (action.room != ObjectId::none && world().room() != action.room))
        return false;
    if (const auto* chosen = std::get_if<input::Act>(&action.input)) return act(*chosen, directly);
    return std::holds_alternative<input::WalkTo>(action.input) ? step_out(action.neighbour, directly)
                                                               : send(action.input);
}

std::vector<std::pair<CellId, Value>> Turn::results() {
    // A follower who is still on the way counts as there.
    for (const Walk& walk : state.walks) {
        for (const CellId id : model_.cells.of({walk.who, Key::position})) {
            if (model_.cells[id].form == Cell::Form::spot) tracer.write(id);
        }
    }
    std::vector<std::pair<CellId, Value>> values;
    for (const CellId id : tracer.trace.written) values.emplace_back(id, model_.cells.value(world(), id));
    return values;
}

}  // namespace dogear::solver

#include "solve/turn.hpp"

#include <algorithm>

#include "session/journal.hpp"
#include "sim/dialogs.hpp"
#include "sim/possible.hpp"
#include "sim/walking.hpp"

namespace dogear::solver {

Turn::Turn(const Model& model, Workbench& bench, State from, const Marks& before, std::span<const std::int64_t> rolls,
           Sets* sets, bool foresees)
    : state(std::move(from)),
      tracer(model, state, before, sets, foresees, rolls),
      model_(model),
      bench_(bench),
      before_(before),
      replays_(sets == nullptr) {
    bench_.observer = &tracer;
    bench_.skips_hit_test = true;
}

void Turn::follow_whereabouts() { tracer.whereabouts.emplace(model_.floors, model_.cells, tracer, world(), before_); }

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

void Turn::open() {
    if (tracer.whereabouts) tracer.whereabouts->stir();
    // A player who loads a save made on the way somewhere can stop, and can click the same thing again.
    if (situation(world()) == Situation::walking) {
        send(input::WalkTo{world().position(world().hero())});
    } else {
        send(state.begun ? Input(input::Tick{0}) : Input(input::Begin{}));
    }
}

bool Turn::walk(const Polygon& points) {
    const ObjectId room = world().room();
    return std::ranges::all_of(
        points, [&](Point point) { return !error && world().room() == room && send(input::WalkTo{point}); });
}

void Turn::walk_within_patch(Point to) {
    const World now = world();
    const Terrain* terrain = model_.floors.terrain(now, now.room());
    if (terrain == nullptr || situation(now) != Situation::free || now.hero() == ObjectId::none) return;
    const Point from = now.position(now.hero());
    const auto start = terrain->piece_at(from);
    const auto end = terrain->piece_at(to);
    if (start && end && terrain->floor.same_patch(*start, *end)) walk(terrain->floor.way(from, *start, to, *end));
}

// For a target that may be anywhere in a zone. Gives false if the hero must first step into another patch.
bool Turn::approach(Terrain& terrain, ObjectId target, Point goal) {
    Whereabouts& whereabouts = *tracer.whereabouts;
    const World now = world();
    const Point offset = goal - now.position(target);
    const Zone& stands = *whereabouts.zone_of(target);
    std::vector<Polygon> parts = stands.parts;
    for (Polygon& part : parts) std::ranges::transform(part, part.begin(), [&](Point p) { return p + offset; });
    const Point from = now.position(now.hero());
    const Footing own = terrain.footing(from);
    std::set<std::size_t> reachable;
    std::optional<Point> cut_off;
    for (const auto& [footing, at] :
         whereabouts.landings(terrain, model_.floors.zone(parts, stands.at + offset), target).found) {
        if (terrain.island(footing) == terrain.island(own) && terrain.island(own) != Terrain::gone) {
            reachable.insert(footing.patch);
        } else {
            cut_off = at;
        }
    }
    if (reachable.empty()) return true;
    const bool comes_here = reachable.contains(own.patch);
    if (!cut_off && (terrain.borders.empty() || (comes_here && reachable.size() == 1))) {
        const Point end = route(now, bench_, now.hero(), goal).path.back();
        walk_within_patch(end);
        whereabouts.aims_at(end, model_.floors.patches(terrain, reachable));
        return true;
    }
    if (!cut_off && !comes_here) return false;

    // Either the click is answered in this patch, or it finds no way. A walk to another is a step, then a click there.
    tracer.trace.unsure = true;
    tracer.trace.doubt = {
        fmt::format("a win may depend on exactly where {} stands when clicked; remove their walk_to_point",
                    now.content[target].id),
        now.content[target].where};
    const bool answered = comes_here && !own.afloat && (!cut_off || tracer.roll(0, 1, 0) == 0);
    if (!answered && !cut_off) return false;
    const Point imagined = (answered ? from : *cut_off) - offset;
    state.store.exchange(now.content[target].page_of(Key::position), Key::position, imagined);
    whereabouts.imagine_at(target, imagined);
    if (answered) whereabouts.aims_at(from, model_.floors.patches(terrain, {own.patch}));
    return true;
}

// The search assumes that heroes, followers and strollers can be got out of the way. A play has to do so, by walking
// about as each hero in turn until the target shows.
bool Turn::click(const input::Act& act) {
    const World now{model_.slice.content, state};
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
            model_.slice.mapped_rooms.contains(now.room()) ? walk_within_patch(to) : void(walk({to}));
            if (who != player) send(input::SwitchHero{player});
            if (shows()) return send(act);
        }
    }
    return false;
}

bool Turn::act(const input::Act& act, bool directly) {
    const World now = world();
    if (!why_not_offered(now, act).empty()) return false;
    try {
        if (needs_hit_test(now, act) && !model_.slice.cover.can_hit(now, act.target)) return false;
    } catch (const Stuck& doubt) {
        tracer.block(doubt.reason, doubt.where);
    }
    Terrain* terrain = now.hero() == ObjectId::none || directly ? nullptr : model_.floors.terrain(now, now.room());
    if (terrain == nullptr) return click(act);
    const RoutineId answer = response_to(now, act).routine;
    const bool stays =
        act.verb == "look" || act.target == now.hero() || (answer != RoutineId::none && now.content[answer].nowalk);
    const std::optional<Point> goal = stays ? std::nullopt : now.point(act.target, Key::walk_to_point);
    if (!goal) return click(act);
    const Zone* zone = tracer.whereabouts ? tracer.whereabouts->zone_of(act.target) : nullptr;
    if (zone != nullptr && !zone->is_point()) return approach(*terrain, act.target, *goal) && click(act);
    if (const Route way = route(now, bench_, now.hero(), *goal); way.arrives) {
        // A player can go round a region that the shortest way would cross.
        walk_within_patch(way.path.back());
        const Point end = way.path.back();
        const Footing footing = terrain->footing(end);
        if (tracer.whereabouts && footing.afloat) tracer.whereabouts->leaves_the_floor();
        const bool known = model_.slice.matters({act.target, Key::position}) || footing.afloat;
        if (tracer.whereabouts)
            tracer.whereabouts->aims_at(
                end, known ? model_.floors.point(end) : model_.floors.patches(*terrain, {footing.patch}));
    }
    return click(act);
}

bool Turn::step_out(std::size_t neighbour, bool directly) {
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
    Polygon way = terrain.floor.way_out(from, *piece, neighbour);
    if (way.empty() || !terrain.piece_at(way.back())) return false;
    if (directly) way = {{std::round(way.back().x), std::round(way.back().y)}};
    walk(way);
    return true;
}

bool Turn::settle() {
    if (before_[Cells::menu] != Cells::unsettled) return false;
    const World now = world();
    Whereabouts& whereabouts = *tracer.whereabouts;
    const auto& found =
        whereabouts.landings(*model_.floors.terrain(now, now.room()), *whereabouts.zone_of(now.hero()), now.hero())
            .found;
    const auto [footing, at] = *std::next(found.begin(), tracer.roll(0, std::ssize(found) - 1, 0));
    whereabouts.settle(footing, at);
    tracer.trace.unsure = true;
    return true;
}

bool Turn::choose(const Action& action) {
    if (situation(world()) != Situation::menu) return false;
    const Frame& top = state.foreground.frames.back();
    if (runs(top, CommandRole::start_dialog) != (action.option != ObjectId::none)) return false;
    if (action.option != ObjectId::none) {
        Events ignored;
        if (top.values[dialog_frame::dialog].object() != model_.slice.content[action.option].parent ||
            !tracer.is_offered(Sim(model_.slice.content, state, ignored, bench_), action.option))
            return false;
    }
    tracer.choosing = true;
    return send(action.input);
}

bool Turn::take(const Action& action, std::optional<Point> stance, bool directly) {
    tracer.pin(Cells::menu);
    tracer.write(Cells::menu);
    if (action.settles || before_[Cells::menu] == Cells::unsettled) return action.settles && settle();
    if (std::holds_alternative<input::Choose>(action.input)) return choose(action);
    if (std::holds_alternative<input::Answer>(action.input)) return send(action.input);
    if (!state.foreground.frames.empty() || (action.room != ObjectId::none && world().room() != action.room))
        return false;
    if (stance) walk_within_patch(*stance);
    if (stance && tracer.whereabouts) tracer.whereabouts->took_stance();
    if (const auto* chosen = std::get_if<input::Act>(&action.input)) return act(*chosen, directly);
    return std::holds_alternative<input::WalkTo>(action.input) ? step_out(action.neighbour, directly)
                                                               : send(action.input);
}

std::vector<std::pair<CellId, Value>> Turn::results() {
    Whereabouts& whereabouts = *tracer.whereabouts;
    const bool settled = error || before_[Cells::menu] == Cells::unsettled || whereabouts.finish();
    if (!settled) {
        tracer.write(Cells::menu);
        tracer.trace.doubt = {fmt::format("a win may depend on exactly where {} has been left standing",
                                          model_.slice.content[world().hero()].id),
                              tracer.blame()};
    }
    std::vector<std::pair<CellId, Value>> values;
    for (const CellId id : std::vector(tracer.trace.written)) {
        const Cell& cell = model_.cells[id];
        values.emplace_back(id, cell.form == Cell::Form::spot   ? whereabouts.value_of(cell.fact.object)
                                : id == Cells::menu && !settled ? cell.values[Cells::unsettled]
                                                                : model_.cells.value(world(), id));
    }
    return values;
}

}  // namespace dogear::solver

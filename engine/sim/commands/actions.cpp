// The engine's internal commands, which run a click, a walk to a point, region handlers and the start of a game.
#include "sim/commands/table.hpp"
#include "sim/pathfinding/walking.hpp"
#include "sim/staging/facing.hpp"
#include "sim/staging/spacing.hpp"

namespace dogear {
namespace {

void count_click(Sim& sim, const input::Act& act) {
    Key count = Key::times_clicked;
    if (act.verb == "look") count = Key::times_right_clicked;
    if (act.verb == "middle_click") count = Key::times_middle_clicked;
    if (act.verb == "double_click") count = Key::times_double_clicked;
    sim.increment(act.target, count);
}

enum class Approach : std::uint8_t { walking, arrived, cut_off };

// A character may walk off, so the hero looks again four times a second.
Approach keep_walking(Call& call, const Walk& walk) {
    constexpr Ticks glance = 15;
    const bool watches =
        call.given(act_frame::aim) && call.sim.content[call.object(act_frame::target)].kind == Kind::character;
    call.sleep(watches ? std::clamp<Ticks>(arrival_tick(walk) - call.sim.now.tick, 1, glance) : 0, walking_phase);
    return Approach::walking;
}

// Walks the hero to a target's walk_to_point, or as near as possible.
//
// `aim` is where that point was when the walk was planned. The hero follows a target that moves until she is close, or
// until the `deadline` by which she would have reached its first place. She then hails it, so that it waits (see
// `walk`), and makes one last walk, which has no aim.
Approach approach_target(Call& call, Point goal) {
    using namespace act_frame;
    Sim& sim = call.sim;
    const ObjectId hero = sim.hero();
    const ObjectId clicked = call.object(target);
    const Walk* going = call.phase() == walking_phase ? walk_of(sim.now, hero) : nullptr;
    const bool moved = call.given(aim) && call[aim] != Value(goal);
    if (going != nullptr && !moved) return keep_walking(call, *going);
    const bool stopped = going == nullptr && !moved && call[destination] == Value(sim.position(hero));
    if (stopped && !call.given(cut_off)) return Approach::arrived;

    Route way = route(sim, sim.context, hero, goal);
    if (!way.arrives && (stopped || !approaches_unreachable(sim.content))) {
        stop_walk(sim, hero);
        return Approach::cut_off;
    }
    constexpr double there_already = 0.01;
    if (path_length(way.path) > there_already)
        way.path = spaced_path(sim, hero, std::move(way.path), Claim::insists, clicked);
    if (path_length(way.path) <= there_already) {
        stop_walk(sim, hero);
        return way.arrives ? Approach::arrived : Approach::cut_off;
    }
    call[cut_off] = way.arrives ? Value() : Value(true);
    call[destination] = way.path.back();
    get_up(sim, hero);
    start_walk(sim, hero, std::move(way.path));
    const Walk& walk = *walk_of(sim.now, hero);
    if (!call.given(deadline)) call[deadline] = arrival_tick(walk);
    const bool is_close = arrival_tick(walk) - sim.now.tick < ticks_per_second / 2;
    const bool is_last =
        call.given(hailed) || (moved && (going == nullptr || is_close || sim.now.tick >= call[deadline].whole()));
    call[aim] = is_last ? Value() : Value(goal);
    if (is_last && !call.given(hailed)) call[hailed] = sim.now.tick;
    return keep_walking(call, walk);
}

void act(Call& call) {
    enum Phase : std::uint32_t { setting_out, walking = walking_phase, answered };
    using namespace act_frame;
    if (call.phase() == answered) return;
    Sim& sim = call.sim;
    const input::Act act{call[verb].text(), call.object(target), call[item].object()};
    const ObjectId hero = sim.hero();
    const Walk* going = call.phase() == walking ? walk_of(sim.now, hero) : nullptr;
    if (going != nullptr && call.frame.until == 0) return call.wait(walking);
    // A background script may have removed the target or the item while the hero was walking.
    if (!out_of_reach(sim, act.target).empty() ||
        (act.item != ObjectId::none && !out_of_reach(sim, act.item).empty())) {
        if (going != nullptr) keep_walking(call, *going);
        return;
    }

    const Response response = response_to(sim, act);
    const bool nowalk =
        act.verb == "look" || (response.routine != RoutineId::none && sim.content[response.routine].nowalk);
    const Walk* target_walk = walk_of(sim.now, act.target);
    if (target_walk != nullptr && target_walk->reason == Walk::Reason::wandering) stop_walk(sim, act.target);
    const auto goal = nowalk || hero == ObjectId::none || hero == act.target
                          ? std::nullopt
                          : sim.point(act.target, Key::walk_to_point);
    const Approach approach = goal ? approach_target(call, *goal) : Approach::arrived;
    if (approach == Approach::walking) return;
    if (goal && approach == Approach::arrived && !call.given(hailed)) call[hailed] = sim.now.tick;
    if (nowalk) call[target_turned] = true;
    face_target(sim, act);
    count_click(sim, act);
    if (approach == Approach::cut_off) {
        const RoutineId handler = sim.content.event(ObjectId::game, "unreachable");
        if (handler != RoutineId::none) return call.run(handler, answered, {act.target, act.item});
        return call.run(sim.frame(CommandRole::say, {hero, unreachable_reply, List{}, ""}), answered);
    }
    if (response.hands_over && !hand_over(sim, act.item, act.target, sim.quantity(act.item, sim.player()))) {
        sim.events.notices.emplace_back(no_room_notice);
    }
    call.run(response.routine, answered, response.swapped ? List{act.item, act.target} : List{act.target, act.item});
}

void stroll(Call& call) {
    Sim& sim = call.sim;
    const ObjectId hero = sim.hero();
    if (hero == ObjectId::none) return;
    if (call.phase() == 0) {
        Polygon path = route(sim, sim.context, hero, call[0].point()).path;
        if (path_length(path) > 0) {
            path = spaced_path(sim, hero, std::move(path), Claim::yields);
            get_up(sim, hero);
        }
        start_walk(sim, hero, std::move(path));
    }
    if (walk_of(sim.now, hero) != nullptr) call.wait(walking_phase);
}

void cross_regions(Call& call) {
    if (call[0].list().empty()) return;
    const Value crossing = call[0].list()[0];
    call[0].erase(0);
    const ObjectId region = element(crossing, 0).object();
    const bool here = region != ObjectId::none && call.sim.content[region].parent == call.sim.room();
    call.run(here ? call.sim.content.event(region, element(crossing, 1).truth() ? "enter" : "exit") : RoutineId::none,
             1);
}

void begin_game(Call& call) {
    enum Phase : std::uint32_t { starting, entering, begun };
    Sim& sim = call.sim;
    if (call.phase() == starting) {
        // The room is assigned, so that a save stays in it even if an update starts the game in another.
        sim.set(ObjectId::game, Key::room, sim.room());
        if (sim.player() != ObjectId::none) pin_room(sim, sim.player());
        keep_facing(sim);
        return call.run(sim.content.event(ObjectId::game, "new_game"), entering);
    }
    // `on new_game` may have gone to a room already.
    if (call.phase() == begun || sim.get(sim.room(), Key::visited).truth()) return;
    enter_room(sim, sim.room());
    call.run(sim.content.event(sim.room(), "enter"), begun);
}

}  // namespace

CommandTable action_commands() {
    using namespace declare;
    return {
        {.name = "act",
         .parameters = {{"verb", type::text}, {"target", type::object(kinds::target)}, {"item", type::item, optional}},
         .visibility = inner,
         .role = CommandRole::act,
         .reads = {spot_of(second),
                   middle_of(second),
                   {second, {Key::room, Key::clickable, Key::attached_to}},
                   {anyone, {Key::stacks}}},
         .writes = {{second,
                     {Key::times_clicked, Key::times_right_clicked, Key::times_middle_clicked,
                      Key::times_double_clicked}},
                    {third, {Key::stacks}},
                    {player, {Key::position}}},
         .uses = {.ground = true},
         .effect = Effect::walks,
         .waits = Wait::time,
         .last_phase = 2,
         .notes = {{"destination", type::point},
                   {"aim", type::point},
                   {"deadline", type::count},
                   {"hailed", type::count},
                   {"cut_off", type::boolean},
                   {"target_turned", type::boolean}},
         .run = act},
        {.name = "stroll",
         .parameters = {{"where", type::point}},
         .visibility = inner,
         .role = CommandRole::stroll,
         .writes = {{player, {Key::position}}},
         .uses = {.ground = true},
         .effect = Effect::walks,
         .waits = Wait::time,
         .run = stroll},
        {.name = "cross",
         .parameters = {{"crossings", type::list_of(type::any)}},
         .visibility = inner,
         .role = CommandRole::cross,
         .waits = Wait::time,
         .run = cross_regions},
        {.name = "begin",
         .visibility = inner,
         .role = CommandRole::begin,
         .writes = {{game, {Key::room}}, {player, {Key::room}}},
         .effect = Effect::changes_room,
         .waits = Wait::time,
         .last_phase = 2,
         .run = begin_game},
    };
}

}  // namespace dogear

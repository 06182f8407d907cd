// The engine's internal commands, which run a click, a walk to a point, region handlers and the start of a game.
#include "sim/commands/table.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

void count_click(Sim& sim, const input::Act& act) {
    Key count = Key::times_clicked;
    if (act.verb == "look") count = Key::times_right_clicked;
    if (act.verb == "middle_click") count = Key::times_middle_clicked;
    if (act.verb == "double_click") count = Key::times_double_clicked;
    sim.increment(act.target, count);
}

void turn_to_target(Sim& sim, const input::Act& act) {
    const Kind kind = sim.content[act.target].kind;
    if (sim.hero() == ObjectId::none || kind == Kind::item) return;
    if (act.verb == "look" || kind == Kind::character || sim.point(act.target, Key::look_at_point))
        turn_toward(sim, sim.hero(), sim.middle(act.target));
}

void act(Call& call) {
    enum Phase : std::uint32_t { setting_out, walking = walking_phase, answered };
    enum Slot : std::size_t { verb, target, item, destination };
    if (call.phase() == answered) return;
    Sim& sim = call.sim;
    const input::Act act{call[verb].text(), call.object(target), call[item].object()};
    const ObjectId hero = sim.hero();
    if (call.phase() == walking && walk_of(sim.now, hero) != nullptr) return call.wait(walking);
    // A background script may have removed the target or the item while the hero was walking.
    if (!out_of_reach(sim, act.target).empty() || (act.item != ObjectId::none && !out_of_reach(sim, act.item).empty()))
        return;

    const Response response = response_to(sim, act);
    const bool nowalk =
        act.verb == "look" || (response.routine != RoutineId::none && sim.content[response.routine].nowalk);
    const bool arrived =
        call.phase() == walking && hero != ObjectId::none && call[destination] == Value(sim.position(hero));
    bool turns = true;
    const Walk* target_walk = walk_of(sim.now, act.target);
    if (target_walk != nullptr && target_walk->reason == Walk::Reason::wandering) stop_walk(sim, act.target);
    const auto goal = nowalk || arrived || hero == ObjectId::none || hero == act.target
                          ? std::nullopt
                          : sim.point(act.target, Key::walk_to_point);
    if (goal) {
        Route way = route(sim, sim.context, hero, *goal);
        if (!way.arrives) {
            count_click(sim, act);
            return call.run(sim.content.event(ObjectId::game, "unreachable"), answered, {act.target, act.item});
        }
        constexpr double there_already = 0.01;
        if (path_length(way.path) > there_already) {
            call[destination] = way.path.back();
            start_walk(sim, hero, std::move(way.path));
            return call.wait(walking);
        }
        turns = false;
    }
    if (turns) turn_to_target(sim, act);
    count_click(sim, act);
    if (response.hands_over && !hand_over(sim, act.item, act.target, sim.quantity(act.item, sim.player()))) {
        sim.events.notices.emplace_back(no_room_notice);
    }
    call.run(response.routine, answered, response.swapped ? List{act.item, act.target} : List{act.target, act.item});
}

void stroll(Call& call) {
    Sim& sim = call.sim;
    if (sim.hero() == ObjectId::none) return;
    if (call.phase() == 0) start_walk(sim, sim.hero(), route(sim, sim.context, sim.hero(), call[0].point()).path);
    if (walk_of(sim.now, sim.hero()) != nullptr) call.wait(walking_phase);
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
         .reads = {spot_of(second), middle_of(second), {second, {Key::room, Key::clickable}}, {anyone, {Key::stacks}}},
         .writes = {{second,
                     {Key::times_clicked, Key::times_right_clicked, Key::times_middle_clicked,
                      Key::times_double_clicked}},
                    {third, {Key::stacks}},
                    {player, {Key::position}}},
         .uses = {.ground = true},
         .effect = Effect::walks,
         .waits = Wait::time,
         .last_phase = 2,
         .notes = {{"destination", type::point}},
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

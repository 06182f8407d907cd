// Commands that take characters between rooms.
#include <algorithm>

#include "sim/commands/table.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

constexpr Ticks curtain_ticks = 18;
constexpr Ticks dissolve_ticks = 48;

std::optional<Point> arrival_point(const Sim& sim, ObjectId room, const Value& marker) {
    if (marker.is_point() && room != ObjectId::none) return marker.point();
    const ObjectId found = find_marker(sim.content, room, marker);
    return found == ObjectId::none ? std::nullopt : std::optional(sim.position(found));
}

template <std::size_t room>
void check_marker(const Content& content, const List& arguments) {
    find_marker(content, arguments[room].object(), arguments[room + 1]);
}

// How the player is to come into a room. There is no transition behind a curtain that a script has lowered.
std::string transition_into(const Sim& sim, ObjectId room) {
    const Value& own = sim.get(room, Key::transition);
    const Value& style = own.is_none() ? sim.get(ObjectId::game, Key::transition) : own;
    return style.is_none() || sim.get(ObjectId::game, Key::curtain).number() == 1 ? "none" : style.text();
}

// Gives whether there is a transition to wait for.
bool lower_curtain(Sim& sim, ObjectId room) {
    const std::string style = transition_into(sim, room);
    if (style == "none" || style == "dissolve") return false;
    sim.set(ObjectId::game, Key::curtain_style, style);
    start_tween(sim, ObjectId::game, Key::curtain, sim.get(ObjectId::game, Key::curtain), 1, curtain_ticks);
    return true;
}

void leave_for(Sim& sim, ObjectId room) {
    stop_scripts(sim, [](const Script& script) { return script.ends_with_room; });
    drop_carried(sim, carried::room_scripts);
    // Everyone is found where they were left, unless a script that outlasts the room is walking them.
    const auto walked_by_script = [&](ObjectId who) {
        return std::ranges::any_of(sim.now.background, [&](const Script& script) { return walker_of(script) == who; });
    };
    std::erase_if(sim.now.walks, [&](const Walk& walk) { return !walked_by_script(walk.who); });
    sim.set(ObjectId::game, Key::room, room);
    sim.index_characters();
    sim.events.room_changed = true;
}

// Runs `on exit`, the transition, `change` and `on enter`. The command's last value notes if it lowered the curtain.
template <class Change>
void change_room(Call& call, ObjectId room, Change change) {
    enum Phase : std::uint32_t { leaving, closing, changing, arrived };
    Sim& sim = call.sim;
    Value& lowered = call.frame.values.back();
    if (call.phase() == leaving) {
        const bool was_entered =
            sim.get(sim.room(), Key::visited).truth() ||
            !runs(sim.now.foreground.frames.empty() ? call.frame : sim.now.foreground.frames[0], CommandRole::begin);
        return call.run(was_entered ? sim.content.event(sim.room(), "exit") : RoutineId::none, closing);
    }
    if (call.phase() == arrived) return;
    if (call.phase() == closing) lowered = lower_curtain(sim, room);
    if (lowered == Value(true) && is_tweening(sim.now, ObjectId::game, Key::curtain)) return call.wait(changing);
    leave_for(sim, room);
    change();
    enter_room(sim, room);
    if (lowered == Value(true)) start_tween(sim, ObjectId::game, Key::curtain, 1, 0, curtain_ticks);
    if (transition_into(sim, room) == "dissolve") start_tween(sim, ObjectId::game, Key::dissolve, 1, 0, dissolve_ticks);
    call.run(sim.content.event(room, "enter"), arrived);
}

void go_to(Call& call) {
    Sim& sim = call.sim;
    const ObjectId room = call.object(0);
    const std::optional<Point> where = arrival_point(sim, room, call[1]);
    if (call.runner.background) return call.run_in_foreground(call.frame);
    change_room(call, room, [&] {
        if (sim.player() != ObjectId::none) move_character(sim, sim.player(), room, where);
    });
}

void switch_to(Call& call) {
    Sim& sim = call.sim;
    const ObjectId who = call.object(0);
    if (call.runner.background) return call.run_in_foreground(call.frame);
    if (sim.room_of(who) == ObjectId::none) {
        if (call.phase() > 0) return;
        fail("'{}' is in no room; place it first", sim.content[who].id);
    }
    const auto take_over = [&] { sim.set(ObjectId::game, Key::player, who); };
    if (call.phase() == 0 && sim.room_of(who) == sim.room()) return take_over();
    change_room(call, sim.room_of(who), take_over);
}

void place_character(Call& call) {
    if (call.phase() > 0) return;
    Sim& sim = call.sim;
    const ObjectId room = call[1].object();
    const bool elsewhere = room != ObjectId::none && room != sim.room();
    if (elsewhere && call.object(0) == sim.player()) return call.run(sim.frame(CommandRole::go_to, {room, call[2]}), 1);
    if (move_character(sim, call.object(0), room, arrival_point(sim, room, call[2])))
        call.run(sim.frame(CommandRole::go_to, {room, sim.position(call.object(0))}), 1);
}

void reset_properties(Sim& sim, ObjectId id) {
    const Object& object = sim.content[id];
    sim.work.spend(object.pages);
    for (std::uint32_t number = object.first_page; number < object.first_page + object.pages; ++number) {
        const Store::Page* page = sim.now.store.page(number);
        for (const PropertyValue& setting : page == nullptr ? Store::Page() : *page) {
            // An item stays with whoever holds it: that is the character's state.
            if (setting.key != Key::stacks) sim.unset(id, setting.key);
        }
    }
    std::erase_if(sim.now.tweens, [id](const Tween& tween) { return tween.object == id; });
    for (const ObjectId child : object.children) reset_properties(sim, child);
}

void restore_inventory(Sim& sim, ObjectId who) {
    const Value owner = sim.holder(who);
    const auto owned = [&](const Value& stack) { return stack.list()[0] == owner; };
    for (const ObjectId item : sim.content.all(Kind::item)) {
        sim.work.spend(4);
        List stacks = sim.get(item, Key::stacks).list();
        std::erase_if(stacks, owned);
        std::ranges::copy_if(sim.content.default_value(item, Key::stacks).list(), std::back_inserter(stacks), owned);
        if (stacks != sim.get(item, Key::stacks).list()) sim.set(item, Key::stacks, std::move(stacks));
    }
}

void check_reset(const Content& /*content*/, const List& arguments) {
    if (arguments[0].object() == ObjectId::game)
        fail("the game itself cannot be reset; reset its globals, rooms and characters");
}

void reset(Call& call) {
    Sim& sim = call.sim;
    const ObjectId id = call.object(0);
    sim.ground_changed = true;
    drop_carried(sim, sim.content.path(id) + ".");
    if (sim.content[id].kind != Kind::character) return reset_properties(sim, id);
    const Value position = sim.get(id, Key::position);
    stop_walk(sim, id);
    reset_properties(sim, id);
    restore_inventory(sim, id);
    // The player stays in the room on screen; only goto changes that.
    if (id == sim.player() && sim.room_of(id) != sim.room()) {
        sim.set(id, Key::room, sim.room());
        sim.set(id, Key::position, position);
    }
    sim.index_characters();
}

}  // namespace

CommandTable room_commands() {
    using namespace declare;
    const Parameter marker{"marker", type::marker, optional, Names::destination};
    return {
        {.name = "goto",
         .parameters = {{"room", type::room}, marker},
         .visibility = core,
         .role = CommandRole::go_to,
         .reads = {{second, {Key::position}}},
         .writes = {{.of = player, .keys = {Key::room}, .value = 0}},
         .uses = {.ground = true},
         .effect = Effect::changes_room,
         .check = check_marker<0>,
         .waits = Wait::time,
         .last_phase = 3,
         .notes = {{"lowered", type::boolean}},
         .help = "Runs `on exit`, moves the player and any followers, runs `on enter`, then goes on.",
         .example = "goto(kitchen, doorway)",
         .run = go_to},
        {.name = "place",
         .parameters = {{"who", type::character}, {"room", type::or_none(type::room)}, marker},
         .visibility = core,
         .reads = {{third, {Key::position}}},
         .writes = {{.of = first, .keys = {Key::room}, .value = 1}},
         .uses = {.ground = true},
         .effect = Effect::changes_room,
         .check = check_marker<1>,
         .waits = Wait::rarely,
         .help =
             "Puts a character in a room, or with `none` takes it off stage. Placing the player in another room is a "
             "`goto`.",
         .example = "place(popsy, kitchen, doorway)",
         .run = place_character},
        {.name = "switch_to",
         .parameters = {{"who", type::character}},
         .role = CommandRole::switch_to,
         .reads = {{first, {Key::room}}},
         .writes = {{.of = game, .keys = {Key::player}, .value = 0}},
         .effect = Effect::changes_room,
         .fails = Failure::by_state,
         .waits = Wait::time,
         .last_phase = 3,
         .notes = {{"lowered", type::boolean}},
         .help = "Makes a character the player, and goes to its room.",
         .example = "switch_to(popsy)",
         .run = switch_to},
        {.name = "reset",
         .parameters = {{"object", type::object(kinds::all)}},
         .visibility = core,
         .writes = {{.of = first, .change = Change::resets}},
         .uses = {.ground = true},
         .check = check_reset,
         .help =
             "Returns an object and its children to their defaults. The player stays in the current room, and an item "
             "with its holder.",
         .example = "reset(kitchen)",
         .run = reset},
    };
}

}  // namespace dogear

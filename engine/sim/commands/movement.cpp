// Commands for walking and turning.
#include "sim/commands/table.hpp"
#include "sim/pathfinding/walking.hpp"
#include "sim/staging/facing.hpp"
#include "sim/staging/spacing.hpp"

namespace dogear {
namespace {

// Whether a character on a background walk should stand still, because the hero has come to it: while she walks up, and
// then for as long as there is only talk. A walk that began after she hailed it is the handler's own doing.
bool waits_for_hero(const Sim& sim, ObjectId who, std::optional<Ticks> walk_began) {
    const std::vector<Frame>& frames = sim.now.foreground.frames;
    if (frames.empty() || !runs(frames[0], CommandRole::act)) return false;
    const List& action = frames[0].values;
    if (action[act_frame::target] != Value(who) || action[act_frame::hailed].is_none()) return false;
    if (frames[0].at == walking_phase) return true;
    const Situation now = situation(sim);
    const bool talking = runs(frames.back(), CommandRole::say) || now == Situation::menu || now == Situation::prompt;
    return talking && walk_began && *walk_began < action[act_frame::hailed].whole();
}

// A script's walk takes the very point that it names, but never from under the one that it walks to.
Route scripted_route(Call& call, ObjectId who, const Value& place) {
    Sim& sim = call.sim;
    Route way = route(sim, sim.context, who, sim.spot(place));
    const ObjectId other = place.is(Value::Type::object) ? place.object() : ObjectId::none;
    const bool to_someone = other != ObjectId::none && sim.content[other].kind == Kind::character;
    const bool has_point = to_someone && sim.point(other, Key::walk_to_point);
    if (path_length(way.path) > 0)
        way.path = spaced_path(sim, who, std::move(way.path), to_someone && !has_point ? Claim::yields : Claim::insists,
                               has_point ? other : ObjectId::none);
    return way;
}

void walk(Call& call) {
    enum Phase : std::uint32_t { starting, walking, held };
    enum Slot : std::size_t { who, where, destination };  // while held, `destination` is where it stopped
    Sim& sim = call.sim;
    const ObjectId walker = call.object(who);
    const Walk* going = walk_of(sim.now, walker);
    const bool undisturbed =
        call.phase() == held && going == nullptr && call[destination] == Value(sim.position(walker));
    std::optional<Ticks> began;
    if (undisturbed) began = -1;
    if (call.phase() == walking && going != nullptr) began = going->began;
    if (call.runner.background && (began || call.phase() == starting) && waits_for_hero(sim, walker, began)) {
        stop_walk(sim, walker);
        call[destination] = sim.position(walker);
        return call.wait(held);
    }
    if (call.phase() != walking) call[destination] = {};
    if (call.phase() == starting || undisturbed) {
        Route way = scripted_route(call, walker, call[where]);
        if (way.arrives) call[destination] = way.path.back();
        start_walk(sim, walker, std::move(way.path));
        going = walk_of(sim.now, walker);
    }
    if (going != nullptr && going->reason == Walk::Reason::told) return call.wait(walking);
    call.give(call[destination] == Value(sim.position(walker)));
}

void wander(Call& call) {
    enum Phase : std::uint32_t { starting, resting, walking };
    Sim& sim = call.sim;
    if (!call.runner.background) fail("wander never ends, so it must be spawned");
    const ObjectId who = call.object(0);
    Rng& dice = call.runner.script.dice;
    if (call.phase() == walking && walk_of(sim.now, who) != nullptr) return call.wait(walking);
    // A wanderer stands still during a foreground script, which may involve it.
    const bool may_go =
        sim.now.foreground.frames.empty() && walk_of(sim.now, who) == nullptr && sim.room_of(who) == sim.room();
    if (call.phase() == resting && may_go && !call[1].list().empty()) {
        Polygon path = route(sim, sim.context, who, sim.spot(dice.pick(call[1].list()))).path;
        start_walk(sim, who, spaced_path(sim, who, std::move(path), Claim::anywhere_near), Walk::Reason::wandering);
        return call.run(std::nullopt, walking);
    }
    const Ticks pause = to_ticks(call.number_or(2, 3));
    call.sleep(1 + dice.roll(pause / 2, pause + pause / 2), resting);
}

void find_path(Call& call) {
    Sim& sim = call.sim;
    const Point from = sim.spot(call[0]);
    const Point to = sim.spot(call[1]);
    Ground* ground = ground_of(sim, sim.context, sim.room(), sim.player());
    call.give(Value(ground == nullptr ? Polygon{from, to} : ground->shortest(from, to)));
}

void check_way(const Content& content, const List& arguments) {
    try {
        check_type(content, arguments[1].is(Value::Type::text) ? type::facing : type::place, arguments[1]);
    } catch (const Error& error) {
        fail("turn's way {}", error.what());
    }
}

void turn(Call& call) {
    if (call[1].is(Value::Type::text)) return assign(call.sim, call.object(0), Key::facing, call[1]);
    turn_toward(call.sim, call.object(0), call.sim.middle(call[1]));
}

void distance_between(Call& call) { call.give(distance(call.sim.spot(call[0]), call.sim.spot(call[1]))); }

}  // namespace

CommandTable movement_commands() {
    using namespace declare;
    const Parameter who{"who", type::character};
    return {
        {.name = "walk",
         .parameters = {who, {.name = "where", .type = type::place, .names = Names::destination}},
         .visibility = core,
         .role = CommandRole::walk,
         .result = type::boolean,
         .reads = {spot_of(second)},
         .writes = {{first, {Key::position}}},
         .uses = {.ground = true},
         .effect = Effect::walks,
         .waits = Wait::time,
         .last_phase = 2,
         .notes = {{"destination", type::point}},
         .help = "Walks there by the shortest way, or as near as it can. Gives whether it arrived.",
         .example = "walk(player, [300, 260])",
         .run = walk},
        {.name = "wander",
         .parameters = {who,
                        {.name = "places", .type = type::list_of(type::place), .names = Names::destination},
                        {"pause", type::seconds, optional}},
         .reads = {spot_of(second)},
         .writes = {{first, {Key::position}}},
         .uses = {.chance = true, .ground = true},
         .effect = Effect::walks,
         .fails = Failure::in_foreground,
         .waits = Wait::time,
         .last_phase = 2,
         .help =
             "Strolls among the places for ever, resting about `pause` seconds (3) at each, and while the player is "
             "busy.",
         .example = "spawn wander(popsy, [[100, 300], [500, 300]], 2)",
         .run = wander},
        {.name = "turn",
         .parameters = {who, {.name = "way", .type = type::any, .names = Names::direction}},
         .reads = {middle_of(second)},
         .writes = {{first, {Key::facing}}},
         .check = check_way,
         .help = R"(Turns a character toward a place, or a way such as "left".)",
         .example = R"(turn(player, "left"))",
         .run = turn},
        {.name = "is_walking",
         .parameters = {who},
         .result = type::boolean,
         .uses = {.clock = true},
         .help = "Whether it is on its way somewhere.",
         .example = "let busy = is_walking(popsy)",
         .run = [](Call& call) { call.give(walk_of(call.sim.now, call.object(0)) != nullptr); }},
        {.name = "stop_walking",
         .parameters = {who},
         .writes = {{first, {Key::position}}},
         .uses = {.ground = true},
         .help = "Stops it where it is. A `walk` that was waiting for it gives false.",
         .example = "stop_walking(popsy)",
         .run = [](Call& call) { stop_walk(call.sim, call.object(0)); }},
        {.name = "find_path",
         .parameters = {{"from", type::place}, {"to", type::place}},
         .visibility = core,
         .result = type::list_of(type::point),
         .reads = {spot_of(first), spot_of(second)},
         .uses = {.ground = true},
         .help = "The shortest way over this room's ground, with both ends; [] if there is none, or an end is off the "
                 "ground.",
         .example = "let way = find_path(player.position, [300, 260])",
         .run = find_path},
        {.name = "distance",
         .parameters = {{"from", type::place}, {"to", type::place}},
         .result = type::number,
         .reads = {spot_of(first), spot_of(second)},
         .help = "The straight distance between two places.",
         .example = "let far = distance(player, popsy) > 200",
         .run = distance_between},
    };
}

}  // namespace dogear

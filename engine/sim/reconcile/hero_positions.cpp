// Keeps the heroes, and those who follow them, on ground from which they can get back to where they came in.
//
// A save records the landmarks that each could walk to: the room's markers and the character's own starting place, or
// failing those the room's walk-to points. So a hero whom a script has put on an island is left there.
#include "sim/pathfinding/walking.hpp"
#include "sim/reconcile/rules.hpp"

namespace dogear {
namespace {

bool travels_with_player(const World& world, ObjectId who) {
    const ObjectId room = world.room_of(who);
    if (room == ObjectId::none || !world.get(room, Key::hero).truth()) return false;
    const ObjectId leader = world.leader_of(who);
    return is_controllable(world, who) || (leader != ObjectId::none && is_controllable(world, leader));
}

// The piece of ground on which a walk from or to this point would be.
std::optional<int> island_near(const Ground& ground, Point point) {
    const std::optional<Point> nearest = ground.nearest(point);
    return nearest ? ground.island(*nearest) : std::nullopt;
}

bool is_on_ground(const Ground& ground, Point point) {
    constexpr double rounding = 0.5;
    const std::optional<Point> nearest = ground.nearest(point);
    return nearest && distance(*nearest, point) < rounding;
}

// A character is its own landmark, for the place at which it starts. Nothing if this is no landmark of its room.
std::optional<Point> landmark_point(const World& world, ObjectId who, const Value& landmark) {
    if (!landmark.is(Value::Type::object)) return std::nullopt;
    const ObjectId id = landmark.object();
    if (id == who && world.content.default_value(who, Key::room).object() == world.room_of(who))
        return world.content.default_value(who, Key::position).point();
    if (world.content[id].parent != world.room_of(who)) return std::nullopt;
    return world.content[id].kind == Kind::marker ? world.position(id) : world.point(id, Key::walk_to_point);
}

// The landmarks that the character can walk to. In a room with no ground, that is all of them.
List joined_landmarks(const World& world, const Ground* ground, ObjectId who) {
    const std::optional<int> own = ground == nullptr ? std::nullopt : island_near(*ground, world.position(who));
    List joined;
    const auto offer = [&](ObjectId landmark) {
        const std::optional<Point> point = landmark_point(world, who, landmark);
        if (point && (ground == nullptr || (own && island_near(*ground, *point) == own))) joined.emplace_back(landmark);
    };
    const std::vector<ObjectId>& children = world.content[world.room_of(who)].children;
    offer(who);
    for (const ObjectId child : children) {
        if (world.content[child].kind == Kind::marker) offer(child);
    }
    if (joined.empty()) std::ranges::for_each(children, offer);
    return joined;
}

// Where the character may have come in: the markers of this room that the previous room's script goes to.
List entrances_of(const World& world, ObjectId who) {
    const Content& content = world.content;
    const ObjectId room = world.room_of(who);
    const ObjectId previous = world.get(who, Key::previous_room).object();
    if (previous == ObjectId::none) return {who};
    List markers;
    for (const Routine& routine : content.routines) {
        if (routine.owner != previous) continue;
        for (const Instruction& instruction : routine.code) {
            const Expr& call = instruction.value;
            if (call.op != Expr::Op::command || content.commands[call.index].role != CommandRole::go_to ||
                call.operands[0].value != Value(room)) {
                continue;
            }
            const Value marker = call.operands.size() > 1 ? call.operands[1].value : Value(who);
            markers.push_back(marker.is(Value::Type::text) ? content.child(room, Kind::marker, marker.text()) : marker);
        }
    }
    return markers;
}

// `footing` is what the save recorded, [character, whether it stood on ground, landmarks], or null.
// Its landmarks are none if the ground was in one piece, so that all of them could be reached.
void find_footing(Reconciler& load, ObjectId who, const List* footing) {
    Sim& sim = load.sim;
    const Point at = sim.position(who);
    const Ground* ground = ground_of(sim, sim.context, sim.room_of(who), who);
    if (ground == nullptr || !ground->nearest(at) || is_tweening(sim.now, who, Key::position)) return;
    const bool on_ground = is_on_ground(*ground, at);
    // With no record, only standing off the ground suggests that the ground has changed.
    if (footing == nullptr && on_ground) return;

    const Value reachable = footing == nullptr ? Value() : (*footing)[2];
    List landmarks = entrances_of(sim, who);
    std::erase_if(landmarks, [&](const Value& one) {
        return !landmark_point(sim, who, one) ||
               (!reachable.is_none() && std::ranges::count(reachable.list(), one) == 0);
    });
    if (landmarks.empty() && footing != nullptr)
        landmarks = reachable.is_none() ? joined_landmarks(sim, nullptr, who) : reachable.list();
    std::optional<Point> joined;  // the nearest point from which one of them can be reached
    for (const Value& landmark : landmarks) {
        const std::optional<Point> point = landmark_point(sim, who, landmark);
        const std::optional<Point> near = point ? ground->nearest(at, island_near(*ground, *point)) : std::nullopt;
        if (near && (!joined || distance(*near, at) < distance(*joined, at))) joined = near;
    }
    const bool cut_off = joined && ground->island(*joined) != island_near(*ground, at);
    const bool lost_ground = footing != nullptr && (*footing)[1].truth() && !on_ground;
    if (!cut_off && !lost_ground) return;

    const Point safe = cut_off ? *joined : ground->nearest(at).value_or(at);
    sim.set(who, Key::position, safe);
    pin_room(sim, who);
    load.report("{} moved from [{:.0f}, {:.0f}] to [{:.0f}, {:.0f}], because {}", sim.content.path(who, Key::position),
                at.x, at.y, safe.x, safe.y,
                cut_off ? "that place is now cut off from the way in" : "that place is no longer on the ground");
}

}  // namespace

void record_footing(const World& world, SimContext& context, Record& facts) {
    List all;
    for (const ObjectId who : world.content.all(Kind::character)) {
        if (!travels_with_player(world, who)) continue;
        const Ground* ground = ground_of(world, context, world.room_of(who), who);
        const bool in_one_piece = ground == nullptr || ground->islands() == 1;
        all.emplace_back(List{who, ground == nullptr || is_on_ground(*ground, world.position(who)),
                              in_one_piece ? Value() : Value(joined_landmarks(world, ground, who))});
    }
    facts["footing"].value = std::move(all);
}

void reconcile_footing(Reconciler& load) {
    const Sim& sim = load.sim;
    const Value* recorded = load.recorded("footing");
    const List all = recorded == nullptr ? List() : recorded->list();
    for (const ObjectId who : sim.content.all(Kind::character)) {
        const bool placed_by_files = sim.assigned(who, Key::position) == nullptr &&
                                     sim.content.default_value(who, Key::room).object() == sim.room_of(who);
        if (placed_by_files || !travels_with_player(sim, who)) continue;
        const auto own = std::ranges::find_if(
            all, [&](const Value& entry) { return entry.list().size() == 3 && entry.list()[0] == Value(who); });
        find_footing(load, who, own == all.end() ? nullptr : &own->list());
    }
}

}  // namespace dogear

#include "sim/staging/facing.hpp"

#include "sim/interaction/picking.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

// The frame of the action that is being answered, if its target is this object.
Frame* action_on(Sim& sim, ObjectId target) {
    std::vector<Frame>& frames = sim.now.foreground.frames;
    const bool answered = !frames.empty() && runs(frames[0], CommandRole::act) && frames[0].at > walking_phase;
    return answered && frames[0].values[act_frame::target] == Value(target) ? frames.data() : nullptr;
}

// Someone beside a lamp post looks at its foot, not up at its middle. Someone in a doorway at the side of the room
// looks out of it.
Point nearest_part(const World& world, ObjectId target, Point from) {
    const Box box = hit_shape(world, target).box;
    if (!box.contains(from))
        return {std::clamp(from.x, box.low.x, box.high.x), std::clamp(from.y, box.low.y, box.high.y)};
    const bool upright = box.high.y - box.low.y > box.high.x - box.low.x;
    if (upright && box.low.x <= 0) return from - Point{1, 0};
    if (upright && box.high.x >= world.get(world.room(), Key::size).point().x) return from + Point{1, 0};
    return box.centre();
}

Box ground_bounds(const World& world, ObjectId room) {
    Polygon corners;
    for (const ObjectId child : world.content[room].children) {
        if (world.content[child].kind == Kind::walkable_area && world.get(child, Key::enabled).truth())
            std::ranges::copy(world.polygon(child, Key::polygon), std::back_inserter(corners));
    }
    return corners.empty() ? Box{{}, world.get(room, Key::size).point()} : bounds(corners);
}

}  // namespace

void face_along(Sim& sim, ObjectId who, Point way) {
    if (way == Point{}) return;
    const bool diagonals = sim.get(who, Key::facings).number() >= 8;
    const double share = diagonals ? 0.4142 : 1;  // tan 22.5°
    const bool across = std::abs(way.x) >= share * std::abs(way.y);
    const bool along = diagonals ? std::abs(way.y) >= share * std::abs(way.x) : !across;
    std::string facing = along ? (way.y < 0 ? "up" : "down") : "";
    if (across) facing.append(along ? "_" : "").append(way.x < 0 ? "left" : "right");
    const Value* assigned = sim.assigned(who, Key::facing);
    if (assigned == nullptr || assigned->text() != facing) sim.set(who, Key::facing, std::move(facing));
}

void turn_toward(Sim& sim, ObjectId who, Point where) {
    note_turn(sim, who);
    face_along(sim, who, where - sim.position(who));
}

void keep_facing(Sim& sim) {
    for (const ObjectId who : sim.now.linked) {
        const ObjectId other = sim.get(who, Key::face).object();
        if (other == ObjectId::none || sim.room_of(other) != sim.room_of(who) || walk_of(sim.now, who) != nullptr)
            continue;
        face_along(sim, who, sim.position(other) - sim.position(who));
    }
}

void note_turn(Sim& sim, ObjectId who) {
    if (Frame* action = action_on(sim, who)) action->values[act_frame::target_turned] = true;
    const World world = sim.unobserved();
    if (world.content.sheet(world.get(who, Key::picture).text()) == nullptr ||
        world.get(who, Key::turned_at) == Value(sim.now.tick))
        return;
    sim.set(who, Key::turned_from, world.get(who, Key::facing));
    sim.set(who, Key::turned_at, sim.now.tick);
}

void face_target(Sim& sim, const input::Act& act) {
    const World world = sim.unobserved();
    const ObjectId hero = world.hero();
    const Kind kind = world.content[act.target].kind;
    if (hero == ObjectId::none || kind == Kind::item) return;
    const Point from = world.position(hero);
    const bool plain = act.verb == "look" || kind == Kind::character || world.point(act.target, Key::look_at_point);
    if (!plain && !world.get(hero, Key::auto_turn).truth()) return;
    note_turn(sim, hero);
    face_along(sim, hero, (plain ? world.middle(act.target) : nearest_part(world, act.target, from)) - from);
}

void face_into_room(Sim& sim, ObjectId who) {
    const World world = sim.unobserved();
    if (!world.get(who, Key::auto_turn).truth()) return;
    const Box ground = ground_bounds(world, world.room_of(who));
    const Point inward = ground.centre() - world.position(who);
    const Point size = ground.high - ground.low;
    const bool at_a_side = std::abs(inward.x) > 0.3 * size.x;
    const bool at_the_front = inward.y < -0.35 * size.y;
    face_along(sim, who, at_a_side ? Point{inward.x, 0} : Point{0, at_the_front ? -1.0 : 1.0});
    if (world.assigned(who, Key::turned_at) != nullptr) sim.unset(who, Key::turned_at);
}

void face_listener(Sim& sim, ObjectId speaker) {
    const Frame* action = speaker == ObjectId::none ? nullptr : action_on(sim, speaker);
    if (action == nullptr || !action->values[act_frame::target_turned].is_none() ||
        sim.content[speaker].kind != Kind::character)
        return;
    const World world = sim.unobserved();
    const ObjectId hero = world.hero();
    const bool occupied = walk_of(sim.now, speaker) != nullptr || !world.get(speaker, Key::face).is_none() ||
                          !world.get(speaker, Key::animation).text().empty() ||
                          world.get(speaker, Key::gesture_ends).whole() > sim.now.tick;
    if (hero == ObjectId::none || occupied || world.room_of(speaker) != world.room() ||
        !world.get(speaker, Key::auto_turn).truth())
        return;
    note_turn(sim, speaker);
    face_along(sim, speaker, world.position(hero) - world.position(speaker));
}

}  // namespace dogear

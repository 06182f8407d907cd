// Type checks and side effects for when a script sets a built-in property.
#include "sim/pathfinding/walking.hpp"
#include "sim/staging/facing.hpp"

namespace dogear {
namespace {

bool shapes_ground(const Sim& sim, ObjectId id, Key key) {
    const Kind kind = sim.content[id].kind;
    if (kind == Kind::walkable_area) return key == Key::enabled || has_trait(key, trait::shapes_ground);
    if (key == Key::obstacle || key == Key::speed || key == Key::speed_follows_scale) return true;
    return (key == Key::position || key == Key::visible) && among(kind, kinds::drawn) &&
           !sim.get(id, Key::obstacle).list().empty();
}

void assign_room(Sim& sim, ObjectId who, ObjectId room) {
    if (who == sim.player() && room != ObjectId::none && room != sim.room())
        fail("use goto() to move the player to another room");
    if (move_character(sim, who, room, std::nullopt))
        fail("the player follows this character, so move it with place()");
}

// Keeps the game's list of attached props, through which one is found when its holder takes it out of its room.
void note_attachment(Sim& sim, ObjectId prop, ObjectId holder) {
    const World world = sim.unobserved();
    List attached = world.get(ObjectId::game, Key::attachments).list();
    std::erase(attached, Value(prop));
    if (holder != ObjectId::none) attached.emplace_back(prop);
    sim.work.spend(attached.size());
    sim.set(ObjectId::game, Key::attachments, std::move(attached));
}

}  // namespace

void Sim::refuse_write(ObjectId id, Key key) const {
    fail("the interface cannot change {}, which is part of the game; use a screen in game/screens, or press_key()",
         content.path(id, key));
}

void end_gesture(Sim& sim, ObjectId id) {
    if (sim.unobserved().get(id, Key::gesture_ends).whole() > sim.now.tick)
        sim.set(id, Key::gesture_ends, sim.now.tick);
}

void assign(Sim& sim, ObjectId id, Key key, Value value) {
    const Property& row = property(key);
    if (!row.assignable(sim.content[id].kind)) fail("{} cannot be assigned. {}", sim.content.path(id, key), row.help);
    if (row.type.form == Type::Form::point && value.is(Value::Type::object) &&
        sim.content[value.object()].kind == Kind::marker) {
        value = sim.position(value.object());
    }
    try {
        check_type(sim.content, row.type, value);
        check_polygon_size(row.type, value);
    } catch (const Error& error) {
        fail("{} {}", sim.content.path(id, key), error.what());
    }
    if (key == Key::room) return assign_room(sim, id, value.object());
    if (key == Key::position && sim.content[id].kind == Kind::character) {
        stop_walk(sim, id);
        pin_room(sim, id);
    }
    if (key == Key::animation && sim.get(id, key) != value) sim.set(id, Key::animation_began, sim.now.tick);
    if (key == Key::animation && sim.unobserved().get(id, Key::gesture_ends).whole() == last_tick) end_gesture(sim, id);
    if (key == Key::facing) note_turn(sim, id);
    if (key == Key::attached_to) note_attachment(sim, id, value.object());
    if (key == Key::emitting && sim.get(id, key) != value) note_tick(sim, id, Key::emitting_changed);
    stop_tween(sim, id, key);
    sim.set(id, key, std::move(value));

    if (shapes_ground(sim, id, key)) sim.ground_changed = true;
    if (key == Key::follow || key == Key::face) sim.index_characters();
    if (key == Key::follow) follow_leader(sim, id);
    if (key == Key::face || (key == Key::position && sim.content[id].kind == Kind::character)) keep_facing(sim);
    if (id == sim.room() && key == Key::ambience) play_ambience(sim, sim.get(id, key));
}

}  // namespace dogear

// Moves characters between rooms, and sets up the room that the player enters.
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

// A little behind the leader, on ground from which the leader can be reached.
Point beside(Sim& sim, ObjectId leader, ObjectId follower) {
    const double back = sim.get(leader, Key::facing).text().ends_with("left") ? 1 : -1;
    const Point gap{back * sim.get(follower, Key::follow_distance).number(), 0};
    const Point at = sim.position(leader);
    const Point behind = route(sim, sim.context, leader, at + gap).path.back();
    const Point ahead = route(sim, sim.context, leader, at - gap).path.back();
    return distance(behind, at) * 2 >= distance(ahead, at) ? behind : ahead;
}

bool move_with_followers(Sim& sim, ObjectId who, ObjectId room, std::optional<Point> where, bool is_follower) {
    const ObjectId before = sim.room_of(who);
    erase_walk(sim.now, who);
    stop_tween(sim, who, Key::position);
    if (room != before) sim.set(who, Key::previous_room, before);
    sim.set(who, Key::room, room);
    const bool changes_room = room != before && room != ObjectId::none;
    if (!where && changes_room && sim.content.default_value(who, Key::room).object() == room)
        where = sim.content.default_value(who, Key::position).point();
    const Ground* ground = !where && changes_room ? ground_of(sim, sim.context, room, who) : nullptr;
    if (sim.observer != nullptr) {
        using enum Observer::Arrival;
        sim.observer->arrives(who, is_follower         ? beside_its_leader
                                   : where             ? at_a_point
                                   : ground != nullptr ? on_nearest_ground
                                                       : as_it_stood);
    }
    if (ground != nullptr) where = ground->nearest(sim.position(who));
    // The position is assigned even if unchanged, so that an update cannot replace it with one meant for another room.
    sim.set(who, Key::position, where.value_or(sim.position(who)));

    bool takes_player = false;
    for (const ObjectId follower : sim.now.linked) {
        if (sim.leader_of(follower) != who || !changes_room || sim.room_of(follower) == ObjectId::none) continue;
        if (follower == sim.player() && room != sim.room()) {
            takes_player = true;
        } else if (sim.room_of(follower) != room) {
            takes_player = move_with_followers(sim, follower, room, beside(sim, who, follower), true) || takes_player;
        }
    }
    return takes_player;
}

}  // namespace

bool move_character(Sim& sim, ObjectId who, ObjectId room, std::optional<Point> where) {
    const bool takes_player = move_with_followers(sim, who, room, where, false);
    sim.index_characters();
    follow_leader(sim, who);
    keep_facing(sim);
    return takes_player;
}

void enter_room(Sim& sim, ObjectId room) {
    for (const Key key : sim.content[room].visit_keys) sim.unset(room, key);
    note_revisit(sim, room);
    sim.increment(room, Key::visited_times);
    sim.set(room, Key::visited_first_time, !sim.get(room, Key::visited).truth());
    sim.set(room, Key::visited, true);

    const Value music = sim.get(room, Key::music);
    if (!music.text().empty()) play_music(sim, music, 1, true);
    if (sim.get(room, Key::ambience) != sim.get(ObjectId::game, Key::playing_ambience)) {
        sim.set(ObjectId::game, Key::playing_ambience, sim.get(room, Key::ambience));
    }
    for (const Key key : {Key::camera, Key::camera_follows, Key::zoom, Key::shake}) {
        stop_tween(sim, ObjectId::game, key);
        sim.unset(ObjectId::game, key);
    }
}

void play_music(Sim& sim, const Value& path, double fade, bool loops) {
    const bool goes_on = sim.get(ObjectId::game, Key::music_loops).truth() && loops;
    if (goes_on && sim.get(ObjectId::game, Key::playing_music) == path) return;
    sim.set(ObjectId::game, Key::playing_music, path);
    sim.set(ObjectId::game, Key::music_began, sim.now.tick);
    sim.set(ObjectId::game, Key::music_fade, fade);
    sim.set(ObjectId::game, Key::music_loops, loops);
}

}  // namespace dogear

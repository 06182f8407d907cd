// Moves characters between rooms, and sets up the room that the player enters.
#include "sim/pathfinding/walking.hpp"
#include "sim/staging/facing.hpp"
#include "sim/staging/spacing.hpp"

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

void note_departure(Sim& sim, ObjectId hero, ObjectId room) {
    const World world = sim.unobserved();
    if (room == ObjectId::none || !world.get(room, Key::hero).truth()) return;
    List places = world.get(room, Key::left_at).list();
    std::erase_if(places, [&](const Value& place) {
        return place.is(Value::Type::list) && std::ranges::count(place.list(), Value(hero)) > 0;
    });
    places.emplace_back(List{hero, world.position(hero)});
    sim.set(room, Key::left_at, std::move(places));
}

std::optional<Point> place_of_departure(const World& world, ObjectId hero, ObjectId room) {
    for (const Value& place : world.get(room, Key::left_at).list()) {
        const bool well_formed = place.is(Value::Type::list) && place.list().size() == 2 && place.list()[1].is_point();
        if (well_formed && place.list()[0] == Value(hero)) return place.list()[1].point();
    }
    return std::nullopt;
}

// Where someone comes into a room when no place is given.
struct Landing {
    Point at;
    Observer::Arrival how = Observer::Arrival::as_it_stood;
    bool turns = true;  // to face into the room
};

// It is called while the character is still in the old room.
Landing unmarked_landing(Sim& sim, ObjectId who, ObjectId room) {
    using enum Observer::Arrival;
    const bool is_player = who == sim.player();
    const ObjectId from = sim.room_of(who);
    Landing landing{sim.position(who)};
    // A close-up or map does not move the hero, who comes back from it as if she had never left.
    if (is_player && !sim.get(room, Key::hero).truth()) return {landing.at, as_it_stood, false};
    if (is_player && from != ObjectId::none && !sim.get(from, Key::hero).truth() &&
        sim.get(who, Key::previous_room) == Value(room)) {
        landing.turns = false;
    } else {
        const bool returns = is_player && sim.unobserved().get(room, Key::visited).truth();
        // An observer is told that this is a first visit only where that decides which ground she can reach.
        const Ground* ground = is_player && sim.observer != nullptr ? ground_of(sim, sim.context, room, who) : nullptr;
        const bool is_vague =
            ground != nullptr && ground->islands() > 1 ? sim.get(room, Key::visited).truth() : is_player;
        const std::optional<Point> left = returns ? place_of_departure(sim.unobserved(), who, room) : std::nullopt;
        if (!left && sim.content.default_value(who, Key::room).object() == room)
            return {sim.content.default_value(who, Key::position).point(),
                    is_vague ? perhaps_where_it_left : at_a_point, false};
        landing = {left.value_or(landing.at), is_vague ? perhaps_where_it_left : as_it_stood};
    }
    if (const Ground* ground = ground_of(sim, sim.context, room, who)) {
        landing.at = ground->nearest(landing.at).value_or(landing.at);
        if (landing.how == as_it_stood) landing.how = on_nearest_ground;
    }
    return landing;
}

// Adds everyone who is moved to `moved`, leaders first.
bool move_with_followers(Sim& sim, ObjectId who, ObjectId room, std::optional<Point> where,
                         std::vector<ObjectId>& moved) {
    using enum Observer::Arrival;
    const ObjectId before = sim.room_of(who);
    const bool changes_room = room != before && room != ObjectId::none;
    const Landing landing = where          ? Landing{*where, moved.empty() ? at_a_point : beside_its_leader}
                            : changes_room ? unmarked_landing(sim, who, room)
                                           : Landing{sim.position(who)};
    moved.push_back(who);
    erase_walk(sim.now, who);
    stop_tween(sim, who, Key::position);
    if (room != before && who == sim.player()) note_departure(sim, who, before);
    if (room != before) sim.set(who, Key::previous_room, before);
    sim.set(who, Key::room, room);
    if (sim.observer != nullptr) sim.observer->arrives(who, landing.how);
    // The position is assigned even if unchanged, so that an update cannot replace it with one meant for another room.
    sim.set(who, Key::position, landing.at);
    if (changes_room && landing.turns) face_into_room(sim, who);

    bool takes_player = false;
    for (const ObjectId follower : sim.now.linked) {
        if (sim.leader_of(follower) != who || !changes_room || sim.room_of(follower) == ObjectId::none) continue;
        if (follower == sim.player() && room != sim.room()) {
            takes_player = true;
        } else if (sim.room_of(follower) != room) {
            takes_player = move_with_followers(sim, follower, room, beside(sim, who, follower), moved) || takes_player;
        }
    }
    return takes_player;
}

}  // namespace

bool move_character(Sim& sim, ObjectId who, ObjectId room, std::optional<Point> where) {
    const bool unseen = room != sim.room() || (who == sim.player() && sim.room_of(who) != room);
    std::vector<ObjectId> moved;
    const bool takes_player = move_with_followers(sim, who, room, where, moved);
    sim.index_characters();
    for (const ObjectId one : moved) make_room(sim, one, unseen && one == who);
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
        play_ambience(sim, sim.get(room, Key::ambience));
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

void play_ambience(Sim& sim, const Value& path, const Value& fade) {
    sim.set(ObjectId::game, Key::playing_ambience, path);
    if (!fade.is_none()) return sim.set(ObjectId::game, Key::ambience_fade, fade);
    if (sim.assigned(ObjectId::game, Key::ambience_fade) != nullptr) sim.unset(ObjectId::game, Key::ambience_fade);
}

}  // namespace dogear

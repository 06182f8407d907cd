// Finds the rooms in which it matters where the player stands: those with active regions, or whose ground may split.
#include <algorithm>

#include "sim/pathfinding/walking.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {

bool Slice::is_active_region(ObjectId region) const {
    const auto acts = [this](const Handler& one) { return is_significant(one.routine); };
    return content[region].kind == Kind::region && std::ranges::any_of(content[region].handlers, acts);
}

bool Slice::has_obstacle(ObjectId id) const {
    return among(content[id].kind, kinds::drawn) &&
           (is_written({id, Key::obstacle}) || !World{content, start_}.get(id, Key::obstacle).list().empty());
}

bool Slice::is_obstacle(ObjectId id) const { return has_obstacle(id) && flow.heroes() != std::vector{id}; }

std::vector<PropertyRef> Slice::ground_properties(ObjectId id) const {
    const Kind kind = content[id].kind;
    std::vector<PropertyRef> found;
    for (const Key key : keys_with(trait::shapes_ground | trait::switches_ground)) {
        // An area is switched by `enabled`, and counts whether or not it is shown.
        const bool only_shows = key == Key::visible && among(kind, kinds::area);
        if (property(key).belongs_to(kind) && !only_shows) found.push_back({id, key});
    }
    return found;
}

bool Slice::has_ground(ObjectId room) const {
    return std::ranges::any_of(content[room].children,
                               [this](ObjectId id) { return content[id].kind == Kind::walkable_area; });
}

bool Slice::may_be_in(ObjectId who, ObjectId room) const {
    return is_in_party(flow, who) || is_written({who, Key::room}) || World{content, start_}.room_of(who) == room;
}

bool Slice::ground_may_split(ObjectId room) const {
    const World world{content, start_};
    SimContext context;
    const Ground* ground = ground_of(world, context, room, world.player());
    if (ground == nullptr) return false;
    for (const ObjectId child : content[room].children) {
        if (content[child].kind != Kind::walkable_area && !is_obstacle(child)) continue;
        if (std::ranges::any_of(ground_properties(child), [this](PropertyRef ref) { return is_written(ref); }))
            return true;
    }
    const auto blocks = [&](ObjectId who) { return is_obstacle(who) && may_be_in(who, room); };
    return ground->islands() != 1 || std::ranges::any_of(content.all(Kind::character), blocks);
}

void Slice::find_tracked_rooms(const Budget& budget) {
    const std::vector<ObjectId>& rooms = content.all(Kind::room);
    for (const ObjectId room : rooms) {
        if (divided_rooms_.contains(room)) continue;
        const auto is_active = [this](ObjectId child) { return is_active_region(child); };
        if (std::ranges::any_of(content[room].children, is_active) || ground_may_split(room))
            divided_rooms_.insert(room);
        budget.check_time();
    }
    tracked_rooms.insert(divided_rooms_.begin(), divided_rooms_.end());
    // Where the player arrives with no marker depends on where they stood before, so then every room is tracked.
    const auto enters_tracked_room = [this](const Clause& clause) {
        return std::ranges::any_of(clause.enters_unmarked, [this](ObjectId id) { return tracked_rooms.contains(id); });
    };
    if (std::ranges::any_of(clauses.all, enters_tracked_room)) tracked_rooms.insert(rooms.begin(), rooms.end());
    const auto is_close_up = [this](ObjectId room) { return flow.of({room, Key::hero}).known != Values{true}; };
    for (const Clause& clause : clauses.all) {
        if (!enters_tracked_room(clause)) continue;
        for (const ObjectId room : clause.enters_unmarked) {
            if (divided_rooms_.contains(room) && ground_may_split(room)) want({room, Key::visited});
        }
        for (const ObjectId who : std::ranges::any_of(rooms, is_close_up) ? flow.heroes() : std::vector<ObjectId>())
            want({who, Key::previous_room});
    }
    if (tracked_rooms.empty()) return;

    for (const ObjectId who : flow.heroes()) want({who, Key::position});
    const auto want_ground = [this](ObjectId id) {
        for (const PropertyRef ref : ground_properties(id)) want(ref);
    };
    for (const ObjectId room : tracked_rooms) {
        if (!has_ground(room)) want({room, Key::size});
        for (const ObjectId child : content[room].children) {
            if (content[child].kind == Kind::walkable_area || is_active_region(child) || is_obstacle(child))
                want_ground(child);
            if (content[child].kind == Kind::marker) want({child, Key::position});
        }
        for (const ObjectId who : content.all(Kind::character)) {
            if (!is_obstacle(who) || !may_be_in(who, room)) continue;
            if (is_in_party(flow, who))
                throw NoProof{"a hero or follower with an obstacle may block the way anywhere", content[who].where};
            want_ground(who);
        }
    }
    find_walks_that_matter();
}

void Slice::find_roamers() {
    const std::set<RoutineId> spawned = spawned_routines();
    const auto is_unforeseeable = [&](std::size_t writer) {
        const Clause& clause = clauses.all[writer];
        return clause.runs_later || (clause.waits && (spawned.contains(clause.routine) || !clause.unsupported.empty()));
    };
    for (const ObjectId who : content.all(Kind::character)) {
        if (!is_in_party(flow, who) && std::ranges::any_of(writers({who, Key::position}), is_unforeseeable))
            roamers_.insert(who);
    }
}

// Whether a statement reads a roamer's position only to walk the player there. PositionDomain allows for all that it
// may be.
bool Slice::only_heads_for(const Clause& clause, PropertyRef ref) const {
    const Instruction& instruction = content[clause.routine].code[clause.at];
    const Expr& call = instruction.value;
    return ref.key == Key::position && roams(ref.object) && clause.role == Clause::Role::statement &&
           clause.walks_player && command_of(content, call).role == CommandRole::walk &&
           (call.operands[1].op == Expr::Op::constant || call.operands[1].op == Expr::Op::local);
}

// Whether a statement is a walk that is in the slice only because it waits, so that its goal cannot matter.
bool Slice::is_idle_walk(const Clause& clause) const {
    return clause.role == Clause::Role::statement && !clause.risky && clause.calls.empty() &&
           command_of(content, content[clause.routine].code[clause.at].value).role == CommandRole::walk &&
           std::ranges::none_of(clause.writes, [this](PropertyRef ref) { return matters(ref); });
}

// `walk(player, ...)` matters only in a routine that may run in a tracked room.
void Slice::find_walks_that_matter() {
    std::vector<RoutineId> roots;
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        const Object& object = content[id];
        const ObjectId home = object.kind == Kind::room      ? id
                              : object.kind == Kind::control ? ObjectId::none
                                                             : object.parent;
        const bool may_be_tracked = std::ranges::any_of(tracked_rooms, [&](ObjectId room) {
            return object.kind == Kind::character ? may_be_in(id, room) : home == ObjectId::none || home == room;
        });
        for (const Handler& handler : object.handlers) {
            if (may_be_tracked && object.kind != Kind::dialog) roots.push_back(handler.routine);
        }
    }
    // After a room change, a routine and its callers go on in any room. So does a script that outlasts its room.
    std::ranges::copy(callers_of(&Clause::travels, true), std::back_inserter(roots));
    for (const Clause& clause : clauses.all) {
        if (content[content[clause.routine].owner].kind != Kind::room)
            roots.insert(roots.end(), clause.spawns.begin(), clause.spawns.end());
    }
    const std::set<RoutineId> in_tracked_room = reached_from(std::move(roots));
    for (const Clause& clause : clauses.all) {
        if (clause.walks_player && in_tracked_room.contains(clause.routine)) mark_changing(clause.number);
    }
}

}  // namespace dogear::solver

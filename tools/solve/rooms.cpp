// In which rooms it matters where the player stands: those with regions that act, and those whose ground may part.
#include <algorithm>

#include "sim/walking.hpp"
#include "solve/slice.hpp"

namespace dogear::solver {
bool Slice::is_border(ObjectId region) const {
    return content[region].kind == Kind::region &&
           std::ranges::any_of(content[region].handlers,
                               [this](const Handler& one) { return weighty_[static_cast<std::size_t>(one.routine)]; });
}

bool Slice::has_obstacle(ObjectId id) const {
    return among(content[id].kind, kinds::drawn) &&
           (is_written({id, Key::obstacle}) || !World{content, start_}.get(id, Key::obstacle).list().empty());
}

bool Slice::is_obstacle(ObjectId id) const { return has_obstacle(id) && flow.heroes() != std::vector{id}; }

std::vector<PropertyRef> Slice::ground_facts(ObjectId id) const {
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
    return roams(flow, who) || is_written({who, Key::room}) || World{content, start_}.room_of(who) == room;
}

bool Slice::ground_may_part(ObjectId room) const {
    const World world{content, start_};
    Workbench bench;
    const Ground* ground = ground_of(world, bench, room, world.player());
    if (ground == nullptr) return false;
    for (const ObjectId child : content[room].children) {
        if (content[child].kind != Kind::walkable_area && !is_obstacle(child)) continue;
        if (std::ranges::any_of(ground_facts(child), [this](PropertyRef fact) { return is_written(fact); }))
            return true;
    }
    const auto blocks = [&](ObjectId who) { return is_obstacle(who) && may_be_in(who, room); };
    return ground->islands() != 1 || std::ranges::any_of(content.all(Kind::character), blocks);
}

void Slice::map_rooms(const Budget& budget) {
    const std::vector<ObjectId>& rooms = content.all(Kind::room);
    for (const ObjectId room : rooms) {
        if (parted_rooms_.contains(room)) continue;
        const auto border = [this](ObjectId child) { return is_border(child); };
        if (std::ranges::any_of(content[room].children, border) || ground_may_part(room)) parted_rooms_.insert(room);
        budget.check_time();
    }
    mapped_rooms.insert(parted_rooms_.begin(), parted_rooms_.end());
    // Where the player arrives with no marker depends on where they stood before, so the rooms before need maps too.
    const auto enters_a_map = [this](const Clause& clause) {
        return std::ranges::any_of(clause.enters_unmarked, [this](ObjectId id) { return mapped_rooms.contains(id); });
    };
    if (std::ranges::any_of(clauses.all, enters_a_map)) mapped_rooms.insert(rooms.begin(), rooms.end());
    if (mapped_rooms.empty()) return;

    for (const ObjectId who : flow.heroes()) want({who, Key::position});
    const auto want_ground = [this](ObjectId id) {
        for (const PropertyRef fact : ground_facts(id)) want(fact);
    };
    for (const ObjectId room : mapped_rooms) {
        if (!has_ground(room)) want({room, Key::size});
        for (const ObjectId child : content[room].children) {
            if (content[child].kind == Kind::walkable_area || is_border(child) || is_obstacle(child))
                want_ground(child);
            if (content[child].kind == Kind::marker) want({child, Key::position});
        }
        for (const ObjectId who : content.all(Kind::character)) {
            if (!is_obstacle(who) || !may_be_in(who, room)) continue;
            if (roams(flow, who))
                throw Stuck{"a hero or follower with an obstacle may block the way anywhere", content[who].where};
            want_ground(who);
        }
    }
    find_walks_that_matter();
}

std::vector<bool> Slice::reached_from(std::vector<RoutineId> roots) const {
    std::vector<bool> reached(content.routines.size());
    while (!roots.empty()) {
        const RoutineId id = roots.back();
        roots.pop_back();
        if (id == RoutineId::none || reached[static_cast<std::size_t>(id)]) continue;
        reached[static_cast<std::size_t>(id)] = true;
        for (std::size_t number = clauses.first(id); number < clauses.end(id); ++number) {
            roots.insert(roots.end(), clauses.all[number].calls.begin(), clauses.all[number].calls.end());
            roots.insert(roots.end(), clauses.all[number].spawns.begin(), clauses.all[number].spawns.end());
        }
    }
    return reached;
}

std::vector<bool> Slice::spawned_routines() const {
    std::vector<RoutineId> roots;
    for (const Clause& clause : clauses.all) {
        if (clause.runs_later) roots.insert(roots.end(), clause.spawns.begin(), clause.spawns.end());
    }
    return reached_from(std::move(roots));
}

// `walk(player, ...)` matters only in a routine that may run in a mapped room.
void Slice::find_walks_that_matter() {
    std::vector<RoutineId> roots;
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        const Object& object = content[id];
        const ObjectId home = object.kind == Kind::room ? id : object.parent;
        const bool may_be_mapped = std::ranges::any_of(mapped_rooms, [&](ObjectId room) {
            return object.kind == Kind::character ? may_be_in(id, room) : home == ObjectId::none || home == room;
        });
        for (const Handler& handler : object.handlers) {
            if (may_be_mapped && object.kind != Kind::dialog) roots.push_back(handler.routine);
        }
    }
    // After a journey, a routine and its callers go on in any room. So does a script that outlasts its room.
    std::set<RoutineId> travelling;
    std::vector<std::size_t> open;
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        const Clause& clause = clauses.all[number];
        if (clause.travels) open.push_back(number);
        if (content[content[clause.routine].owner].kind != Kind::room)
            roots.insert(roots.end(), clause.spawns.begin(), clause.spawns.end());
    }
    while (!open.empty()) {
        const RoutineId id = clauses.all[open.back()].routine;
        open.pop_back();
        const std::vector<std::size_t>& callers = callers_[static_cast<std::size_t>(id)];
        if (travelling.insert(id).second) open.insert(open.end(), callers.begin(), callers.end());
    }
    roots.insert(roots.end(), travelling.begin(), travelling.end());
    const std::vector<bool> on_a_map = reached_from(std::move(roots));
    for (std::size_t number = 0; number < clauses.all.size(); ++number) {
        const Clause& clause = clauses.all[number];
        if (clause.walks_player && on_a_map[static_cast<std::size_t>(clause.routine)]) mark_changing(number);
    }
}

}  // namespace dogear::solver

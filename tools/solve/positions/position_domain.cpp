#include "solve/positions/position_domain.hpp"

#include <algorithm>

#include "sim/pathfinding/walking.hpp"
#include "solve/execution/access_recorder.hpp"
#include "solve/positions/convex.hpp"

namespace dogear::solver {
namespace {

bool lies_on(const Polygon& path, Point p) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (distance_to({path[i - 1], path[i]}, p) < 1e-6) return true;
    }
    return false;
}

bool any_off_ground(const Footings& footings) {
    return std::ranges::any_of(footings.found, [](const auto& one) { return one.first.off_ground; });
}

std::set<std::size_t> patches_where(const Terrain& terrain, const std::function<bool(std::size_t)>& wanted) {
    std::set<std::size_t> patches;
    for (std::size_t patch = 0; patch < terrain.islands.size(); ++patch) {
        if (terrain.islands[patch] != Terrain::gone && wanted(patch)) patches.insert(patch);
    }
    return patches;
}

}  // namespace

PositionDomain::PositionDomain(FloorCache& floors, const Variables& vars, AccessRecorder& recorder, const World& world,
                               const Valuation& before)
    : floors_(floors),
      vars_(vars),
      recorder_(recorder),
      world_(world),
      before_(before),
      chooser_(before[Variables::menu] == Variables::no_menu ? World{world.content, world.state}.hero()
                                                             : ObjectId::none) {}

PositionDomain::Member* PositionDomain::find(ObjectId who) {
    if (const auto known = members_.find(who); known != members_.end()) return &known->second;
    const std::optional<VarId> var = vars_.location_of(who);
    if (!var) return nullptr;
    recorder_.record_read(*var);
    const Location location = vars_.location(*var, before_);
    const bool in_a_patch = location.zone != nullptr && !location.zone->is_point() && location.lands_on == nullptr;
    return &(members_[who] = {*var, location, location.at, who == chooser_ && in_a_patch});
}

void PositionDomain::put(Member& one, const Zone* zone) {
    one.location = {zone, zone != nullptr ? zone->at : Point{}};
    one.by_choice = false;
    recorder_.record_write(one.var);
}

void PositionDomain::doubt(ObjectId who, std::string_view when) {
    recorder_.give_up(fmt::format("a win may depend on exactly where {} stands {}", world_.content[who].id, when),
                      recorder_.blame());
}

const Zone* PositionDomain::zone_of(ObjectId who) {
    if (const Member* one = find(who)) return one->location.zone;
    const Terrain* terrain = vars_.slice().roams(who) ? floors_.terrain(world_, world_.room()) : nullptr;
    return terrain != nullptr ? &floors_.range_of(who, world_.room(), *terrain) : nullptr;
}

const Footings& PositionDomain::footings(Terrain& terrain, const Zone& zone, ObjectId who) {
    const Footings& found = terrain.footings(world_, zone, floors_.budget);
    if (!found.complete) doubt(who, "when off the ground; use place() to say where they end up");
    return found;
}

void PositionDomain::reached_start_point() {
    Member& one = *find(chooser_);
    one.location = vars_.location(one.var, before_);
    one.by_choice = true;
    one.path.clear();
}

void PositionDomain::aims_at(Point goal, const Zone& zone) {
    Member& one = *find(chooser_);
    one.goal = goal;
    one.aim = &zone;
    constexpr double there_already = 0.01;
    if (distance(one.position, goal) <= there_already) put(one, &zone);
}

void PositionDomain::assume_at(ObjectId who, Point p) {
    if (Member* one = find(who)) one->position = p;
}

// The zone of all that someone in this zone could walk to, with the zone itself where it is off the ground.
const Zone& PositionDomain::reachable_zone(Terrain& terrain, const Zone& zone, ObjectId who) {
    const Footings& landed = footings(terrain, zone, who);
    std::set<int> islands;
    for (const auto& one : landed.found) islands.insert(terrain.island(one.first));
    const auto patches =
        patches_where(terrain, [&](std::size_t one) { return islands.contains(terrain.islands[one]); });
    if (patches.empty()) return zone;
    const Zone& ground = floors_.patches(terrain, patches);
    if (!any_off_ground(landed)) return ground;
    std::vector<Polygon> parts = ground.parts;
    parts.insert(parts.end(), zone.parts.begin(), zone.parts.end());
    return floors_.zone(std::move(parts), ground.at);
}

void PositionDomain::walk_planned(ObjectId who, const Polygon& path, Walk::Reason reason) {
    Member* one = path.empty() ? nullptr : find(who);
    Terrain* terrain = one != nullptr ? terrain_of(who) : nullptr;
    if (terrain == nullptr || one->location.zone == nullptr) return;
    const std::vector<Frame>& frames = world_.state.foreground.frames;
    const bool is_hero = who == world_.hero();
    const bool clicked = is_hero && !frames.empty() &&
                         (runs(frames.back(), CommandRole::act) || runs(frames.back(), CommandRole::stroll));
    const bool again = walk_of(world_.state, who) != nullptr;
    one->path = path;
    one->swept = nullptr;
    one->keeps_zone = reason == Walk::Reason::following;
    if (one->keeps_zone) {
        if (is_hero && !terrain->active_regions.empty()) doubt(who, "when led over a region");
        put(*one, &reachable_zone(*terrain, *one->location.zone, who));
    } else if (const ObjectId roamer = roamer_sought_by(who); roamer != ObjectId::none) {
        begin_walk_to_roamer(who, *one, *terrain, roamer);
    } else if (!clicked || leaves_the_floor_) {
        begin_scripted_walk(who, *one, *terrain);
    } else if (again && runs(frames.back(), CommandRole::stroll)) {
        // The ground changed under a step that stands for every step into this patch.
        one->keeps_zone = true;
    }
}

ObjectId PositionDomain::roamer_sought_by(ObjectId who) const {
    const std::vector<Frame>& frames = world_.state.foreground.frames;
    if (frames.empty() || !runs(frames.back(), CommandRole::walk) || frames.back().values[0] != Value(who))
        return ObjectId::none;
    const Value& goal = frames.back().values[1];
    return goal.is(Value::Type::object) && vars_.slice().roams(goal.object()) ? goal.object() : ObjectId::none;
}

// The walk may end anywhere in the roamer's range, so it must be shown to trigger nothing on any way there.
void PositionDomain::begin_walk_to_roamer(ObjectId who, Member& one, Terrain& terrain, ObjectId roamer) {
    one.keeps_zone = true;
    if (who != world_.hero() || terrain.active_regions.empty())
        return put(one, &reachable_zone(terrain, *one.location.zone, who));
    const Zone& goals = floors_.shifted(*zone_of(roamer), world_.spot(roamer) - world_.position(roamer));
    const Footings& starts = footings(terrain, *one.location.zone, who);
    const Footing own = starts.found.begin()->first;
    const auto is_here = [&](const auto& other) { return other.first.patch == own.patch; };
    if (starts.found.size() == 1 && !own.off_ground && terrain.is_convex(own.patch) &&
        std::ranges::all_of(footings(terrain, goals, roamer).found, is_here))
        return put(one, &floors_.patches(terrain, {own.patch}));
    doubt(roamer, "as this walk begins, since it may cross a region; give them a walk_to_point instead");
}

// A scripted walk takes the shortest path from the exact point, so it may go differently from different starts.
void PositionDomain::begin_scripted_walk(ObjectId who, Member& one, Terrain& terrain) {
    const Zone& zone = *one.location.zone;
    one.goal = one.path.back();
    one.aim = &floors_.point(one.goal);
    if (zone.is_point()) return;
    const Footings& landed = footings(terrain, zone, who);
    std::map<int, Point> by_island;
    for (const auto& [footing, at] : landed.found) by_island.emplace(terrain.island(footing), at);
    std::optional<Polygon> starts;
    if (who != world_.hero() || terrain.active_regions.empty()) {
        for (const auto& entry : by_island) (starts ? *starts : starts.emplace()).push_back(entry.second);
    } else if (by_island.size() == 1 && !any_off_ground(landed)) {
        starts = terrain.starts(world_, zone, one.goal, floors_.budget);
        one.swept = &terrain.floor;
    }
    if (!starts || (starts->size() > 1 && !one.by_choice)) {
        doubt(who, "as this walk begins; place() them first, or give what was clicked a walk_to_point");
    } else if (starts->size() > 1) {
        recorder_.trace.start_points.insert(recorder_.trace.start_points.end(), starts->begin(), starts->end());
    }
    if (path_length(one.path) == 0 && !by_island.contains(Terrain::gone)) put(one, one.aim);
}

void PositionDomain::arrives(ObjectId who, Observer::Arrival how) {
    if (Member* one = find(who)) one->arriving = how;
}

// Gives someone a zone in the room that they have just been put in.
void PositionDomain::land(ObjectId who, Member& one, Observer::Arrival how) {
    using enum Observer::Arrival;
    if (how != as_it_stood) one.path.clear();
    Terrain* terrain = terrain_of(who);
    // The search does not remember where a hero left each room, so she may come back anywhere in it.
    const Zone* from = how == beside_its_leader || how == perhaps_where_it_left ? nullptr : one.location.zone;
    if (terrain == nullptr) return put(one, nullptr);
    if (how == at_a_point || (from != nullptr && from->is_point())) return put(one, &floors_.point(one.position));
    if (how == beside_its_leader) {
        const ObjectId leader = world_.leader_of(who);
        const Zone* near = zone_of(leader);
        return put(one,
                   &reachable_zone(*terrain, near != nullptr ? *near : floors_.point(world_.position(leader)), who));
    }
    std::set<std::size_t> patches = patches_where(*terrain, [](std::size_t /*patch*/) { return true; });
    if (from != nullptr) {
        const Footings& landed = footings(*terrain, *from, who);
        if (how == as_it_stood || !any_off_ground(landed) || patches.empty()) return;
        patches.clear();
        for (const auto& [footing, at] : landed.found) {
            patches.insert(footing.patch);
            if (one.by_choice) recorder_.trace.start_points.push_back(at);
        }
        if (one.by_choice) patches = {terrain->footing(one.position).patch};
    }
    put(one, patches.empty() ? &floors_.point(one.position) : &floors_.patches(*terrain, patches));
}

void PositionDomain::moved(ObjectId who, bool forgotten) {
    Member* one = find(who);
    if (one == nullptr) return;
    const Point now = World{world_.content, world_.state}.position(who);
    const Point was = std::exchange(one->position, now);
    if (const auto how = std::exchange(one->arriving, std::nullopt)) return land(who, *one, *how);
    if (now == was && !forgotten) return;
    Terrain* terrain = terrain_of(who);
    // reset(player) puts back the position that it has just cleared.
    const auto cleared = std::exchange(one->before_reset, std::nullopt);
    if (forgotten) one->before_reset = {was, one->location};
    if (terrain == nullptr) return put(*one, nullptr);
    if (cleared && cleared->first == now) return put(*one, cleared->second.zone);
    if (forgotten || !lies_on(one->path, now)) {
        one->path.clear();
        return put(*one, &floors_.point(now));
    }
    if (one->keeps_zone) return;
    if (one->swept != nullptr && one->swept != &terrain->floor) doubt(who, "when a region changes during a walk");
    if (one->aim != nullptr && now == one->goal) return put(*one, one->aim);
    const Footing footing = terrain->footing(now);
    put(*one, footing.off_ground ? &floors_.point(now) : &floors_.patches(*terrain, {footing.patch}));
}

void PositionDomain::settle(Footing footing, Point at) {
    const ObjectId hero = world_.hero();
    Member& one = *find(hero);
    const Terrain& terrain = *terrain_of(hero);
    const Zone* zone = one.location.zone;
    put(one, footing.off_ground ? zone : &floors_.patches(terrain, {footing.patch}));
    if (footing.off_ground && !zone->is_point()) one.location = {zone, at, &terrain};
}

bool PositionDomain::finish_hero(ObjectId who, Member& one, Terrain& terrain) {
    if (one.location.lands_on == &terrain) return true;
    const Zone& zone = *one.location.zone;
    const Footings& landed = footings(terrain, zone, who);
    if (!landed.triggers_nothing && (!zone.is_point() || !terrain.ground))
        doubt(who, "when off the ground near a region; use place() to say where they end up");
    Footing footing = landed.found.begin()->first;
    if (landed.found.size() > 1) {
        if (!one.by_choice) return false;
        for (const auto& other : landed.found) recorder_.trace.start_points.push_back(other.second);
        footing = terrain.footing(one.position);
    }
    // A point on an edge may have a footing that no other has.
    const auto found = landed.found.find(footing);
    settle(footing, found != landed.found.end() ? found->second : one.position);
    return true;
}

bool PositionDomain::finish() {
    const bool is_free = world_.state.foreground.frames.empty();
    if (world_.ended() || (!changed_ && (!is_free || chooser_ != ObjectId::none))) return true;
    // Any stroll of the leader's moves a follower.
    for (const ObjectId who : vars_.party()) {
        const ObjectId leader = who == world_.hero() ? ObjectId::none : world_.leader_of(who);
        Terrain* terrain =
            leader != ObjectId::none && world_.room_of(leader) == world_.room_of(who) ? terrain_of(who) : nullptr;
        // The search also makes up states, in which a zone may not suit its room.
        if (terrain != nullptr && zone_of(who) != nullptr)
            put(*find(who), &reachable_zone(*terrain, *zone_of(who), who));
    }
    const ObjectId hero = is_free ? world_.hero() : ObjectId::none;
    Terrain* terrain = hero != ObjectId::none ? terrain_of(hero) : nullptr;
    return terrain == nullptr || zone_of(hero) == nullptr || finish_hero(hero, *find(hero), *terrain);
}

Value PositionDomain::value_of(ObjectId who) { return FloorCache::value_of(find(who)->location); }

}  // namespace dogear::solver

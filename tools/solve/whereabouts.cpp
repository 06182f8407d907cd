#include "solve/whereabouts.hpp"

#include <algorithm>

#include "sim/walking.hpp"
#include "solve/convex.hpp"
#include "solve/tracer.hpp"

namespace dogear::solver {
namespace {

bool lies_on(const Polygon& path, Point p) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (distance_to({path[i - 1], path[i]}, p) < 1e-6) return true;
    }
    return false;
}

bool any_afloat(const Landings& landings) {
    return std::ranges::any_of(landings.found, [](const auto& one) { return one.first.afloat; });
}

std::set<std::size_t> patches_where(const Terrain& terrain, const std::function<bool(std::size_t)>& wanted) {
    std::set<std::size_t> patches;
    for (std::size_t patch = 0; patch < terrain.islands.size(); ++patch) {
        if (terrain.islands[patch] != Terrain::gone && wanted(patch)) patches.insert(patch);
    }
    return patches;
}

}  // namespace

Whereabouts::Whereabouts(Floors& floors, const Cells& cells, Tracer& tracer, const World& world, const Marks& before)
    : floors_(floors),
      cells_(cells),
      tracer_(tracer),
      world_(world),
      before_(before),
      chooser_(before[Cells::menu] == Cells::no_menu ? World{world.content, world.state}.hero() : ObjectId::none) {}

Whereabouts::One* Whereabouts::find(ObjectId who) {
    if (const auto known = ones_.find(who); known != ones_.end()) return &known->second;
    const std::optional<CellId> cell = cells_.spot_of(who);
    if (!cell) return nullptr;
    tracer_.pin(*cell);
    const Stand stand = cells_.stand(*cell, before_);
    const bool in_a_patch = stand.zone != nullptr && !stand.zone->is_point() && stand.lands_on == nullptr;
    return &(ones_[who] = {*cell, stand, stand.at, who == chooser_ && in_a_patch});
}

void Whereabouts::put(One& one, const Zone* zone) {
    one.stand = {zone, zone != nullptr ? zone->at : Point{}};
    one.by_choice = false;
    tracer_.write(one.cell);
}

void Whereabouts::doubt(ObjectId who, std::string_view when) {
    tracer_.block(fmt::format("a win may depend on exactly where {} stands {}", world_.content[who].id, when),
                  tracer_.blame());
}

const Zone* Whereabouts::zone_of(ObjectId who) {
    const One* one = find(who);
    return one != nullptr ? one->stand.zone : nullptr;
}

const Landings& Whereabouts::landings(Terrain& terrain, const Zone& zone, ObjectId who) {
    const Landings& found = terrain.landings(world_, zone, floors_.budget);
    if (!found.complete) doubt(who, "when off the ground; use place() to say where they end up");
    return found;
}

void Whereabouts::took_stance() {
    One& one = *find(chooser_);
    one.stand = cells_.stand(one.cell, before_);
    one.by_choice = true;
    one.path.clear();
}

void Whereabouts::aims_at(Point goal, const Zone& zone) {
    One& one = *find(chooser_);
    one.goal = goal;
    one.aim = &zone;
    constexpr double there_already = 0.01;
    if (distance(one.position, goal) <= there_already) put(one, &zone);
}

void Whereabouts::imagine_at(ObjectId who, Point p) { find(who)->position = p; }

// All that someone in the zone could walk to, and the zone itself where it is off the ground.
const Zone& Whereabouts::island_round(Terrain& terrain, const Zone& zone, ObjectId who) {
    const Landings& landed = landings(terrain, zone, who);
    std::set<int> islands;
    for (const auto& one : landed.found) islands.insert(terrain.island(one.first));
    const auto patches =
        patches_where(terrain, [&](std::size_t one) { return islands.contains(terrain.islands[one]); });
    if (patches.empty()) return zone;
    const Zone& ground = floors_.patches(terrain, patches);
    if (!any_afloat(landed)) return ground;
    std::vector<Polygon> parts = ground.parts;
    parts.insert(parts.end(), zone.parts.begin(), zone.parts.end());
    return floors_.zone(std::move(parts), ground.at);
}

void Whereabouts::sets_out(ObjectId who, const Polygon& path, Walk::Reason reason) {
    One* one = path.empty() ? nullptr : find(who);
    Terrain* terrain = one != nullptr ? terrain_of(who) : nullptr;
    if (terrain == nullptr || one->stand.zone == nullptr) return;
    const std::vector<Frame>& frames = world_.state.foreground.frames;
    const bool is_hero = who == world_.hero();
    const bool clicked = is_hero && !frames.empty() &&
                         (runs(frames.back(), CommandRole::act) || runs(frames.back(), CommandRole::stroll));
    const bool again = walk_of(world_.state, who) != nullptr;
    one->path = path;
    one->swept = nullptr;
    one->keeps_zone = reason == Walk::Reason::following;
    if (one->keeps_zone) {
        if (is_hero && !terrain->borders.empty()) doubt(who, "when led over a region");
        put(*one, &island_round(*terrain, *one->stand.zone, who));
    } else if (!clicked || leaves_the_floor_) {
        walks_as_told(who, *one, *terrain);
    } else if (again && runs(frames.back(), CommandRole::stroll)) {
        // The ground changed under a step that stands for every step into this patch.
        one->keeps_zone = true;
    }
}

void Whereabouts::walks_as_told(ObjectId who, One& one, Terrain& terrain) {
    const Zone& zone = *one.stand.zone;
    one.goal = one.path.back();
    one.aim = &floors_.point(one.goal);
    if (zone.is_point()) return;
    const Landings& landed = landings(terrain, zone, who);
    std::map<int, Point> by_island;
    for (const auto& [footing, at] : landed.found) by_island.emplace(terrain.island(footing), at);
    std::optional<Polygon> starts;
    if (who != world_.hero() || terrain.borders.empty()) {
        for (const auto& entry : by_island) (starts ? *starts : starts.emplace()).push_back(entry.second);
    } else if (by_island.size() == 1 && !any_afloat(landed)) {
        starts = terrain.starts(world_, zone, one.goal, floors_.budget);
        one.swept = &terrain.floor;
    }
    if (!starts || (starts->size() > 1 && !one.by_choice)) {
        doubt(who, "as this walk begins; place() them first, or give what was clicked a walk_to_point");
    } else if (starts->size() > 1) {
        tracer_.trace.stances.insert(tracer_.trace.stances.end(), starts->begin(), starts->end());
    }
    if (path_length(one.path) == 0 && !by_island.contains(Terrain::gone)) put(one, one.aim);
}

void Whereabouts::arrives(ObjectId who, Observer::Arrival how) {
    if (One* one = find(who)) one->arriving = how;
}

void Whereabouts::land(ObjectId who, One& one, Observer::Arrival how) {
    using enum Observer::Arrival;
    if (how != as_it_stood) one.path.clear();
    Terrain* terrain = terrain_of(who);
    const Zone* from = how == beside_its_leader ? nullptr : one.stand.zone;
    if (terrain == nullptr) return put(one, nullptr);
    if (how == at_a_point || (from != nullptr && from->is_point())) return put(one, &floors_.point(one.position));
    if (how == beside_its_leader) {
        const ObjectId leader = world_.leader_of(who);
        const Zone* near = zone_of(leader);
        return put(one, &island_round(*terrain, near != nullptr ? *near : floors_.point(world_.position(leader)), who));
    }
    std::set<std::size_t> patches = patches_where(*terrain, [](std::size_t /*patch*/) { return true; });
    if (from != nullptr) {
        const Landings& landed = landings(*terrain, *from, who);
        if (how == as_it_stood || !any_afloat(landed) || patches.empty()) return;
        patches.clear();
        for (const auto& [footing, at] : landed.found) {
            patches.insert(footing.patch);
            if (one.by_choice) tracer_.trace.stances.push_back(at);
        }
        if (one.by_choice) patches = {terrain->footing(one.position).patch};
    }
    put(one, patches.empty() ? &floors_.point(one.position) : &floors_.patches(*terrain, patches));
}

void Whereabouts::moved(ObjectId who, bool forgotten) {
    One* one = find(who);
    if (one == nullptr) return;
    const Point now = World{world_.content, world_.state}.position(who);
    const Point was = std::exchange(one->position, now);
    if (const auto how = std::exchange(one->arriving, std::nullopt)) return land(who, *one, *how);
    if (now == was && !forgotten) return;
    Terrain* terrain = terrain_of(who);
    // reset(player) puts back the position that it has just cleared.
    const auto cleared = std::exchange(one->before_reset, std::nullopt);
    if (forgotten) one->before_reset = {was, one->stand};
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
    put(*one, footing.afloat ? &floors_.point(now) : &floors_.patches(*terrain, {footing.patch}));
}

void Whereabouts::settle(Footing footing, Point at) {
    const ObjectId hero = world_.hero();
    One& one = *find(hero);
    const Terrain& terrain = *terrain_of(hero);
    const Zone* zone = one.stand.zone;
    put(one, footing.afloat ? zone : &floors_.patches(terrain, {footing.patch}));
    if (footing.afloat && !zone->is_point()) one.stand = {zone, at, &terrain};
}

bool Whereabouts::finish_hero(ObjectId who, One& one, Terrain& terrain) {
    if (one.stand.lands_on == &terrain) return true;
    const Zone& zone = *one.stand.zone;
    const Landings& landed = landings(terrain, zone, who);
    if (!landed.quiet && (!zone.is_point() || !terrain.ground))
        doubt(who, "when off the ground near a region; use place() to say where they end up");
    Footing footing = landed.found.begin()->first;
    if (landed.found.size() > 1) {
        if (!one.by_choice) return false;
        for (const auto& other : landed.found) tracer_.trace.stances.push_back(other.second);
        footing = terrain.footing(one.position);
    }
    // A point on an edge may have a footing that no other has.
    const auto found = landed.found.find(footing);
    settle(footing, found != landed.found.end() ? found->second : one.position);
    return true;
}

bool Whereabouts::finish() {
    const bool is_free = world_.state.foreground.frames.empty();
    if (world_.ended() || (!stirred_ && (!is_free || chooser_ != ObjectId::none))) return true;
    // Any stroll of the leader's moves a follower.
    for (const ObjectId who : cells_.roamers()) {
        const ObjectId leader = who == world_.hero() ? ObjectId::none : world_.leader_of(who);
        Terrain* terrain =
            leader != ObjectId::none && world_.room_of(leader) == world_.room_of(who) ? terrain_of(who) : nullptr;
        // The search also makes up states, in which a zone may not suit its room.
        if (terrain != nullptr && zone_of(who) != nullptr) put(*find(who), &island_round(*terrain, *zone_of(who), who));
    }
    const ObjectId hero = is_free ? world_.hero() : ObjectId::none;
    Terrain* terrain = hero != ObjectId::none ? terrain_of(hero) : nullptr;
    return terrain == nullptr || zone_of(hero) == nullptr || finish_hero(hero, *find(hero), *terrain);
}

Value Whereabouts::value_of(ObjectId who) { return Floors::value_of(find(who)->stand); }

}  // namespace dogear::solver

#include "solve/positions/floor_cache.hpp"

#include <algorithm>

#include "sim/pathfinding/walking.hpp"
#include "solve/positions/convex.hpp"

namespace dogear::solver {
namespace {

// Counts the connected parts of the ground by the mesh, in which parts that touch only at a point are not connected.
std::size_t groups_of_patches(const Terrain& terrain) {
    const std::vector<FloorMesh::Piece>& pieces = terrain.floor.pieces();
    std::vector<bool> seen(pieces.size());
    std::vector<std::size_t> open;
    const auto visit = [&](std::size_t piece) {
        if (!seen[piece] && terrain.islands[pieces[piece].patch] != Terrain::gone) open.push_back(piece);
        seen[piece] = true;
    };
    std::size_t groups = 0;
    for (std::size_t first = 0; first < pieces.size(); ++first) {
        visit(first);
        groups += open.size();
        while (!open.empty()) {
            const std::size_t piece = open.back();
            open.pop_back();
            for (const FloorMesh::Portal& portal : pieces[piece].portals) visit(portal.to);
        }
    }
    return groups;
}

}  // namespace

FloorCache::FloorCache(const Slice& slice, const Budget& limits) : budget(limits), slice_(slice) {
    const Content& content = slice.content;
    const auto only_enables = [&](std::size_t writer) {
        const Clause& clause = slice.clauses.all[writer];
        const Instruction& instruction = content[clause.routine].code[clause.at];
        return instruction.op == Instruction::Op::assign && clause.forgets.empty() &&
               instruction.value.op == Expr::Op::constant && instruction.value.value == Value(true);
    };
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        if (slice.is_obstacle(id)) obstacles_.insert(id);
        has_moving_parts_ =
            has_moving_parts_ || (content[id].kind == Kind::room && slice.is_written({id, Key::size})) ||
            ((slice.is_obstacle(id) || among(content[id].kind, kinds::area)) &&
             (may_move(id) || slice.is_written({id, Key::enabled}) || slice.is_written({id, Key::visible})));
        if (content[id].kind == Kind::walkable_area &&
            std::ranges::all_of(slice.writers({id, Key::enabled}), only_enables))
            never_disabled_.insert(id);
    }
}

bool FloorCache::may_move(ObjectId id) const {
    static const std::vector<Key> keys = keys_with(trait::shapes_ground);
    return std::ranges::any_of(keys, [&](Key key) { return slice_.is_written({id, key}); });
}

FloorPlan FloorCache::plan_of(const World& world, ObjectId room) const {
    FloorPlan plan;
    const Content& content = slice_.content;
    for (const ObjectId child : content[room].children) {
        if (slice_.is_active_region(child)) plan.dividers.push_back(world.area(child));
        if (content[child].kind != Kind::walkable_area) continue;
        const bool lasts =
            never_disabled_.contains(child) && !may_move(child) && world.get(child, Key::enabled).truth();
        (lasts ? plan.permanent : plan.switchable).push_back(world.area(child));
    }
    if (plan.permanent.empty() && plan.switchable.empty()) {
        const Point size = world.get(room, Key::size).point();
        plan.permanent.push_back({{{0, 0}, {size.x, 0}, size, {0, size.y}}});
        return plan;
    }
    for (const ObjectId id : obstacles_) {
        if (world.room_of(id) != room) continue;
        const bool lasts =
            !may_move(id) && !slice_.is_written({id, Key::visible}) && world.get(id, Key::visible).truth();
        (lasts ? plan.blocked : plan.dividers).push_back({world.polygon(id, Key::obstacle)});
    }
    return plan;
}

const FloorMesh& FloorCache::floor_of(const World& world, ObjectId room) {
    FloorPlan plan = plan_of(world, room);
    Room& known = rooms_[room];
    const auto found = std::ranges::find(known.floors, plan, &FloorMesh::plan);
    if (found != known.floors.end()) return *found;
    const FloorMesh& made = known.floors.emplace_back(std::move(plan));
    if (made.most_neighbours() > known.most_neighbours)
        throw NoProof{"this room's regions and ground change shape too much to follow", slice_.content[room].where};
    return made;
}

std::size_t FloorCache::most_neighbours(const World& world, ObjectId room) {
    const FloorMesh& floor = floor_of(world, room);
    // Patches that merge or move can gain neighbours.
    const std::size_t spare = floor.plan.switchable.empty() && !has_moving_parts_ ? 0 : floor.patches() + 4;
    return rooms_[room].most_neighbours = floor.most_neighbours() + spare;
}

Terrain* FloorCache::terrain(const World& world, ObjectId room) {
    if (!slice_.tracked_rooms.contains(room)) return nullptr;
    const Content& content = slice_.content;
    const FloorMesh& floor = floor_of(world, room);
    const Ground* ground = ground_of(world, context_, room, world.player());
    std::vector<int> islands;
    for (std::size_t patch = 0; patch < floor.patches(); ++patch)
        islands.push_back(ground == nullptr ? 0 : ground->island(floor.home(patch)).value_or(Terrain::gone));
    Terrain*& known = rooms_[room].terrains[{&floor, islands}];
    if (known != nullptr) return known;

    known = &terrains_.emplace_back(Terrain{floor, islands});
    known->number = static_cast<std::uint32_t>(terrains_.size() - 1);
    if (ground != nullptr) known->ground.emplace(*ground);
    for (const ObjectId child : content[room].children) {
        const auto acts = [&](std::string_view event) {
            const RoutineId handler = content.event(child, event);
            return handler != RoutineId::none && slice_.is_significant(handler);
        };
        if (slice_.is_active_region(child)) known->active_regions.push_back({child, acts("enter"), acts("exit")});
    }
    std::set<int> apart(islands.begin(), islands.end());
    apart.erase(Terrain::gone);
    if (groups_of_patches(*known) > apart.size())
        throw NoProof{"two parts of this room's ground touch only at a point; let them overlap", content[room].where};
    return known;
}

const Zone& FloorCache::zone(std::vector<Polygon> parts, Point at) {
    const auto by_place = [](Point p) { return std::pair(p.x, p.y); };
    std::ranges::sort(parts, [&](const Polygon& a, const Polygon& b) {
        return std::ranges::lexicographical_compare(a, b, {}, by_place, by_place);
    });
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    std::vector<double> key{at.x, at.y};
    for (const Polygon& part : parts) {
        key.push_back(static_cast<double>(part.size()));
        for (const Point corner : part) key.insert(key.end(), {corner.x, corner.y});
    }
    const Zone*& known = zones_by_corners_[std::move(key)];
    if (known == nullptr)
        known = &zones_.emplace_back(Zone{std::move(parts), at, static_cast<std::uint32_t>(zones_.size())});
    return *known;
}

const Zone& FloorCache::shifted(const Zone& from, Point offset) {
    std::vector<Polygon> parts = from.parts;
    for (Polygon& part : parts) std::ranges::transform(part, part.begin(), [&](Point p) { return p + offset; });
    return zone(std::move(parts), from.at + offset);
}

const Zone& FloorCache::patches(const Terrain& terrain, const std::set<std::size_t>& which) {
    const Zone*& known = zones_by_patches_[{&terrain.floor, which}];
    if (known != nullptr) return *known;
    std::vector<Polygon> parts;
    for (const FloorMesh::Piece& piece : terrain.floor.pieces()) {
        if (which.contains(piece.patch)) parts.push_back(piece.corners);
    }
    known = &zone(std::move(parts), terrain.floor.home(*which.begin()));
    return *known;
}

// If the box round their places is all ground that never changes, each walk between those is straight, and stays in it.
const Zone& FloorCache::range_of(ObjectId who, ObjectId room, const Terrain& terrain) {
    const Zone*& known = ranges_[{who, &terrain}];
    if (known != nullptr) return *known;
    const Occlusion::Places places = slice_.occlusion.places_of(who, room);
    Polygon points;
    for (const Value& place : places.points) points.push_back(place.point());
    constexpr Point margin{0.1, 0.1};
    const Point low = bounds(points).low - margin;
    const Point high = bounds(points).high + margin;
    const Polygon box{low, {high.x, low.y}, high, {low.x, high.y}};
    std::vector<Polygon> parts;
    double ground_in_box = 0;
    for (const FloorMesh::Piece& piece : terrain.floor.pieces()) {
        parts.push_back(piece.corners);
        ground_in_box += area_of(overlap(piece.corners, box));
    }
    const bool stays =
        !places.anywhere && !places.by_a_hero && !slice_.ground_may_split(room) && ground_in_box > area_of(box) - 1e-3;
    for (const Point point : points) parts.push_back({point});
    known = &zone(stays ? std::vector<Polygon>{box} : std::move(parts), points[0]);
    return *known;
}

Value FloorCache::value_of(const Location& location) {
    if (location.zone == nullptr) return {};
    List parts{location.at, std::size_t{location.zone->number}};
    if (location.lands_on != nullptr) parts.emplace_back(std::size_t{location.lands_on->number});
    return parts;
}

Location FloorCache::location_in(const Value& value) const {
    if (value.is_none()) return {};
    const List& parts = value.list();
    const auto number = [&](std::size_t i) { return static_cast<std::size_t>(parts[i].whole()); };
    return {&zones_[number(1)], parts[0].point(), parts.size() > 2 ? &terrains_[number(2)] : nullptr};
}

Value FloorCache::exact_location(const World& world, ObjectId who) {
    if (!slice_.tracked_rooms.contains(world.room_of(who))) return {};
    return value_of({&point(world.position(who)), world.position(who)});
}

}  // namespace dogear::solver

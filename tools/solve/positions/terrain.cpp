#include "solve/positions/terrain.hpp"

#include <algorithm>

#include "sim/pathfinding/walking.hpp"
#include "solve/positions/convex.hpp"

namespace dogear::solver {
namespace {

constexpr double touching = 0.01;

}  // namespace

bool Zone::contains(Point p) const {
    return std::ranges::any_of(parts, [p](const Polygon& part) { return distance_to(part, p) == 0; });
}

bool Zone::touches(Point p) const {
    return std::ranges::any_of(parts, [p](const Polygon& part) { return distance_to(part, p) <= touching; });
}

std::optional<std::size_t> Terrain::piece_at(Point p) const {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < floor.pieces().size(); ++i) {
        const FloorMesh::Piece& piece = floor.pieces()[i];
        if (p.x < piece.corners[0].x - touching || p.x > piece.corners[1].x + touching) continue;
        if (islands[piece.patch] == gone || distance_to(piece.corners, p) > touching) continue;
        bool same_regions = true;
        for (std::size_t d = 0; d < floor.plan.dividers.size(); ++d)
            same_regions = same_regions && piece.inside[d] == floor.plan.dividers[d].contains(p);
        if (same_regions) return i;
        best = i;
    }
    return best;
}

std::optional<Point> Terrain::nearest_ground(Point p) const {
    if (ground) return ground->nearest(p);
    const auto far = [p](const FloorMesh::Piece& piece) { return distance_to(piece.corners, p); };
    return std::ranges::min_element(floor.pieces(), {}, far)->centre;
}

Footing Terrain::footing(Point p) const {
    if (const auto piece = piece_at(p)) return {floor.pieces()[*piece].patch};
    const std::optional<Point> nearest = nearest_ground(p);
    const auto piece = nearest ? piece_at(*nearest) : std::nullopt;
    return {piece ? floor.pieces()[*piece].patch : Footing::no_ground, true};
}

bool Terrain::is_convex(std::size_t patch) const {
    Polygon corners;
    double area = 0;
    for (const FloorMesh::Piece& piece : floor.pieces()) {
        if (piece.patch != patch) continue;
        corners.insert(corners.end(), piece.corners.begin(), piece.corners.end());
        area += area_of(piece.corners);
    }
    return area_of(convex_hull(std::move(corners))) < area + touching;
}

// Disabled regions count too, since a handler on the way may enable one.
Terrain::Triggers Terrain::triggers(const World& world, const Polygon& path) const {
    std::vector<ObjectId> regions;
    for (const ActiveRegion& active : active_regions) regions.push_back(active.region);
    Triggers all;
    const std::vector<Crossing> crossings = crossings_of(world, path, regions);
    for (const Crossing& crossing : crossings) {
        const ActiveRegion& active = *std::ranges::find(active_regions, crossing.region, &ActiveRegion::region);
        if (!(crossing.enters ? active.acts_on_entry : active.acts_on_exit)) continue;
        const auto next = std::ranges::upper_bound(crossings, crossing.distance + 1e-6, {}, &Crossing::distance);
        const double just_past = std::min(1e-3, next == crossings.end() ? 1 : (next->distance - crossing.distance) / 2);
        all.emplace_back(crossing.region, crossing.enters,
                         footing(path_prefix(path, crossing.distance + just_past).back()).patch);
    }
    return all;
}

}  // namespace dogear::solver

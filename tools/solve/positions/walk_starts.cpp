// Finds every way that a walk from a zone to one goal can cross the regions.
//
// A shortest path goes straight to the goal or to its first bend, and from there on is the same for every start. Seen
// from that bend, the starts in a wedge that holds no corner meet the same edges in the same order. So one ray through
// each wedge, from each possible bend, lists all that may happen. The list is exact if a real path matches each entry.
#include <algorithm>
#include <numbers>

#include "solve/positions/convex.hpp"
#include "solve/positions/terrain.hpp"

namespace dogear::solver {
namespace {

class WalkSweep {
public:
    WalkSweep(const World& world, Terrain& terrain, const Zone& zone, Point goal)
        : world_(world), terrain_(terrain), zone_(zone), goal_(goal), edges_(terrain.floor.edges()) {
        std::ranges::copy(terrain.floor.vertices(), std::back_inserter(corners_));
        corners_.push_back(goal);
        for (const Polygon& part : zone.parts) {
            const Point centre = centre_of(part);
            longest_.push_back(path_length(way_from(centre)) + radius_from(part, centre));
            corners_.insert(corners_.end(), part.begin(), part.end());
            for (std::size_t i = 0; i < part.size(); ++i) edges_.push_back({part[i], part[(i + 1) % part.size()]});
        }
        const Box box = bounds(corners_);
        ray_length_ = distance(box.low, box.high) + 1;
    }

    std::optional<Polygon> starts(const Budget& budget) {
        try_start(zone_.at);
        for (const Polygon& part : zone_.parts) try_start(centre_of(part));
        sweep_round({goal_});
        for (const Point bend : terrain_.ground ? terrain_.floor.vertices() : Polygon()) {
            budget.check_time();
            const Polygon rest = way_from(bend);
            if (path_length(rest) > 0 && may_be_shortest(rest)) sweep_round(rest);
        }
        if (!std::ranges::all_of(possible_, [this](const auto& one) { return real_.contains(one); }))
            return std::nullopt;
        Polygon points;
        for (const auto& entry : real_) points.push_back(entry.second);
        return points;
    }

private:
    Polygon way_from(Point start) {
        return terrain_.ground ? terrain_.ground->shortest(start, goal_) : Polygon{start, goal_};
    }

    void try_start(Point start) { real_.emplace(terrain_.triggers(world_, way_from(start)), start); }

    // A path's tail cannot be part of a shortest path if it is the long way round from everywhere in the zone.
    bool may_be_shortest(const Polygon& rest) const {
        for (std::size_t i = 0; i < zone_.parts.size(); ++i) {
            if (distance_to(zone_.parts[i], rest[0]) + path_length(rest) <= longest_[i] + 1e-6) return true;
        }
        return false;
    }

    // A path bends only where it cannot cut the corner.
    bool must_bend(Point back, const Polygon& rest) {
        constexpr double close_by = 0.5;
        const double leg = distance(rest[0], rest[1]);
        const Point forth = (rest[1] - rest[0]) * (1 / leg);
        const Point inward = back + forth;
        // A corner that is nearly straight is cut too finely for the ground to notice, so look a little further in.
        if (length(inward) < 0.1 && !terrain_.ground->island(rest[0] + inward * (0.05 / length(inward)))) return true;
        return terrain_.ground->shortest(rest[0] + back * close_by, rest[0] + forth * std::min(leg, close_by)).size() >
               2;
    }

    void sweep_round(const Polygon& rest) {
        std::vector<double> angles;
        const auto add_angle = [&](Point way) { angles.push_back(std::atan2(way.y, way.x)); };
        for (const Point corner : corners_) add_angle(corner - rest[0]);
        if (rest.size() > 1) add_angle(rest[0] - rest[1]);
        std::ranges::sort(angles);
        angles.push_back(angles[0] + 2 * std::numbers::pi);
        for (std::size_t i = 1; i < angles.size(); ++i) {
            constexpr double no_wedge = 1e-6;
            if (angles[i] - angles[i - 1] < no_wedge) continue;
            const double angle = (angles[i - 1] + angles[i]) / 2;
            const Point back{std::cos(angle), std::sin(angle)};
            if (rest.size() == 1 || must_bend(back, rest)) follow_ray(back * ray_length_, rest);
        }
    }

    void follow_ray(Point ray, const Polygon& rest) {
        std::vector<double> cuts{0};
        for (const FloorMesh::Edge& edge : edges_) {
            if (const auto share = segment_intersection(rest[0], rest[0] + ray, edge.a, edge.b)) cuts.push_back(*share);
        }
        std::ranges::sort(cuts);
        Polygon path = rest;
        path.insert(path.begin(), Point{});
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            constexpr double sliver = 0.02;
            if ((cuts[i] - cuts[i - 1]) * ray_length_ < sliver) continue;
            path[0] = rest[0] + ray * ((cuts[i - 1] + cuts[i]) / 2);
            if (terrain_.ground && !terrain_.ground->island(path[0])) return;
            if (!zone_.contains(path[0])) continue;
            const Terrain::Triggers& supposed = *possible_.insert(terrain_.triggers(world_, path)).first;
            if (!real_.contains(supposed)) try_start(path[0]);
        }
    }

    const World& world_;
    Terrain& terrain_;
    const Zone& zone_;
    Point goal_;
    std::vector<FloorMesh::Edge> edges_;
    Polygon corners_;
    std::vector<double> longest_;  // for each part of the zone, the longest that a real path from it can be
    double ray_length_ = 0;
    std::set<Terrain::Triggers> possible_;
    std::map<Terrain::Triggers, Point> real_;
};

}  // namespace

const std::optional<Polygon>& Terrain::starts(const World& world, const Zone& zone, Point goal, const Budget& budget) {
    const std::tuple key(&zone, goal.x, goal.y);
    if (!known_starts.contains(key)) known_starts[key] = WalkSweep(world, *this, zone, goal).starts(budget);
    return known_starts[key];
}

}  // namespace dogear::solver

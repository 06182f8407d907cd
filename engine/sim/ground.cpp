#include "sim/ground.hpp"

#include <limits>

#include "sim/work.hpp"

namespace dogear {

Ground::Ground(const GroundPlan& plan) {
    constexpr std::size_t large = 2000;
    std::optional<GroundShape> apart = count_points(plan) > large ? shape_if_apart(plan) : std::nullopt;
    GroundShape shape = apart ? std::move(*apart) : clipped_shape(plan);
    outlines_ = std::move(shape.outlines);
    std::vector<Edge> edges;
    for (GroundShape::Fence& fence : shape.fences) {
        add_edges(fence.points, edges);
        const Box box = bounds(fence.points);
        fences_.push_back({std::move(fence.points), box, fence.is_hole ? -1 : islands_++});
    }
    fence_tree_ = EdgeTree(std::move(edges));
    find_corners();
}

void Ground::find_corners() {
    const EdgeTree edges = tree_of(outlines_);
    for (const Polygon& ring : outlines_) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point at = ring[i];
            const Point before = ring[(i + ring.size() - 1) % ring.size()];
            const Point after = ring[(i + 1) % ring.size()];
            const auto toward = [at](Point p) { return (p - at) * (1 / distance(p, at)); };
            if (touches_another(edges, before, at, after)) {
                corners_.push_back({at, {}, {}, at});
            } else if (cross(at - before, after - at) < 0) {
                // The sharper the corner, the further in its two fences meet.
                const Point past = toward(after) - toward(before);
                const double deep =
                    std::min({hair + 2 * hair / length(past), distance(at, before), distance(at, after)});
                corners_.push_back(
                    {at, toward(before), toward(after), at + Point{past.y, -past.x} * (deep / length(past))});
            }
        }
    }
}

std::optional<int> Ground::island(Point p) const {
    for (auto ring = fences_.rbegin(); ring != fences_.rend(); ++ring) {
        if (!ring->box.contains(p) || !encloses(ring->points, p)) continue;
        return ring->island < 0 ? std::nullopt : std::optional(ring->island);
    }
    return std::nullopt;
}

std::optional<Point> Ground::nearest(Point p, std::optional<int> on_island) const {
    if (const auto here = island(p); here && (!on_island || here == on_island)) return p;
    std::optional<Point> best;
    double least = std::numeric_limits<double>::infinity();
    for (const Polygon& ring : outlines_) {
        bool counts = !on_island;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point candidate = nearest_on_segment(p, ring[i], ring[(i + 1) % ring.size()]);
            const double apart = dot(candidate - p, candidate - p);
            if (apart >= least) continue;
            counts = counts || island(ring[0]) == on_island;
            if (!counts) break;
            least = apart;
            best = candidate;
        }
    }
    return best;
}

bool Ground::sees(Point a, Point b) {
    return !fence_tree_.any_near(a, b, hair, [&](const Edge& fence) {
        work_ += cost::entry;
        return blocks(fence, a, b);
    });
}

Polygon Ground::shortest(Point from, Point to) {
    if (const auto here = island(from); !here || here != island(to)) return {};
    if (sees(from, to)) return {from, to};
    constexpr std::size_t most_linked = 512;
    if (corners_.size() <= most_linked) return by_links(from, to);
    // Beams have edges, where rounding could lose the only way.
    Polygon path = by_beams(from, to);
    return path.empty() ? by_links(from, to) : path;
}

Polygon Ground::path_through(const std::vector<std::uint32_t>& came_from, std::uint32_t last, Point from,
                             Point to) const {
    Polygon path{to};
    for (std::uint32_t step = last; step != start; step = came_from[step]) path.push_back(corners_[step].at);
    path.push_back(from);
    path.erase(std::unique(path.begin(), path.end()), path.end());
    return {path.rbegin(), path.rend()};
}

Ground& Grounds::of(GroundPlan plan) {
    constexpr std::size_t kept = 32;
    const std::size_t points = count_points(plan);
    // To gather the plan, and then to find two points on the ground.
    work_ = take_work() + (16 + 2 * points) * cost::entry;
    const auto known = std::ranges::find_if(recent_, [&](const auto& entry) { return entry.first == plan; });
    if (known != recent_.end()) {
        recent_.splice(recent_.begin(), recent_, known);
    } else {
        constexpr std::size_t to_build_a_point = 256 * cost::entry;
        work_ += points * to_build_a_point;
        Ground ground(plan);
        recent_.emplace_front(std::move(plan), std::move(ground));
        if (recent_.size() > kept) recent_.pop_back();
    }
    return recent_.front().second;
}

}  // namespace dogear

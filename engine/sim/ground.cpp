#include "sim/ground.hpp"

#include <polyclipping/clipper.hpp>

#include <limits>
#include <queue>

namespace dogear {
namespace {

namespace clipper = ClipperLib;

constexpr double units_per_pixel = 10'000;  // decimal, so that the coordinates people type come back exactly
constexpr double hair = 0.005;

clipper::Path to_units(const Polygon& polygon) {
    clipper::Path path;
    for (const Point p : polygon)
        path.emplace_back(std::llround(p.x * units_per_pixel), std::llround(p.y * units_per_pixel));
    return path;
}

Polygon to_pixels(const clipper::Path& path) {
    Polygon polygon;
    for (const clipper::IntPoint& p : path)
        polygon.push_back({static_cast<double>(p.X) / units_per_pixel, static_cast<double>(p.Y) / units_per_pixel});
    return polygon;
}

// Each cut is wound the same way first, so that overlapping ones add up.
clipper::Paths subtract(const clipper::Paths& whole, const std::vector<Polygon>& cuts) {
    clipper::Clipper work;
    work.AddPaths(whole, clipper::ptSubject, true);
    for (const Polygon& cut : cuts) {
        clipper::Path path = to_units(cut);
        if (!clipper::Orientation(path)) clipper::ReversePath(path);
        work.AddPath(path, clipper::ptClip, true);
    }
    clipper::Paths left;
    work.Execute(clipper::ctDifference, left, clipper::pftNonZero, clipper::pftNonZero);
    return left;
}

bool blocks(const EdgeGrid::Edge& fence, Point a, Point b) {
    return (cross(b - a, fence.a - a) > 0) != (cross(b - a, fence.b - a) > 0) &&
           (cross(fence.b - fence.a, a - fence.a) > 0) != (cross(fence.b - fence.a, b - fence.a) > 0);
}

bool encloses(const Polygon& ring, Point p) {
    bool inside = false;
    Point a = ring.back();
    for (const Point b : ring) {
        if ((a.y > p.y) != (b.y > p.y) && (cross(b - a, p - a) > 0) == (b.y > a.y)) inside = !inside;
        a = b;
    }
    return inside;
}

}  // namespace

Ground::Ground(const GroundPlan& plan) {
    clipper::Paths pieces;
    for (const Area& area : plan.areas) {
        for (clipper::Path& piece : subtract({to_units(area.outline)}, area.holes)) pieces.push_back(std::move(piece));
    }
    const clipper::Paths whole = subtract(pieces, plan.obstacles);
    for (const clipper::Path& outline : whole) outlines_.push_back(to_pixels(outline));

    clipper::ClipperOffset widener;
    widener.AddPaths(whole, clipper::jtMiter, clipper::etClosedPolygon);
    clipper::PolyTree widened;
    widener.Execute(widened, hair * units_per_pixel);
    std::vector<Polygon> rings;
    // Each ring comes after the one that it is inside, so the last one round a point is the innermost.
    for (const clipper::PolyNode* node = widened.GetFirst(); node != nullptr; node = node->GetNext()) {
        rings.push_back(to_pixels(node->Contour));
        fences_.push_back({rings.back(), bounds(rings.back()), node->IsHole() ? -1 : islands_++});
    }
    fence_grid_ = EdgeGrid(rings);
    find_corners();
}

void Ground::find_corners() {
    const EdgeGrid edges(outlines_);
    for (const Polygon& ring : outlines_) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point at = ring[i];
            const Point before = ring[(i + ring.size() - 1) % ring.size()];
            const Point after = ring[(i + 1) % ring.size()];
            const bool touches_another = edges.any_near(at, at, [&](const EdgeGrid::Edge& edge) {
                const bool its_own = (edge.a == before && edge.b == at) || (edge.a == at && edge.b == after);
                return !its_own && distance(nearest_on_segment(at, edge.a, edge.b), at) < 4 * hair;
            });
            const auto toward = [at](Point p) { return (p - at) * (1 / distance(p, at)); };
            if (touches_another) {
                corners_.push_back({at, {}, {}});
            } else if (cross(at - before, after - at) < 0) {
                corners_.push_back({at, toward(before), toward(after)});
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
        if (on_island && island(ring[0]) != on_island) continue;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point candidate = nearest_on_segment(p, ring[i], ring[(i + 1) % ring.size()]);
            const double apart = dot(candidate - p, candidate - p);
            if (apart >= least) continue;
            least = apart;
            best = candidate;
        }
    }
    return best;
}

bool Ground::Corner::tangent_from(Point p) const {
    const double one = cross(p - at, back);
    const double other = cross(p - at, forth);
    return one * other >= 0 || std::min(std::abs(one), std::abs(other)) < 2 * hair;
}

bool Ground::sees(Point a, Point b) const {
    return !fence_grid_.any_near(a, b, [&](const EdgeGrid::Edge& fence) { return blocks(fence, a, b); });
}

std::vector<Ground::Link>& Ground::links_of(std::uint32_t corner) {
    // A corner with very many tangents, as on a saw's edge, would flood the queue with links that are nearly all
    // blocked. Those are tested at once, and neighbours tend to be hidden by the same fence.
    constexpr std::size_t most_untested = 64;
    EdgeGrid::Edge last_in_the_way;
    Corner& from = corners_[corner];
    for (std::uint32_t other = 0; !from.linked && other < corners_.size(); ++other) {
        const Corner& to = corners_[other];
        if (other == corner || blocks(last_in_the_way, from.at, to.at) || !from.tangent_from(to.at) ||
            !to.tangent_from(from.at))
            continue;
        const auto in_the_way = [&](const EdgeGrid::Edge& fence) {
            if (!blocks(fence, from.at, to.at)) return false;
            last_in_the_way = fence;
            return true;
        };
        const bool tested = from.links.size() >= most_untested;
        if (tested && fence_grid_.any_near(from.at, to.at, in_the_way)) continue;
        from.links.push_back({other, tested ? Link::Sight::clear : Link::Sight::unknown, distance(from.at, to.at)});
    }
    from.linked = true;
    return from.links;
}

Polygon Ground::shortest(Point from, Point to) {
    if (const auto start = island(from); !start || start != island(to)) return {};
    if (sees(from, to)) return {from, to};

    constexpr std::uint32_t unreached = UINT32_MAX;
    constexpr std::uint32_t start = unreached - 1;
    struct Leg {
        double estimate;
        double walked;
        std::uint32_t from;
        std::uint32_t to;
        Link* link;
        // Ties go by corner, so that the answer does not depend on what earlier searches left in the cache.
        bool operator<(const Leg& other) const {
            return std::tie(estimate, to, from) > std::tie(other.estimate, other.to, other.from);
        }
    };
    std::vector<Leg> first_legs;
    for (std::uint32_t corner = 0; corner < corners_.size(); ++corner) {
        if (!corners_[corner].tangent_from(from)) continue;
        const double walked = distance(from, corners_[corner].at);
        first_legs.push_back({walked + distance(corners_[corner].at, to), walked, start, corner, nullptr});
    }
    std::priority_queue<Leg> open({}, std::move(first_legs));
    std::vector<std::uint32_t> came_from(corners_.size(), unreached);
    while (!open.empty()) {
        const Leg leg = open.top();
        open.pop();
        if (came_from[leg.to] != unreached) continue;
        const Corner& corner = corners_[leg.to];
        if (leg.link == nullptr || leg.link->sight == Link::Sight::unknown) {
            const bool clear = sees(leg.from == start ? from : corners_[leg.from].at, corner.at);
            if (leg.link != nullptr) leg.link->sight = clear ? Link::Sight::clear : Link::Sight::blocked;
            if (!clear) continue;
        }
        came_from[leg.to] = leg.from;
        // The estimate is exact for a corner that sees the goal, so the first such corner gives the shortest way.
        if (corner.tangent_from(to) && sees(corner.at, to)) {
            Polygon path{to};
            for (std::uint32_t step = leg.to; step != start; step = came_from[step]) path.push_back(corners_[step].at);
            path.push_back(from);
            path.erase(std::unique(path.begin(), path.end()), path.end());
            return {path.rbegin(), path.rend()};
        }
        for (Link& link : links_of(leg.to)) {
            if (link.sight == Link::Sight::blocked || came_from[link.to] != unreached) continue;
            const double walked = leg.walked + link.length;
            open.push({walked + distance(corners_[link.to].at, to), walked, leg.to, link.to, &link});
        }
    }
    return {};
}

Ground& Grounds::of(GroundPlan plan) {
    constexpr std::size_t kept = 32;
    const auto known = std::ranges::find_if(recent_, [&](const auto& entry) { return entry.first == plan; });
    if (known != recent_.end()) {
        recent_.splice(recent_.begin(), recent_, known);
    } else {
        Ground ground(plan);
        recent_.emplace_front(std::move(plan), std::move(ground));
        if (recent_.size() > kept) recent_.pop_back();
    }
    return recent_.front().second;
}

}  // namespace dogear

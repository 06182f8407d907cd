#include "sim/pathfinding/ground.hpp"

#include <clipper.hpp>

#include <limits>
#include <queue>

namespace dogear {
namespace {

namespace clipper = ClipperLib;

constexpr double units_per_pixel = 10'000;  // decimal, so that the coordinates people type come back exactly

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

// Whether an edge other than its own two comes so near a point of a ring that their fences may meet.
bool touches_another(const Edges& edges, Point before, Point at, Point after) {
    constexpr double reach = 4 * fence_gap;
    const auto is_close = [at](Point centre, Point half_size) {
        return std::max(std::abs(at.x - centre.x) - half_size.x, std::abs(at.y - centre.y) - half_size.y) < reach;
    };
    return edges.any(is_close, [&](Point a, Point b) {
        const double off_its_line = cross(b - a, at - a);  // a quick test that rules out nearly all
        if (off_its_line * off_its_line > reach * reach * dot(b - a, b - a)) return false;
        const bool its_own = (a == before && b == at) || (a == at && b == after);
        return !its_own && distance(nearest_on_segment(at, a, b), at) < reach;
    });
}

// Quicker than contains(), for a point that is not on the ring.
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
    widener.Execute(widened, fence_gap * units_per_pixel);
    for (const clipper::PolyNode* node = widened.GetFirst(); node != nullptr; node = node->GetNext()) {
        const Polygon fence = to_pixels(node->Contour);
        fence_edges_.add(fence);
        fences_.push_back({fence, bounds(fence), node->IsHole() ? -1 : islands_++});
    }
    find_corners();
}

void Ground::find_corners() {
    Edges edges;
    for (const Polygon& ring : outlines_) edges.add(ring);
    for (const Polygon& ring : outlines_) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point at = ring[i];
            const Point before = ring[(i + ring.size() - 1) % ring.size()];
            const Point after = ring[(i + 1) % ring.size()];
            const auto toward = [at](Point p) { return (p - at) * (1 / distance(p, at)); };
            if (touches_another(edges, before, at, after)) {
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

bool Ground::line_is_clear(Point a, Point b) {
    work_ += 1 + fence_edges_.runs() / 8;
    const Point way = b - a;
    const auto is_on_the_line = [&](Point centre, Point half_size) {
        const double reach = std::abs(way.x) * (half_size.y + fence_gap) + std::abs(way.y) * (half_size.x + fence_gap);
        return std::abs(cross(way, centre - a)) <= reach;
    };
    return !fence_edges_.any(is_on_the_line, [&](Point c, Point d) {
        return (cross(way, c - a) > 0) != (cross(way, d - a) > 0) &&
               (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0);
    });
}

Polygon Ground::shortest(Point from, Point to) {
    if (const auto here = island(from); !here || here != island(to)) return {};
    return line_is_clear(from, to) ? Polygon{from, to} : search(from, to);
}

std::vector<Ground::Link>& Ground::links_of(std::uint32_t corner) {
    Corner& from = corners_[corner];
    for (std::uint32_t other = 0; !from.linked && other < corners_.size(); ++other) {
        const Corner& to = corners_[other];
        if (other != corner && from.tangent_from(to.at) && to.tangent_from(from.at))
            from.links.push_back({other, Link::Sight::unknown, distance(from.at, to.at)});
    }
    work_ += from.linked ? from.links.size() : corners_.size();
    from.linked = true;
    return from.links;
}

// Whether two corners can see each other is found out, and kept, only when the search is about to rely on it.
Polygon Ground::search(Point from, Point to) {
    work_ += corners_.size();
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
    std::vector<std::uint32_t> tangent(corners_.size());
    std::size_t tangents = 0;
    for (std::uint32_t corner = 0; corner < corners_.size(); ++corner) {
        tangent[tangents] = corner;
        tangents += corners_[corner].tangent_from(from) ? 1 : 0;
    }
    std::vector<Leg> first_legs;
    first_legs.reserve(2 * tangents);
    for (const std::uint32_t corner : std::span(tangent).first(tangents)) {
        const double walked = distance(from, corners_[corner].at);
        first_legs.push_back({walked + distance(corners_[corner].at, to), walked, start, corner, nullptr});
    }
    std::priority_queue<Leg> open({}, std::move(first_legs));
    std::vector<std::uint32_t> came_from(corners_.size(), unreached);
    while (!open.empty()) {
        const Leg leg = open.top();
        open.pop();
        work_ += 4;
        if (came_from[leg.to] != unreached) continue;
        const Corner& corner = corners_[leg.to];
        if (leg.link == nullptr || leg.link->sight == Link::Sight::unknown) {
            const bool clear = line_is_clear(leg.from == start ? from : corners_[leg.from].at, corner.at);
            if (leg.link != nullptr) leg.link->sight = clear ? Link::Sight::clear : Link::Sight::blocked;
            if (!clear) continue;
        }
        came_from[leg.to] = leg.from;
        // The estimate is exact for a corner that sees the goal, so the first such corner gives the shortest way.
        if (corner.tangent_from(to) && line_is_clear(corner.at, to)) {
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

Ground& GroundCache::of(GroundPlan plan) {
    constexpr std::size_t kept = 32;
    std::uint64_t points = 0;
    for (const Area& area : plan.areas) {
        points += area.outline.size();
        for (const Polygon& hole : area.holes) points += hole.size();
    }
    for (const Polygon& obstacle : plan.obstacles) points += obstacle.size();
    work_ = take_work() + 16 + points;
    const auto known = std::ranges::find_if(recent_, [&](const auto& entry) { return entry.first == plan; });
    if (known != recent_.end()) {
        recent_.splice(recent_.begin(), recent_, known);
    } else {
        work_ += points * (64 + points / 8);  // Clipper can take time in the square of the points
        Ground ground(plan);
        recent_.emplace_front(std::move(plan), std::move(ground));
        if (recent_.size() > kept) recent_.pop_back();
    }
    return recent_.front().second;
}

}  // namespace dogear

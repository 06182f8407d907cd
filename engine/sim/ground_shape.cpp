#include "sim/ground_shape.hpp"

#include <polyclipping/clipper.hpp>

#include <map>

namespace dogear {
namespace {

namespace clipper = ClipperLib;

constexpr double units_per_pixel = 10'000;  // decimal, so that the coordinates people type come back exactly

// Each area's outline and then its holes; then the obstacles.
std::vector<const Polygon*> polygons_of(const GroundPlan& plan) {
    std::vector<const Polygon*> all;
    for (const Area& area : plan.areas) {
        all.push_back(&area.outline);
        for (const Polygon& hole : area.holes) all.push_back(&hole);
    }
    for (const Polygon& obstacle : plan.obstacles) all.push_back(&obstacle);
    return all;
}

// Clipper's whole numbers. A quarter turn makes its line sweep sideways.
struct Units {
    bool turned = false;

    clipper::Path from(const Polygon& polygon) const {
        clipper::Path path;
        for (const Point p : polygon) {
            const Point q = (turned ? Point{-p.y, p.x} : p) * units_per_pixel;
            path.emplace_back(std::llround(q.x), std::llround(q.y));
        }
        return path;
    }
    Polygon to_pixels(const clipper::Path& path) const {
        Polygon polygon;
        for (const clipper::IntPoint& p : path) {
            polygon.push_back({static_cast<double>(turned ? p.Y : p.X) / units_per_pixel,
                               static_cast<double>(turned ? -p.X : p.Y) / units_per_pixel});
        }
        return polygon;
    }
};

// Whether a line that sweeps downward would meet very many edges at once, as in a comb, and one going sideways fewer.
bool is_best_turned(const GroundPlan& plan) {
    Point travel;
    Polygon points;
    for (const Polygon* ring : polygons_of(plan)) {
        for (std::size_t i = 1; i < ring->size(); ++i) {
            const Point step = (*ring)[i] - (*ring)[i - 1];
            travel = travel + Point{std::abs(step.x), std::abs(step.y)};
        }
        points.insert(points.end(), ring->begin(), ring->end());
    }
    constexpr double very_many = 100;
    const Box box = bounds(points);
    const Point size = box.high - box.low + Point{1, 1};
    return travel.y / size.y > std::max(very_many, travel.x / size.x);
}

// Each cut is wound the same way first, so that overlapping ones add up.
clipper::Paths subtract(const clipper::Paths& whole, const std::vector<Polygon>& cuts, Units units) {
    clipper::Clipper work;
    work.AddPaths(whole, clipper::ptSubject, true);
    for (const Polygon& cut : cuts) {
        clipper::Path path = units.from(cut);
        if (!clipper::Orientation(path)) clipper::ReversePath(path);
        work.AddPath(path, clipper::ptClip, true);
    }
    clipper::Paths left;
    work.Execute(clipper::ctDifference, left, clipper::pftNonZero, clipper::pftNonZero);
    return left;
}

bool are_apart(const std::vector<Polygon>& rings) {
    const EdgeTree edges = tree_of(rings);
    for (const Polygon& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point at = ring[i];
            const Point after = ring[(i + 1) % ring.size()];
            const auto crosses = [&](const Edge& edge) {
                return edge.b != at && edge.a != after && blocks(edge, at, after);
            };
            if (touches_another(edges, ring[(i + ring.size() - 1) % ring.size()], at, after) ||
                edges.any_near(at, after, hair, crosses))
                return false;
        }
    }
    // Two rings with a corner and both its edges in common would pass for one.
    std::vector<std::pair<double, double>> points;
    for (const Polygon& ring : rings) {
        for (const Point p : ring) points.emplace_back(p.x, p.y);
    }
    std::ranges::sort(points);
    return std::ranges::adjacent_find(points) == points.end();
}

// `inside` says, for each of polygons_of(plan), whether the point is in it.
bool is_ground(const GroundPlan& plan, const std::vector<bool>& inside) {
    auto next = inside.begin();
    bool in_an_area = false;
    for (const Area& area : plan.areas) {
        const auto end = next + 1 + std::ssize(area.holes);
        in_an_area = in_an_area || (*next && std::find(next + 1, end, true) == end);
        next = end;
    }
    return in_an_area && std::find(next, inside.end(), true) == inside.end();
}

// As Clipper widens it: each join is mitred, but cut square where that would stick out more than two hairs.
Polygon fence_round(const Polygon& outline) {
    Polygon fence;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto way = [](Point from, Point to) { return (to - from) * (1 / distance(from, to)); };
        const auto outward = [](Point along) { return Point{along.y, -along.x}; };
        const Point at = outline[i];
        const Point in = way(outline[(i + outline.size() - 1) % outline.size()], at);
        const Point out = way(at, outline[(i + 1) % outline.size()]);
        const Point both = in + out;
        if (cross(in, out) < 0 || dot(both, both) >= 1) {
            fence.push_back(at + outward(both) * (2 * hair / dot(both, both)));
        } else {
            const double beyond = length(out - in) / (2 + length(both));  // the tangent of a quarter of the turn
            fence.push_back(at + (outward(in) + in * beyond) * hair);
            fence.push_back(at + (outward(out) - out * beyond) * hair);
        }
    }
    return fence;
}

}  // namespace

std::size_t count_points(const GroundPlan& plan) {
    std::size_t points = 0;
    for (const Area& area : plan.areas) {
        points += area.outline.size();
        for (const Polygon& hole : area.holes) points += hole.size();
    }
    for (const Polygon& obstacle : plan.obstacles) points += obstacle.size();
    return points;
}

GroundShape clipped_shape(const GroundPlan& plan) {
    const Units units{is_best_turned(plan)};
    clipper::Paths pieces;
    for (const Area& area : plan.areas) {
        for (clipper::Path& piece : subtract({units.from(area.outline)}, area.holes, units))
            pieces.push_back(std::move(piece));
    }
    const clipper::Paths whole = subtract(pieces, plan.obstacles, units);
    GroundShape shape;
    for (const clipper::Path& outline : whole) shape.outlines.push_back(units.to_pixels(outline));

    clipper::ClipperOffset widener;
    widener.AddPaths(whole, clipper::jtMiter, clipper::etClosedPolygon);
    clipper::PolyTree widened;
    widener.Execute(widened, hair * units_per_pixel);
    for (const clipper::PolyNode* node = widened.GetFirst(); node != nullptr; node = node->GetNext())
        shape.fences.push_back({units.to_pixels(node->Contour), node->IsHole()});
    return shape;
}

std::optional<GroundShape> shape_if_apart(const GroundPlan& plan) {
    constexpr std::size_t few = 500;
    std::vector<Polygon> rings;
    for (const Polygon* polygon : polygons_of(plan)) {
        if (polygon->size() < 3 || rings.size() == few) return std::nullopt;
        clipper::Path path = Units{}.from(*polygon);
        if (!clipper::Orientation(path)) clipper::ReversePath(path);
        rings.push_back(Units{}.to_pixels(path));
    }
    if (!are_apart(rings)) return std::nullopt;

    // So each is all edge or not at all, and one of its points shows which.
    GroundShape shape;
    std::multimap<std::ptrdiff_t, GroundShape::Fence> by_depth;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        std::vector<bool> inside(rings.size());
        for (std::size_t other = 0; other < rings.size(); ++other)
            inside[other] = other != i && encloses(rings[other], rings[i][0]);
        const bool is_hole = is_ground(plan, inside);
        inside[i] = true;
        if (is_ground(plan, inside) == is_hole) continue;
        Polygon& outline = shape.outlines.emplace_back(rings[i]);
        if (is_hole) std::ranges::reverse(outline);
        by_depth.insert({std::count(inside.begin(), inside.end(), true), {fence_round(outline), is_hole}});
    }
    for (auto& entry : by_depth) shape.fences.push_back(std::move(entry.second));
    return shape;
}

bool touches_another(const EdgeTree& edges, Point before, Point at, Point after) {
    constexpr double near = 4 * hair;
    return edges.any_near(at, at, near, [&](const Edge& edge) {
        const Point along = edge.b - edge.a;
        const double off_its_line = cross(along, at - edge.a);  // a quick test that rules out nearly all
        if (off_its_line * off_its_line > near * near * dot(along, along)) return false;
        const bool its_own = (edge.a == before && edge.b == at) || (edge.a == at && edge.b == after);
        return !its_own && distance(nearest_on_segment(at, edge.a, edge.b), at) < near;
    });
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

}  // namespace dogear

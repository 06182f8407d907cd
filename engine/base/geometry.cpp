#include "base/geometry.hpp"

#include <algorithm>

namespace dogear {
namespace {

enum class Side { outside, edge, inside };

Side side_of(std::span<const Point> polygon, Point p) {
    constexpr double touching = 1e-7;
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[i + 1 == polygon.size() ? 0 : i + 1];
        if (p.x > std::max(a.x, b.x) + touching || p.y < std::min(a.y, b.y) - touching ||
            p.y > std::max(a.y, b.y) + touching)
            continue;
        if (p.x >= std::min(a.x, b.x) - touching) {
            const Point gap = nearest_on_segment(p, a, b) - p;
            if (dot(gap, gap) < touching * touching) return Side::edge;
        }
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
    }
    return inside ? Side::inside : Side::outside;
}

// Whether c and d are on opposite sides of the line through a and b. Nearly on the line counts as on it, since decimal
// fractions are not exact.
bool straddles(Point a, Point b, Point c, Point d) {
    const double one = cross(b - a, c - a);
    const double other = cross(b - a, d - a);
    constexpr double touching = 1e-9;
    return one * other < 0 && std::min(std::abs(one), std::abs(other)) > touching * distance(a, b);
}

}  // namespace

Box bounds(std::span<const Point> points) {
    if (points.empty()) return {};
    Box box{points[0], points[0]};
    for (const Point p : points) {
        box.low = {std::min(box.low.x, p.x), std::min(box.low.y, p.y)};
        box.high = {std::max(box.high.x, p.x), std::max(box.high.y, p.y)};
    }
    return box;
}

double path_length(std::span<const Point> path) {
    double total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) total += distance(path[i - 1], path[i]);
    return total;
}

Point nearest_on_segment(Point p, Point a, Point b) {
    const Point along = b - a;
    const double reach = dot(p - a, along);
    if (reach <= 0) return a;
    const double whole = dot(along, along);
    if (reach >= whole) return b;
    // Dividing last keeps whole-pixel answers exact.
    return {a.x + along.x * reach / whole, a.y + along.y * reach / whole};
}

std::optional<double> segment_intersection(Point a, Point b, Point c, Point d) {
    const double turn = cross(b - a, d - c);
    if (turn == 0) return std::nullopt;
    const double on_first = cross(c - a, d - c) / turn;
    const double on_second = cross(c - a, b - a) / turn;
    constexpr double slack = 1e-9;  // so that a line through a shared corner cannot miss both of its edges
    if (on_first < 0 || on_first > 1 || on_second < -slack || on_second > 1 + slack) return std::nullopt;
    return on_first;
}

std::optional<Point> self_crossing(const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        for (std::size_t earlier = 1; earlier < i; ++earlier) {
            const Point c = polygon[earlier - 1];
            const Point d = polygon[earlier];
            if (straddles(a, b, c, d) && straddles(c, d, a, b))
                return a + (b - a) * segment_intersection(a, b, c, d).value_or(0);
        }
    }
    return std::nullopt;
}

bool contains(std::span<const Point> polygon, Point p) { return side_of(polygon, p) != Side::outside; }

bool Area::contains(Point p) const {
    return side_of(outline, p) != Side::outside &&
           std::ranges::none_of(holes, [p](const Polygon& hole) { return side_of(hole, p) == Side::inside; });
}

}  // namespace dogear

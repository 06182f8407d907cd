#include "solve/positions/convex.hpp"

#include <algorithm>

namespace dogear::solver {
namespace {

// The part of a polygon on the inner side of a line.
Polygon clipped(const Polygon& corners, Point from, Point along) {
    Polygon kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % corners.size()];
        const double side_a = cross(along, a - from);
        const double side_b = cross(along, b - from);
        if (side_a >= 0) kept.push_back(a);
        if (side_a * side_b < 0) kept.push_back(a + (b - a) * (side_a / (side_a - side_b)));
    }
    return kept;
}

}  // namespace

double area_of(const Polygon& corners) {
    double twice = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        twice += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return twice / 2;
}

Point centre_of(const Polygon& corners) {
    Point sum;
    for (const Point corner : corners) sum = sum + corner;
    return sum * (1 / static_cast<double>(corners.size()));
}

double distance_to(const Polygon& corners, Point p) {
    if (corners.size() > 2 && contains(corners, p)) return 0;
    double least = distance(corners[0], p);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point next = corners[(i + 1) % corners.size()];
        if (next != corners[i]) least = std::min(least, distance(nearest_on_segment(p, corners[i], next), p));
    }
    return least;
}

double radius_from(const Polygon& corners, Point p) {
    double most = 0;
    for (const Point corner : corners) most = std::max(most, distance(corner, p));
    return most;
}

Polygon overlap(Polygon a, const Polygon& b) {
    for (std::size_t i = 0; i < b.size() && !a.empty(); ++i) {
        // A side of almost no length has no reliable direction.
        const Point along = b[(i + 1) % b.size()] - b[i];
        if (length(along) > 1e-3) a = clipped(a, b[i], along);
    }
    return a;
}

// Andrew's monotone chain.
Polygon convex_hull(Polygon points) {
    std::ranges::sort(points, {}, [](Point p) { return std::pair(p.x, p.y); });
    Polygon hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t first = hull.size();
        for (const Point p : points) {
            while (hull.size() >= first + 2 && cross(hull.back() - hull[hull.size() - 2], p - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(p);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

std::pair<Polygon, Polygon> halves(const Polygon& corners) {
    const Box box = bounds(corners);
    const Point size = box.high - box.low;
    const Point along = size.x > size.y ? Point{0, 1} : Point{1, 0};
    return {clipped(corners, box.centre(), along), clipped(corners, box.centre(), along * -1)};
}

}  // namespace dogear::solver

// Points, boxes and polygons, in pixels.
#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace dogear {

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

using Polygon = std::vector<Point>;

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return length(a - b); }

// Whether two sizes have the same aspect ratio, to within 1%.
inline bool have_same_shape(Point a, Point b) { return std::abs(a.x * b.y / (a.y * b.x) - 1) < 0.01; }

struct Box {
    Point low;
    Point high;
    Point centre() const { return (low + high) * 0.5; }
    bool contains(Point p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool overlaps(const Box& b) const {
        return low.x < b.high.x && b.low.x < high.x && low.y < b.high.y && b.low.y < high.y;
    }
};

Box bounds(std::span<const Point> points);
double path_length(std::span<const Point> path);
Point nearest_on_segment(Point p, Point a, Point b);

// Where the segment a→b meets c→d, as a fraction from 0 to 1 along a→b. Parallel segments never meet.
std::optional<double> segment_intersection(Point a, Point b, Point c, Point d);

// A point at which two of the polygon's edges cross. Edges that only touch do not count.
std::optional<Point> self_crossing(const Polygon& polygon);

// Either winding works, and the edges count as inside.
bool contains(std::span<const Point> polygon, Point p);

// A polygon with holes cut out of it.
struct Area {
    Polygon outline;
    std::vector<Polygon> holes;
    bool contains(Point p) const;
    bool operator==(const Area&) const = default;
};

}  // namespace dogear

// Shamos and Hoey's sweep: the leftmost crossing is between two edges that become neighbours on a line moving right.
// It takes n log n for any shape; a grid takes n² for a comb.
#include "check/crossing.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace dogear {
namespace {

struct SweptEdge {
    Point first;
    Point last;

    // Nearly on the edge counts as on it, since decimal fractions are not exact.
    int side_of(Point p) const {
        const double turn = cross(last - first, p - first);
        constexpr double touching = 1e-9;
        return std::abs(turn) <= touching * length(last - first) ? 0 : turn > 0 ? 1 : -1;
    }
    bool straddles(const SweptEdge& other) const { return other.side_of(first) * other.side_of(last) < 0; }
};

bool swept_sooner(Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

struct LiesBelow {
    bool operator()(const SweptEdge* a, const SweptEdge* b) const {
        const bool swapped = swept_sooner(b->first, a->first);
        if (swapped) std::swap(a, b);
        const int side = a->side_of(b->first) != 0 ? a->side_of(b->first) : a->side_of(b->last);
        return swapped ? side < 0 : side > 0;
    }
};

}  // namespace

std::optional<Point> self_crossing(const Polygon& polygon) {
    std::vector<SweptEdge> edges;
    std::vector<std::tuple<double, double, bool, std::size_t>> events;  // where, whether an edge begins, and which
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto ends = std::minmax(polygon[i], polygon[(i + 1) % polygon.size()], swept_sooner);
        if (ends.first == ends.second) continue;
        events.emplace_back(ends.first.x, ends.first.y, true, edges.size());
        events.emplace_back(ends.second.x, ends.second.y, false, edges.size());
        edges.push_back({ends.first, ends.second});
    }
    std::ranges::sort(events);

    std::multiset<const SweptEdge*, LiesBelow> line;
    std::vector<decltype(line)::iterator> places(edges.size());
    std::optional<Point> found;
    const auto test_with_previous = [&](auto place) {
        if (place == line.begin() || place == line.end()) return;
        const SweptEdge& a = **place;
        const SweptEdge& b = **std::prev(place);
        if (a.straddles(b) && b.straddles(a))
            found = a.first + (a.last - a.first) * meeting(a.first, a.last, b.first, b.last).value_or(0);
    };
    for (const auto& [x, y, begins, edge] : events) {
        if (begins) {
            places[edge] = line.insert(&edges[edge]);
            test_with_previous(places[edge]);
            test_with_previous(std::next(places[edge]));
        } else {
            test_with_previous(line.erase(places[edge]));
        }
        if (found) break;
    }
    return found;
}

}  // namespace dogear

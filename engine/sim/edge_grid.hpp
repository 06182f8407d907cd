// Finds the edges near a segment without looking at all of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace dogear {

class EdgeGrid {
public:
    struct Edge {
        Point a;
        Point b;
    };

    EdgeGrid() = default;
    explicit EdgeGrid(const std::vector<Polygon>& rings);

    // Whether the test holds for any edge within `margin` of the segment. It may be asked about others, or one twice.
    template <class Test>
    bool any_near(Point a, Point b, Test test) const {
        return any_cell(a, b, [&](std::size_t cell) {
            return std::ranges::any_of(cells_[cell], [&](std::uint32_t edge) { return test(edges_[edge]); });
        });
    }

    static constexpr double margin = 0.05;

private:
    int clamped(double cells) const { return static_cast<int>(std::clamp(cells, 0.0, side_ - 1.0)); }

    // From a's end, since what hides one corner from another is usually close to it.
    template <class Test>
    bool any_cell(Point a, Point b, Test test) const {
        const auto any_between = [this](double from, double to, double origin, double cell, auto visit) {
            const int way = from <= to ? 1 : -1;
            const int last = clamped((to + way * margin - origin) / cell);
            for (int at = clamped((from - way * margin - origin) / cell); at != last + way; at += way) {
                if (visit(at)) return true;
            }
            return false;
        };
        return any_between(a.y, b.y, origin_.y, cell_.y, [&](int row) {
            const auto share_at = [&](double y) { return std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0); };
            const double top = b.y == a.y ? 0 : share_at(origin_.y + row * cell_.y - margin);
            const double bottom = b.y == a.y ? 1 : share_at(origin_.y + (row + 1) * cell_.y + margin);
            return any_between(a.x + (b.x - a.x) * std::min(top, bottom), a.x + (b.x - a.x) * std::max(top, bottom),
                               origin_.x, cell_.x, [&](int column) {
                                   return test(static_cast<std::size_t>(row) * static_cast<std::size_t>(side_) +
                                               static_cast<std::size_t>(column));
                               });
        });
    }

    std::vector<Edge> edges_;
    std::vector<std::vector<std::uint32_t>> cells_{1};
    Point origin_;
    Point cell_{1, 1};
    int side_ = 1;
};

}  // namespace dogear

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

    template <class Test>
    bool any_cell(Point a, Point b, Test test) const {
        if (a.y > b.y) std::swap(a, b);
        const int last_row = clamped((b.y + margin - origin_.y) / cell_.y);
        for (int row = clamped((a.y - margin - origin_.y) / cell_.y); row <= last_row; ++row) {
            const auto x_at = [&](double y, double if_level) {
                return b.y == a.y ? if_level : a.x + (b.x - a.x) * std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0);
            };
            const double top = x_at(origin_.y + row * cell_.y - margin, a.x);
            const double bottom = x_at(origin_.y + (row + 1) * cell_.y + margin, b.x);
            const int last_column = clamped((std::max(top, bottom) + margin - origin_.x) / cell_.x);
            for (int column = clamped((std::min(top, bottom) - margin - origin_.x) / cell_.x); column <= last_column;
                 ++column) {
                if (test(static_cast<std::size_t>(row) * static_cast<std::size_t>(side_) +
                         static_cast<std::size_t>(column)))
                    return true;
            }
        }
        return false;
    }

    std::vector<Edge> edges_;
    std::vector<std::vector<std::uint32_t>> cells_{1};
    Point origin_;
    Point cell_{1, 1};
    int side_ = 1;
};

}  // namespace dogear

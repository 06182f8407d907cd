// The rectangle that the interface is laid out with. Unlike Rect, it is fractional and measured in layout units.
#pragma once

#include <algorithm>

#include "base/geometry.hpp"

namespace dogear::shell {

// Each `cut_` function removes a strip from one side of the rectangle, and returns that strip.
struct RectF {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    static RectF around(Point centre, double w, double h) { return {centre.x - w / 2, centre.y - h / 2, w, h}; }
    static RectF of(Box box) { return {box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y}; }

    double right() const { return x + w; }
    double bottom() const { return y + h; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    RectF inset(double across, double down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
    RectF inset(double by) const { return inset(by, by); }
    RectF middle(double wide, double high) const { return around(centre(), wide, high); }
    // The result has a width or height of zero or less if the two do not overlap.
    RectF intersection(const RectF& other) const {
        return of({{std::max(x, other.x), std::max(y, other.y)},
                   {std::min(right(), other.right()), std::min(bottom(), other.bottom())}});
    }
    // Returns this rectangle, moved just far enough to lie inside the other.
    RectF clamped_to(const RectF& other) const {
        return {std::max(other.x, std::min(x, other.right() - w)), std::max(other.y, std::min(y, other.bottom() - h)),
                w, h};
    }
    // Divides the rectangle into a grid and returns one cell. Cells are numbered row by row.
    RectF cell(std::size_t index, std::size_t columns, std::size_t rows, double gap) const {
        const double across = (w + gap) / static_cast<double>(columns);
        const double down = (h + gap) / static_cast<double>(rows);
        const std::size_t row = index / columns;
        return {x + across * static_cast<double>(index % columns), y + down * static_cast<double>(row), across - gap,
                down - gap};
    }

    RectF cut_top(double high, double gap = 0) {
        const RectF strip{x, y, w, high};
        y += high + gap;
        h -= high + gap;
        return strip;
    }
    RectF cut_bottom(double high, double gap = 0) {
        h -= high + gap;
        return {x, y + h + gap, w, high};
    }
    RectF cut_left(double wide, double gap = 0) {
        const RectF strip{x, y, wide, h};
        x += wide + gap;
        w -= wide + gap;
        return strip;
    }
    RectF cut_right(double wide, double gap = 0) {
        w -= wide + gap;
        return {x + w + gap, y, wide, h};
    }
};

}  // namespace dogear::shell

// What can still be seen from one point within a narrow angle, as things are put in the way from near to far.
#pragma once

#include "sim/edge_tree.hpp"

namespace dogear {

class Beam {
public:
    // Directions, as slopes from the middle of the beam. It is empty if low is above high.
    struct Span {
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
    };

    // Between two directions of length 1, up to a right angle apart. Both are inside it.
    Beam(Point eye, Point one_side, Point other_side);

    Span span_of(const Edge& edge) const;
    Span span_of(std::span<const Point> convex) const;
    bool lights(Span span) const;
    bool is_dark() const { return lit_.empty(); }
    void shade(Span span);

    // Whether the point is on one of the beam's sides, or nearly.
    bool grazes(Point p) const;
    // If the point is right on a side, shades the sliver beyond it, which is lit only to allow for rounding.
    void trim_at(Point p);

private:
    Point local(Point p) const { return {dot(ahead_, p - eye_), cross(ahead_, p - eye_)}; }

    Point eye_;
    Point ahead_;
    double side_;            // the sides' slopes are this and its negative
    std::vector<Span> lit_;  // in order
};

}  // namespace dogear

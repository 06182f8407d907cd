// An affine transform of the plane, given by where it sends the two unit vectors and the origin.
#pragma once

#include "base/geometry.hpp"

namespace dogear {

struct Affine {
    Point across{1, 0};
    Point down{0, 1};
    Point origin;

    static Affine translation(Point by) { return {.origin = by}; }
    static Affine scaling(double x, double y) { return {{x, 0}, {0, y}}; }
    // Turns clockwise on the screen, by an angle in radians.
    static Affine rotation(double angle, Point pivot) {
        const Point spoke{std::cos(angle), std::sin(angle)};
        return Affine{spoke, {-spoke.y, spoke.x}, pivot} * translation(pivot * -1);
    }
    // Sends the unit square to the box.
    static Affine onto(Box box) { return {{box.high.x - box.low.x, 0}, {0, box.high.y - box.low.y}, box.low}; }

    Point operator()(Point p) const { return across * p.x + down * p.y + origin; }
    // The result applies `first`, and then this transform.
    Affine operator*(const Affine& first) const {
        const Affine linear{across, down};
        return {linear(first.across), linear(first.down), (*this)(first.origin)};
    }
    // The transform must not flatten the plane.
    Affine inverse() const {
        const double factor = 1 / cross(across, down);
        return Affine{Point{down.y, -across.y} * factor, Point{-down.x, across.x} * factor} * translation(origin * -1);
    }
    // Whether it only moves and scales, with no turn, shear or flip.
    bool is_upright() const { return across.y == 0 && down.x == 0 && across.x > 0 && down.y > 0; }
    bool operator==(const Affine&) const = default;
};

}  // namespace dogear

// How large a prop or character is drawn, and how its picture is turned.
#pragma once

#include "state/world.hpp"

namespace dogear {

// How large a character is drawn with its feet at this point of the room.
double scale_at(const World& world, ObjectId room, Point feet);
// Whether that can be anything but 1.
bool scales_characters(const World& world, ObjectId room);
// How large a prop or character is drawn where it is now, before any `stretch`.
double scale_of(const World& world, ObjectId id);
// The size of its picture, or else of the placeholder that is drawn for it, before any scaling.
Point figure_size(const World& world, ObjectId id);
// What a prop is attached to, or none.
ObjectId holder_of(const World& world, ObjectId id);

// Takes points from a thing's own coordinates, with its position at the origin, to the room's. It mirrors, then scales,
// then turns.
struct Placement {
    Point at;
    Point scale{1, 1};    // never negative
    double rotation = 0;  // in degrees, clockwise
    bool mirrored = false;

    Point operator()(Point local) const;
    // The box of a picture before it is turned.
    Box upright_box(Point size, Point anchor) const;
    // The corners of a picture, clockwise from its own top left.
    Polygon corners(Point size, Point anchor) const;
};

// From a prop's or character's `position`, `scale`, `stretch`, `rotation` and `flip`.
Placement placement_of(const World& world, ObjectId id);

}  // namespace dogear

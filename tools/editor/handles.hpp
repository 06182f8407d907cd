// The parts of a room's objects that can be dragged, and the values that dragging them gives.
#pragma once

#include "state/world.hpp"

namespace dogear::editor {

// One of an object's polygons, in room coordinates. If `key` is `holes`, then `hole` says which of them it is.
struct Shape {
    Key key = Key::none;
    std::optional<std::size_t> hole;
    Polygon corners;
};

// A point that the author can drag to change the property `key`. `at` is in room coordinates.
struct Handle {
    enum class Part : std::uint8_t {
        point,
        baseline,
        corner,
        edge,    // dragging an edge's middle adds a corner
        effect,  // the reach or direction of a light, or the area of particles
    };
    Part part = Part::point;
    Key key = Key::position;
    Point at;
    std::optional<std::size_t> hole;
    std::size_t corner = 0;  // an index into the polygon; for an edge, the corner at which it starts
};

// The current room's children, then the characters in it.
std::vector<ObjectId> placed_objects(const World& world);
std::vector<Shape> shapes_of(const World& world, ObjectId id);
// The handles are in order of priority: where two overlap, the earlier should be picked.
std::vector<Handle> handles_of(const World& world, ObjectId id);
// Where a prop's light comes from.
Point light_source(const World& world, ObjectId id);
// The factor by which the camera's movement shifts this property's points on screen.
Point parallax_of(const World& world, ObjectId id, Key key);

// The functions below change nothing: each returns a property's new value. Dragged points snap to whole pixels.
Value value_after_drag(const World& world, ObjectId id, const Handle& handle, Point to);
// Deleting a corner of a triangle removes the whole hole or optional polygon. Throws an Error for a required polygon.
Value value_after_delete(const World& world, ObjectId id, const Handle& handle);
Value without_hole(const World& world, ObjectId id, std::size_t hole);
// Appends `corners` as a new hole if `key` is `holes`, and otherwise makes them the polygon.
Value with_shape(const World& world, ObjectId id, Key key, const Polygon& corners);

}  // namespace dogear::editor

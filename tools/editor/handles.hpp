// The parts of a room's objects that can be dragged, and the values that dragging them gives.
#pragma once

#include "state/world.hpp"

namespace dogear::editor {

// Places are in the room's coordinates.
struct Shape {
    Key key = Key::none;
    std::optional<std::size_t> hole;
    Polygon corners;
};

struct Handle {
    enum class Part : std::uint8_t { point, baseline, corner, edge };  // dragging an edge's middle adds a corner
    Part part = Part::point;
    Key key = Key::position;
    Point at;
    std::optional<std::size_t> hole;
    std::size_t corner = 0;  // for an edge, the one before it
};

// The current room's children, then the characters in it.
std::vector<ObjectId> placed_objects(const World& world);
std::vector<Shape> shapes_of(const World& world, ObjectId id);
// Where two are at one place, the earlier should win.
std::vector<Handle> handles_of(const World& world, ObjectId id);
// How fast that property's place moves with the camera.
Point parallax_of(const World& world, ObjectId id, Key key);

// These give the new value of the handle's property. What moves lands on a whole pixel.
Value moved(const World& world, ObjectId id, const Handle& handle, Point to);
// A hole goes with its third corner, and an optional polygon too. Throws a Problem.
Value without(const World& world, ObjectId id, const Handle& handle);
Value without_hole(const World& world, ObjectId id, std::size_t hole);
// For `holes`, one more; for a polygon, that.
Value with_shape(const World& world, ObjectId id, Key key, const Polygon& corners);

}  // namespace dogear::editor

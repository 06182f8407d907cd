// Makes objects of drawn or traced polygons, and places lights and particles. Points are in the current room.
#pragma once

#include "editor/rooms/room_change.hpp"
#include "editor/rooms/tracing.hpp"

namespace dogear::editor {

// One prop, hotspot, region or walkable area for each patch, called `id`, `id_2` and so on. Only areas keep the holes.
RoomChange add_shapes(const EditorModel& model, Kind kind, const std::string& id, const std::vector<Area>& patches);
// Gives an object the first patch for its outline, and its holes if it can have any. Other patches become new objects.
RoomChange replace_shape(const EditorModel& model, ObjectId id, const std::vector<Area>& patches);

// The patches of a mask that is stretched over the whole room. `tolerance` is in the room's pixels.
std::vector<Area> trace_over_room(const World& world, const PixelMask& mask, double tolerance);
// The outline of the largest opaque part of a prop's or character's picture, or of its sheet's first frame.
Polygon trace_picture_of(const World& world, ObjectId id);
// A tolerance that gives few corners at the game's resolution.
double usual_tolerance(const Content& content);

RoomChange add_light(const EditorModel& model, Point at, double radius);
// `preset` is a choice of the `particles` property. With no box, they have the preset's own extent.
RoomChange add_particles(const EditorModel& model, const std::string& preset, Point at, std::optional<Point> box);

// The room's depth_scale as [y, scale] pairs. With none, a pair at the back and at the front of its ground.
Polygon depth_steps(const World& world);
// Changes one pair. It stays between its neighbours.
Polygon with_depth_step(Polygon steps, std::size_t index, double y, double scale);

}  // namespace dogear::editor

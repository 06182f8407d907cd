// Joins two rooms. Each gets a hotspot that leads to the other, and a marker at which the player arrives.
#pragma once

#include "editor/rooms/room_change.hpp"

namespace dogear::editor {

struct RoomExit {
    ObjectId thing = ObjectId::none;  // the prop or hotspot of the current room that leads out; with none, one is made
    Box box;                          // where it is
    ObjectId to = ObjectId::none;
    Box arrival;  // the doorway in the other room
    bool both_ways = true;
};
RoomChange join_rooms(const EditorModel& model, const RoomExit& exit);

// A strip down the side of the other room that lies across from the way out.
Box likely_arrival(const World& world, Box way_out, ObjectId to);
// The way that someone looks who has just come through the doorway and stands at this spot.
std::string_view facing_on_arrival(Box doorway, Point spot, Point room_size);

}  // namespace dogear::editor

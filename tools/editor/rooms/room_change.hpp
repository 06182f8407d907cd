// The editor's tools for making rooms, apart from any window. Each function in this folder that returns a RoomChange
// writes nothing, and throws an Error if what was asked cannot be done. write_change then makes it one step of undo.
#pragma once

#include "editor/editor_model.hpp"

namespace dogear::editor {

struct RoomChange {
    std::string title;
    std::vector<Edit> edits{};
    FileChanges files{};
    std::vector<std::string> notes{};  // for the log, once it is written
};

// Works out a change and writes it. If either fails, the reason is the log's last line and the result is false.
bool write_change(EditorModel& model, const std::function<RoomChange()>& plan);

// The layer that "Write to" names, or else the one that defines the current room.
std::size_t layer_for_new_files(const EditorModel& model);
// The data file of a new room or item.
FileChange new_object_file(const EditorModel& model, Kind kind, const std::string& id, std::string text);

// "art/Old Shed.png" gives "old_shed", and that gives "Old shed".
std::string id_from_file_name(std::string_view path);
std::string name_from_id(std::string id);

inline Point whole_pixels(Point p) { return {std::round(p.x) + 0.0, std::round(p.y) + 0.0}; }  // + 0.0 turns -0 into 0
inline Polygon corners_of(Box box) { return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}; }
// A whole pixel of a room's ground, from which to act on what lies in the box.
Point standing_point(const EditorModel& model, ObjectId room, Box box);
// Adds a walk_to_point to a prop or hotspot that has none.
void give_walk_to_point(const EditorModel& model, ObjectId thing, RoomChange& change);

}  // namespace dogear::editor

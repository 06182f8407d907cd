// Works out the changes that make, copy, rename or remove a room, character, item, dialog or screen. They write
// nothing, and throw if what was asked cannot be done. If "Write to" names a mod, the layers below it are left alone.
#pragma once

#include "editor/rooms/room_change.hpp"

namespace dogear::editor {

// Returns `stem` if no object of this kind has that id, and otherwise the first of "stem_2", "stem_3" and so on.
std::string unused_file_id(const Content& content, Kind kind, const std::string& stem);

RoomChange plan_new_object(const EditorModel& model, Kind kind, const std::string& id);
// Where the object's own script names it, the copy's names the copy. A copied room has nobody starting in it.
RoomChange plan_duplicate(const EditorModel& model, ObjectId object, const std::string& id);
// This also takes a room's child.
RoomChange plan_rename(const EditorModel& model, ObjectId object, const std::string& id);
// A character is also taken out of the room in which it starts. If the game would not load without the object, this
// fills `uses` with each place that needs it before it throws.
RoomChange plan_deletion(const EditorModel& model, ObjectId object, Diagnostics& uses);

}  // namespace dogear::editor

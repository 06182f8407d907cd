// The Game tab's actions. Each is one step of undo, and reports its result or its error in the model's log.
#pragma once

#include "editor/editor_model.hpp"

namespace dogear::editor {

// These return the object's full path, or "" if they fail.
std::string create_file_object(EditorModel& model, Kind kind, const std::string& id);
std::string duplicate_file_object(EditorModel& model, ObjectId object, const std::string& id);
// This also takes a room's child.
std::string rename_any_object(EditorModel& model, ObjectId object, const std::string& id);

// If the object is still needed, nothing is deleted, and this returns the places that need it.
Diagnostics delete_file_object(EditorModel& model, ObjectId object);

// Makes a character start in the current room, and no longer in any other.
void start_character_here(EditorModel& model, ObjectId character);

// The object's script, as messages name it. If there is none, this makes an empty one. It is "" if that fails.
std::string script_of(EditorModel& model, ObjectId object);

}  // namespace dogear::editor

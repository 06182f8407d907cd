// The Game tab's other actions, and finding the object that a message is about.
#pragma once

#include "editor/editor_model.hpp"

namespace dogear::editor {

// Makes a character start in the current room, and no longer in any other.
void start_character_here(EditorModel& model, ObjectId character);

// The object's script, as messages name it. If there is none, this makes an empty one. It is "" if that fails.
std::string script_of(EditorModel& model, ObjectId object);

// The object that a line of a data file belongs to: a room's child if there is one, or else the file's own. It is none
// for any other file.
ObjectId object_at(const Content& content, const Diagnostic& place);

}  // namespace dogear::editor

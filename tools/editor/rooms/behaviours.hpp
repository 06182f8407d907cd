// Writes the script for what most things in a room do, in the verbs that the game's interface offers.
// A thing is a prop, hotspot or character.
#pragma once

#include "editor/rooms/script_edits.hpp"

namespace dogear::editor {

// The words of a thing's "look" handler if that is one plain line, and otherwise "".
std::string look_line_of(const Content& content, ObjectId thing);
// Makes that handler, or rewords its one line.
RoomChange set_look_line(const EditorModel& model, ObjectId thing, const std::string& line);

// Each line of speech in these may be empty.
struct PickUp {
    std::string item;  // if there is no such item, one is made with this name and the thing's picture
    std::string name;
    std::string line;
    bool disappears = true;  // only a prop can
};
RoomChange add_pick_up(const EditorModel& model, ObjectId thing, const PickUp& pick_up);

// Until the item has been used on the thing, the player can only look at it.
struct ItemLock {
    std::string item;
    std::string refusal;
    std::string success;
    bool uses_up = true;
};
RoomChange add_item_lock(const EditorModel& model, ObjectId thing, const ItemLock& lock);

struct NewEnding {
    std::string id;
    std::string title;
    std::string text;
};
RoomChange add_ending(const EditorModel& model, ObjectId thing, const NewEnding& ending);

// Adds lines that leave the room or end the game to what a click on a thing does. Throws an Error if it does either
// already.
void add_last_lines(const Content& content, ObjectId thing, const ScriptLines& lines, ScriptEdits& scripts);

// The verbs or events for which a thing, region or room could have a handler.
std::vector<std::string> triggers_for(const Content& content, ObjectId id);
RoomChange add_empty_handler(const EditorModel& model, ObjectId id, const std::string& trigger);

}  // namespace dogear::editor

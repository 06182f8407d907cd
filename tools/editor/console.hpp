// Reads and changes the running game, for the editor's console and inspector. Typed lines go through the script
// compiler, so their names and types are checked as a script's are.
#pragma once

#include "session/session.hpp"

namespace dogear::editor {

std::string without_indent(std::string_view line);
// Formats a value as script source.
std::string script_literal(const Content& content, const Value& value);

// Runs a statement, or evaluates an expression and returns its value as script source. On failure it throws an Error
// and leaves the game unchanged.
std::string run_line(Session& session, const std::string& line);
Value value_of(Session& session, const std::string& expression);

// These two act on the present, and so end any view of the past.
// Ends any cutscene or conversation, and moves the player to the room's first marker. Throws an Error.
void jump_to_room(Session& session, ObjectId room);
// Drops the value that play assigned to a property, so that the value in the data file applies again.
void forget_assigned(Session& session, ObjectId id, Key key);

// Lists the properties of an object that a script can read, with the author's own first.
std::vector<Key> keys_of(const Content& content, ObjectId id);

// One frame of a running script's call stack, formatted for display.
struct StackEntry {
    std::string name;      // "on click rooms.hall.props.vase", or "wait"
    std::string location;  // "game/rooms/hall.script:12"; "" for a command
    std::string detail;    // the text of that source line, or a command's arguments
    std::string locals;
    std::shared_ptr<const Source> source;  // null for a command
    int line = 0;
};
// The outermost frame comes first.
std::vector<StackEntry> stack_trace(const World& world, const Script& script);

}  // namespace dogear::editor

// Looks at and changes the running game as a script would, so that the same names and types are checked.
#pragma once

#include "session/session.hpp"

namespace dogear::editor {

// As a script would write it.
std::string literal(const Content& content, const Value& value);

// Runs a statement or an expression, and gives any value. Throws a Problem, with the game as it was.
std::string run_line(Session& session, const std::string& line);
Value value_of(Session& session, const std::string& expression);

// Goes to the room's first marker, after ending any cutscene or conversation. Throws a Problem.
void jump_to_room(Session& session, ObjectId room);

// So that the property follows its file again.
void forget_assigned(Session& session, ObjectId id, Key key);
// What a script can read of an object: its author's own properties first.
std::vector<Key> keys_of(const Content& content, ObjectId id);

struct Step {
    std::string name;    // "on click rooms.hall.props.vase", or "wait"
    std::string place;   // "game/rooms/hall.script:12"; "" for a command
    std::string detail;  // that line, or a command's arguments
    std::string locals;
};
// Outermost first.
std::vector<Step> steps_of(const World& world, const Script& script);

}  // namespace dogear::editor

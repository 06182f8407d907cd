// Every input that step() accepts. The mouse, a gamepad, a play and the solver all drive a game through these.
#pragma once

#include <string>
#include <variant>

#include "state/state.hpp"

namespace dogear {

// A control on a screen: one entry of it, if it is a list, and one copy of it, if it is inside a list.
struct ControlRef {
    ObjectId id = ObjectId::none;
    std::vector<std::size_t> entries{};  // a number for each of those lists, outermost first
    bool operator==(const ControlRef&) const = default;
};

namespace input {

// Runs whatever is ready, then lets up to `most` ticks pass. It stops early at the first tick on which something is
// due, so a large number jumps over idle time, with the same result as single ticks.
struct Tick {
    Ticks most = 1;
    bool skipping = false;  // what the current cutscene says and sounds is not reported
};

// These begin an action, which runs as ticks pass.
struct Act {
    std::string verb;
    ObjectId target = ObjectId::none;
    ObjectId item = ObjectId::none;
};
struct WalkTo {
    Point where;
    bool continues = false;  // it is more of the same steering, so undo takes back both together
};
struct Choose {
    std::string id;
};
struct Answer {
    std::string text;
};
struct SwitchHero {
    ObjectId who = ObjectId::none;
};

// These use a screen. Each begins an action, unless the screen has been called: then it is part of that action.
struct Click {
    ControlRef control;
    ObjectId item = ObjectId::none;  // to use on it
};
struct Drop {
    ControlRef dragged;
    ControlRef onto;
};
// Sets a field, slider or checkbox.
struct Fill {
    ControlRef control;
    Value value;
    bool continues = false;  // it is more of the same typing or sliding, so undo takes back both together
};
struct KeyPress {
    std::string key;  // as key_name gives it
};

// These come only if a script asks for them. Their handlers run in the background, and are no action to undo.
struct Hover {
    ControlRef over;  // a thing, an item or a control; or none
};
struct PointerEvent {
    std::string event;  // "pointer_move", "pointer_down" or "pointer_up"
    Point where;        // in the room
};

// How long a line stays is up to the player and their settings: Hold keeps it until Advance ends it, or Release
// gives it back its usual length.
struct Hold {};
struct Release {};
struct Advance {};
struct DoubleClick {
    ObjectId target = ObjectId::none;
};

// From the session.
struct Begin {};  // a new game's first scripts
struct Stored {   // the answer to a StorageRequest
    bool done = false;
};
struct Announce {  // `on saved` or `on loaded`
    std::string event;
};

// From plays and the console.
struct Run {
    std::shared_ptr<const Routine> statement;
};
struct Seed {
    std::uint64_t seed = 0;
};
struct Roll {
    std::int64_t result = 0;
};

}  // namespace input

using Input = std::variant<input::Tick, input::Act, input::WalkTo, input::Choose, input::Answer, input::SwitchHero,
                           input::Click, input::Drop, input::Fill, input::KeyPress, input::Hover, input::PointerEvent,
                           input::Hold, input::Release, input::Advance, input::DoubleClick, input::Begin, input::Stored,
                           input::Announce, input::Run, input::Seed, input::Roll>;

}  // namespace dogear

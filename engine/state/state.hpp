// Everything that play can change, as one plain value that is cheap to copy.
//
// Whatever belongs to an object, the game included, is a property in the store, and so is saved with no code.
// Scripts, walks and tweens are the structs below. Each `fields` list drives saving, loading and comparing.
#pragma once

#include <list>
#include <memory>
#include <vector>

#include "base/easing.hpp"
#include "base/rng.hpp"
#include "state/store.hpp"

namespace dogear {

using Ticks = std::int64_t;
constexpr Ticks ticks_per_second = 60;
constexpr Ticks last_tick = Ticks{1} << 52;  // a save holds ticks as JSON numbers

// One call in progress: a routine at an instruction, or a command at a phase. Only commands ever wait.
struct Frame {
    static constexpr std::uint32_t no_command = UINT32_MAX;

    RoutineId routine = RoutineId::none;
    CommandRole role = CommandRole::none;  // copied from the command's row
    std::shared_ptr<const Routine> typed;  // instead of `routine`, for a line typed into a play or the console
    std::uint32_t command = no_command;
    std::uint32_t at = 0;
    List values;      // a routine's locals; a command's arguments, then its notes
    Ticks until = 0;  // a command sleeps until this tick

    bool is_command() const { return command != no_command; }
    const Routine& code(const Content& content) const { return typed ? *typed : content[routine]; }
    bool same_call(const Frame& other) const;
    bool operator==(const Frame& other) const;
};

// A running script: a call stack, with its own random numbers.
struct Script {
    // A background script cannot change room or start a dialog itself, so it asks the foreground to. The request is
    // `asked` only in the checkpoint taken for it, and `made` while the foreground runs it.
    enum class ForegroundRequest : std::uint8_t { none, asked, made };

    std::vector<Frame> frames;
    Rng dice;
    List arguments;  // that it was spawned with
    bool ends_with_room = false;
    bool awaited = false;  // `on saved` or `on loaded`, which a play's `finish` waits for
    ForegroundRequest foreground_request = ForegroundRequest::none;
    std::int64_t group = 0;               // the `together` block that waits for it, if not 0
    RoutineId spawner = RoutineId::none;  // only so that an error can name a line
    std::uint32_t spawner_offset = 0;

    // Whether this script was spawned with that call. Spawning the same call again replaces it.
    bool is_call(const Frame& first, const List& with) const { return frames[0].same_call(first) && arguments == with; }

    static void fields(auto& self, auto&& field) {
        field("dice", self.dice);
        field("arguments", self.arguments);
        field("ends_with_room", self.ends_with_room);
        field("awaited", self.awaited);
        field("loan", self.foreground_request);
        field("group", self.group);
        field("frames", self.frames);
    }
    bool operator==(const Script& other) const;  // compares only the fields above
};

// A character's walk along a path. Its position follows from the tick alone, so that time can jump.
struct Walk {
    enum class Reason : std::uint8_t { told, following, wandering };  // `told` is by a script or a click

    ObjectId who = ObjectId::none;
    Polygon path;
    Ticks began = 0;
    double speed = 1;
    Reason reason = Reason::told;
    // Where the speed varies: points of [distance along the path, distance that the same time covers at `speed`].
    Polygon pace{};

    static void fields(auto& self, auto&& field) {
        field("who", self.who);
        field("path", self.path);
        field("began", self.began);
        field("speed", self.speed);
        field("reason", self.reason);
        field("pace", self.pace);
    }
    bool operator==(const Walk&) const = default;
};

// A tween: a number, point or colour that changes gradually from one value to another.
struct Tween {
    ObjectId object = ObjectId::none;
    Key key = Key::none;
    Value from;
    Value to;
    Ticks began = 0;
    Ticks ends = 0;
    Easing easing = Easing::ease_in_out;

    static void fields(auto& self, auto&& field) {
        field("object", self.object);
        field("property", self.key);
        field("from", self.from);
        field("to", self.to);
        field("began", self.began);
        field("ends", self.ends);
        field("easing", self.easing);
    }
    bool operator==(const Tween&) const = default;
};

struct State {
    Store store;
    Ticks tick = 0;
    bool begun = false;  // false only before a new game's first script has started
    Script foreground;   // has no frames while the player has control
    std::list<Script> background;
    Rng seeds;  // for the background scripts that the foreground spawns
    std::vector<Walk> walks;
    std::vector<Tween> tweens;
    std::int64_t cutscenes = 0;  // counts cutscenes, so that skipping one does not skip the next
    std::int64_t lines = 0;      // counts the lines ever added to the history

    // The state just before the foreground script began, to which an error rolls back. Null if none is running.
    std::shared_ptr<const State> checkpoint;
    // The latest lines and choices, each [a character's id or a prop's path, wording, values, whether it was a choice].
    Value history = List{};
    // The parts of a loaded save that this content cannot use, by path. Later saves pass them on; see carried.hpp.
    Value carried = Record{};

    // The next two are saved but never affect play. They help a save to load into an edited game.
    // The routines that have finished or been spawned since the checkpoint, sorted.
    std::vector<RoutineId> action_routines;
    // Facts about the game's files, on a state that is going into a save or has just come out of one, and otherwise
    // none. See sim/reconcile/reconcile.hpp.
    Value save_context;

    // Not saved. The first two come from outside the game; index_characters works out the others.
    Value slot_descriptions = List{};
    List rolls;                     // results that a play has fixed for `random`
    std::vector<ObjectId> present;  // characters in the current room
    std::vector<ObjectId> linked;   // characters that follow or face another

    // The fields that a save holds both for the state and for its checkpoint.
    static void fields(auto& self, auto&& field) {
        field("tick", self.tick);
        field("begun", self.begun);
        field("seeds", self.seeds);
        field("scenes", self.cutscenes);
        field("lines", self.lines);
        field("walks", self.walks);
        field("glides", self.tweens);
        field("foreground", self.foreground);
        field("background", self.background);
    }
};

// A game that has not begun, with the default profile.
State new_state(const Content& content, std::uint64_t seed);
void reseed(State& state, std::uint64_t seed);
void index_characters(const Content& content, State& state);

// Copies what is outside the game, and so outlasts New Game, undo and loading: the profile, the list of slots and fixed
// rolls.
void copy_persistent_data(const Content& content, const State& from, State& to);
// Returns the checkpoint, which must exist, completed with the history and the profile so that play can go on from it.
State rolled_back(const Content& content, const State& state);

}  // namespace dogear

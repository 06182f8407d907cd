// A row of the command table: all that the engine and the tools know about one script command.
//
// The table is in sim/commands/, and no code outside it knows a command by name. The compiler checks calls against
// the parameters, saves use the phases and notes, and `check` and `solve` reason from the rest. A field that is left
// out means "none" or "never", so the row of an ordinary command is short. A test runs every command, and fails if it
// does anything that its row does not declare.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "content/properties.hpp"

namespace dogear {

class Call;

struct Parameter {
    // What an argument refers to, where its type does not say. Assets and markers have types of their own.
    enum class Names : std::uint8_t {
        nothing,
        timer,
        ending,
        animation,    // of the thing given just before it
        frame_event,  // of the first argument's sheet
        sheet_point,  // of the thing given just before it
        property,     // of the object given just before it
        destination,  // where a character is to stand
        direction,    // a facing, or a place to look at
    };

    std::string_view name;
    Type type;
    bool optional = false;
    Names names = Names::nothing;
    bool changed = false;  // it is a variable, which the command changes; only a first parameter can be
    bool shown = false;    // players read it, so it is translated
};

// Some properties that a command reads or writes. What follows from any write of a property, such as a character's
// followers coming along, is not declared again. A command may always read what it writes, who the player is, and
// which room is on screen.
struct PropertyUse {
    // Whose properties they are. An argument stands for the object that it gives, or for those in its list.
    enum class Owner : std::uint8_t { first, second, third, game, player, anyone };
    enum class Change : std::uint8_t {
        sets,
        adds,     // to a list or an inventory
        removes,  // from one
        resets,   // every property of the object and its children goes back to its default
    };

    Owner of = Owner::first;
    std::vector<Key> keys{};  // empty for `resets`, and for the variable of a `changed` parameter
    Change change = Change::sets;
    std::optional<std::size_t> value{};     // the argument that is stored, added or removed, if it is one
    std::optional<std::size_t> named_by{};  // in place of `keys`, the argument that gives the property's name

    // The position of the argument that `of` means, if it means one.
    std::optional<std::size_t> argument() const {
        return of <= Owner::third ? std::optional(static_cast<std::size_t>(of)) : std::nullopt;
    }
};

// Marks the commands that the engine itself starts or looks for. Exactly one row has each role.
enum class CommandRole : std::uint8_t {
    none,
    say,
    act,
    stroll,
    cross,
    begin,
    timer,
    go_to,
    start_dialog,
    choose,
    prompt,
    switch_to,
    save_game,
    load_game,
    walk,
    awaited_sound,
    screen_video,
    prop_video,
    call_screen,
    show_screen,
    hide_screen,
    close_screen,
    begin_group,
    join_group,
    change,
};

struct Command {
    enum class Visibility : std::uint8_t {
        core,
        extra,  // an author's function of the same name hides it
        inner,  // the engine's own; scripts cannot call it
    };
    // How the result follows from the arguments. With `other`, tools assume that it may be any value of its type.
    // A command with `length` or `quantity` must do nothing else, because `solve` works those out by itself.
    enum class Formula : std::uint8_t {
        other,
        entry,       // one of the values in the first argument
        length,      // of the first argument
        in_range,    // a whole number from the first argument to the second
        index,       // the position of one of the arguments, from 0; a list counts as its values
        least,       // the smallest argument
        greatest,    // the largest argument
        rounded,     // a whole number next to the argument, the same way each time
        quantity,    // how many of the item the second argument, or the player, holds; as a boolean, whether any
        reordered,   // a list of the first argument's values, in another order
        part,        // a stretch of the first argument, which is a list or text
        built_text,  // text that is made from the arguments
        named,       // one of the objects_named by the first argument, or none if there is none
    };
    // What it depends on besides its arguments and `reads`.
    struct Inputs {
        bool chance = false;
        bool ground = false;  // the walkable areas and obstacles, and where people stand
        bool clock = false;
        bool saves = false;
        bool menu = false;
        bool translations = false;  // into every language, so they are the same for every player
    };
    // What it does besides writing properties, and besides what is only seen or heard.
    enum class Effect : std::uint8_t {
        none,
        walks,         // its first argument, or else the player, sets out along the ground
        changes_room,  // if the player is moved or replaced, `on exit` and `on enter` run
        runs_dialog,   // the one that its first argument gives
        ends_dialog,
        shows_screen,   // its `on show` runs, unless it is shown already
        hides_screen,   // its `on hide` runs, if it is shown
        calls_screen,   // `on show`, then the handlers of what the player does there, then `on hide`
        closes_screen,  // the call gives this command's argument
        starts_timer,   // whose `on timeout` handler runs later
        stops_timer,
        ends_game,
        loads_save,
    };
    // When it fails although its arguments are of their types and pass `check`. Any command can also meet a limit.
    enum class Failure : std::uint8_t {
        never,
        in_foreground,
        in_background,
        by_state,  // depending on `reads`
    };
    enum class Wait : std::uint8_t {
        never,
        rarely,  // as when it changes room or runs a handler that waits, so a call is allowed where waiting is not
        time,
        player,
        storage,
    };

    std::string_view name;
    std::vector<Parameter> parameters{};
    Visibility visibility = Visibility::extra;
    CommandRole role = CommandRole::none;

    std::optional<Type> result{};  // without one, the command gives none
    Formula formula = Formula::other;
    // For a command whose result follows from its arguments and the content alone. Tools call it too, through
    // computed_result. Arguments that were left out are none.
    Value (*compute)(const Content&, const List& arguments) = nullptr;
    std::vector<PropertyUse> reads{};
    std::vector<PropertyUse> writes{};
    Inputs uses{};
    Effect effect = Effect::none;

    // Throws an Error for arguments that are of their types but cannot be used. It sees no state, so tools can call
    // it too. Arguments that were left out are none.
    void (*check)(const Content&, const List& arguments) = nullptr;
    Failure fails = Failure::never;

    Wait waits = Wait::never;
    // For a command that waits: its last phase, counted from 0, and what it keeps between phases. Saves hold both.
    std::uint32_t last_phase = 1;
    std::vector<Parameter> notes{};

    std::string_view help{};
    std::string_view example{};
    // Runs until the command is done or must wait, and is called again after each wait.
    void (*run)(Call&) = nullptr;

    bool is_instant() const { return waits == Wait::never; }
    // Whether a call must be a whole statement, so that a save never holds half an expression.
    bool must_stand_alone() const { return waits != Wait::never && waits != Wait::rarely; }
    // What it does to the variable that it is given, if it is given one.
    const PropertyUse* variable_write() const {
        return !parameters.empty() && parameters[0].changed ? writes.data() : nullptr;
    }

    // A frame's values: the parameters, then the notes.
    std::size_t slots() const { return parameters.size() + notes.size(); }
    const Parameter& slot(std::size_t i) const {
        return i < parameters.size() ? parameters[i] : notes[i - parameters.size()];
    }
};

// "goto(room[, marker])"
std::string signature(const Command& command);

// Checks the types only. Throws an Error that names the command and the parameter.
void check_arguments(const Content& content, const Command& command, const List& values);

// What a command that has `compute` gives for these arguments. Throws an Error where a call of it would.
Value computed_result(const Content& content, const Command& command, List arguments);

// Every object that an id, a full path or a short one such as "hall.vase" may mean. Those with files of their own come
// first.
std::vector<ObjectId> objects_named(const Content& content, std::string_view name);

// The marker of the room that an argument of type `marker` names, or none if it is a point or either is none.
// Throws an Error if the room has no such marker.
ObjectId find_marker(const Content& content, ObjectId room, const Value& marker);

using Commands = std::span<const Command>;

}  // namespace dogear

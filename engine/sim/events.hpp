// What comes out of a step. Whatever lasts, such as music or a line on screen, is read from State instead.
#pragma once

#include <string>

#include "state/state.hpp"

namespace dogear {

// A spoken line. `values` fill the placeholders in its wording.
struct Line {
    ObjectId speaker = ObjectId::none;  // none for the narrator
    Value wording;
    Value values;
    Value voice;
    Ticks began = 0;
    bool foreground = false;
    bool held = false;
    Value emotion{};  // for this line alone, or none

    std::string text() const;
    // How long it stays unless it is held.
    Ticks length() const;
};

struct Sound {
    List variants;  // paths; which one plays makes no difference to the game
    std::optional<Point> where;
};

// A script's save_game or load_game, which the session carries out.
struct StorageRequest {
    bool saves = false;  // or loads
    std::string slot;
    std::string description;
    SourceLocation where;
};

// Items that have come into an inventory or left it, or that there was no room for.
struct ItemChange {
    ObjectId item = ObjectId::none;
    ObjectId who = ObjectId::none;
    std::int64_t by = 0;
    bool refused = false;
    bool skipped = false;  // in a cutscene that is being skipped
};

// A random roll: its range and its result.
struct RandomRoll {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t result = 0;
};

// The engine's own words: the hero's reply when a game has no `on unreachable`, and the notice for an item that cannot
// be handed over.
constexpr std::string_view unreachable_reply = "I can't reach that from here.";
constexpr std::string_view no_room_notice = "There is no room for that.";

struct Events {
    std::string refusal;  // why the input was not allowed; the state is unchanged
    Diagnostics errors;   // from scripts
    std::vector<Line> said;
    std::vector<Sound> sounds;
    std::vector<std::string> notices;
    std::vector<std::string> menus;  // that scripts have asked to open
    std::vector<ItemChange> item_changes;
    std::vector<RandomRoll> random_rolls;  // the foreground script's random rolls
    std::vector<StorageRequest> requests;
    std::vector<State> undo_points;  // the game as it was before each action that the player began
    Ticks ticks = 0;                 // that passed
    std::uint64_t work = 0;          // that scripts did, as WorkBudget counts it
    bool rolled_back = false;        // after an error in the player's action
    bool room_changed = false;
    bool profile_changed = false;
};

}  // namespace dogear

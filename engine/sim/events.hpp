// What comes out of a step. Whatever lasts, such as music or a line on screen, is read from State instead.
#pragma once

#include <string>

#include "content/text/engine_words.hpp"
#include "state/state.hpp"

namespace dogear {

enum class Mouth : std::uint8_t;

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
    Mouth mouth{};    // only the shell knows this, since it depends on the player's language

    std::string text() const;
    // How long it stays unless it is held.
    Ticks length() const;
};

// Whether these are one saying of a line, perhaps as it was seen at different moments.
inline bool is_same_line(const Line& a, const Line& b) {
    return a.speaker == b.speaker && a.began == b.began && a.foreground == b.foreground && a.wording == b.wording &&
           a.values == b.values;
}

struct Sound {
    List variants;  // paths; which one plays makes no difference to the game
    std::optional<Point> where;
    // If this is set, those effects fade out over so many seconds instead. No paths then means every effect.
    std::optional<double> stops_in{};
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

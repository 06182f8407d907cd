// What a session knows about the play since the last New game or load, beyond what is in its State.
#pragma once

#include <algorithm>
#include <deque>

#include "session/storage.hpp"

namespace dogear {

struct PlayProgress {
    std::shared_ptr<SaveChain> chain = std::make_shared<SaveChain>();  // only Storage looks inside, while it is writing
    std::int64_t save_count = 0;

    // Counts of the player's actions since New game, less those that were undone.
    std::int64_t actions = 0;
    std::int64_t actions_protected = 0;  // at the last save that the history would keep if it were displaced
    std::int64_t actions_on_disk = 0;    // at the last save of any kind, or the load

    // Actions and undos, and how many of them are on disk.
    std::int64_t changes = 0;
    std::int64_t changes_saved = 0;
    void count_actions(int count) {
        actions += count;
        changes += count;
    }
    void count_undo() {
        actions = std::max<std::int64_t>(actions - 1, 0);
        actions_protected = std::min(actions_protected, actions);
        actions_on_disk = std::min(actions_on_disk, actions);
        ++changes;
    }
    // Called when a save is on disk, with a copy of this from when that save was made.
    void count_saved(const PlayProgress& then) {
        changes_saved = std::max(changes_saved, then.changes);
        actions_on_disk = std::min(then.actions, actions);
    }
    bool unsaved() const { return changes > changes_saved; }

    std::string loaded_slot;  // "" for a new game
};

// What displaced a game.
enum class Jump : std::uint8_t { load, new_game };

// A game that New game or a load displaced, held so that this can be undone.
struct DisplacedGame {
    Jump by = Jump::load;
    // If no game was running, the one displaced is the save that Continue would have loaded.
    std::optional<SaveHeader> on_disk;
    State state;
    std::deque<State> undo;
    PlayProgress progress;
    bool same_as_loaded = false;  // so there is no point in offering it
};

}  // namespace dogear

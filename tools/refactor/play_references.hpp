// Finds what the names in a play refer to. `click door` means the door of whichever room the player is in by then, so
// this runs the play. After a step that fails, it goes by what the game's files alone can tell.
#pragma once

#include "refactor/game_index.hpp"
#include "testing/play_runner.hpp"

namespace dogear {

// Runs a play one line at a time, with no saves on disk.
class PlayFollower {
public:
    explicit PlayFollower(const GameIndex& index);

    // Does nothing once a step has failed. Returns the objects that the step's action was about.
    std::vector<ObjectId> run(SourceRange line);
    // The game after the last step, or nothing if a step has failed or the game has errors.
    std::optional<World> world();
    // The dialog that is running, or none.
    ObjectId dialog();
    // The entries of the menu that is open.
    std::vector<Choice> choices();

private:
    PlayRunner runner_;
    bool is_running_ = false;
    std::vector<ObjectId> acted_on_;
};

std::vector<SourceRange> lines_of(const Source& source);

// With `only_at`, it gives those on the line that holds that offset, and runs no further.
References references_in_play(const GameIndex& index, const Source& play,
                              std::optional<std::uint32_t> only_at = std::nullopt);

}  // namespace dogear

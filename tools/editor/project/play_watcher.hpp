// Shows a play in the window, at a player's pace and with its sound.
//
// The play is first run unseen, noting the state before each action. The window's game is then put into each of those
// states in turn, and given the action. So slow speech or a stray click cannot take it off the play's course.
#pragma once

#include "session/session.hpp"

namespace dogear::editor {

class PlayWatcher {
public:
    // Starts a new game in the session. A play that fails is shown up to its failure.
    PlayWatcher(Session& session, const Source& play);

    // Call this as the game's time passes. It takes the next action when that is due. Returns false once the play is
    // over, or the game has been reloaded.
    bool update(Session& session);
    void skip_to_last_action(Session& session);
    // "3 of 7: use key on door"
    std::string position() const;

private:
    struct Action {
        State before;
        Input input;
        std::string step;
    };
    void take_next_action(Session& session);

    std::shared_ptr<const Content> content_;
    std::vector<Action> actions_;
    std::optional<State> end_;
    std::size_t taken_ = 0;
    Ticks last_busy_ = 0;  // the latest tick at which the game was not waiting for the player
};

}  // namespace dogear::editor

// A game in a window: its session, shell, display and mixer. It never waits. Whoever owns it calls run_frame() when
// there are events or something is due: on a desktop that is play_in_window's loop, and in a browser it is the page.
#pragma once

#include "shell/window.hpp"
#include "shell/window/main_loop.hpp"

namespace dogear::shell {

class GameWindow {
public:
    // Throws an Error or a LocatedError.
    GameWindow(std::shared_ptr<const Content> content, WindowOptions options);

    // Handles the events that have come, lets the time pass that has passed, and shows a frame.
    void run_frame() { loop_->run_frame(); }
    double seconds_until_due() const { return loop_->seconds_until_due(); }
    bool has_shown_frame() const { return loop_->has_shown_frame(); }
    bool loading() const { return loop_->loading(); }
    // Saves the game and the settings, and returns whether that worked.
    bool save();
    Shell& shell() { return *shell_; }

private:
    void load_at_start(const std::string& slot);

    WindowOptions options_;
    std::shared_ptr<Disk> disk_;
    AtomicFileStore store_;
    std::optional<Display> display_;  // before these, so that SDL outlives the mixer and the session's thread
    std::shared_ptr<Mixer> mixer_ = std::make_shared<Mixer>();
    std::optional<Session> session_;
    std::optional<Shell> shell_;
    std::optional<MainLoop> loop_;
};

}  // namespace dogear::shell

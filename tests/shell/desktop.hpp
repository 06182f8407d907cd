// A private X server with the real program on it, driven by xdotool.
#pragma once

#include "support/x_server.hpp"

namespace dogear::shell {

// It plays the example game, on a screen of the same size.
class Desktop {
public:
    // Starts a window manager.
    void manage_windows();
    // Returns when the window is showing.
    void launch(const std::string& arguments, const std::string& environment = "SDL_AUDIODRIVER=dummy");
    // Signals the program and returns its exit status. With signal 0, it only waits.
    int stop(int signal);
    std::string xdotool(const std::string& arguments) const { return server_.xdotool(arguments); }
    void double_click(int x, int y) const;

    // Presses S, waits for the save, and gives the game in it.
    Session& quick_save();
    // Ends each line, until the game waits for the player.
    Session& hurry();
    Session& stored(const std::string& slot);
    std::string saves() const { return folder_.path() + "/saves"; }
    std::string path(const std::string& name) const { return folder_.path() + "/" + name; }

private:
    TemporaryFolder folder_;
    XServer server_{640, 360};
    std::optional<Process> manager_;
    std::optional<Process> game_;
    std::optional<Session> stored_;
};

}  // namespace dogear::shell

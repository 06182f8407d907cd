// A private X server with the real program on it, driven by xdotool.
#pragma once

#include <sys/types.h>

#include "support/games.hpp"

namespace dogear::shell {

// Throws, naming what it waited for, after a time that only a fault would take.
void wait_until(const std::string& what, const std::function<bool()>& condition);

class Process {
public:
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();
    // Gives the exit status, or 128 and the signal that killed it.
    int stop(int signal);

private:
    pid_t id_ = 0;
};

// Its screen is the size of the example game, which it plays.
class Desktop {
public:
    Desktop();

    // Returns when the window is showing.
    void launch(const std::string& arguments, const std::string& environment = "SDL_AUDIODRIVER=dummy");
    int stop(int signal);
    std::string xdotool(const std::string& arguments) const;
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
    Process server_;
    std::string display_;
    std::optional<Process> game_;
    std::optional<Session> stored_;
};

}  // namespace dogear::shell

// A private X server, for tests that use the program as a person does.
#pragma once

#include <sys/types.h>

#include "games.hpp"

namespace dogear {

// Polls the condition. Throws an Error if it is still false after a minute.
void wait_until(const std::string& what, const std::function<bool()>& condition);

// A shell command that runs beside the test, and ends with it.
class Process {
public:
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();
    // Gives its exit status: 128 and up for a signal.
    int stop(int signal);

private:
    pid_t id_ = 0;
};

class XServer {
public:
    XServer(int width, int height);
    // "DISPLAY=:7"
    const std::string& variable() const { return variable_; }
    std::string xdotool(const std::string& arguments) const;
    // 0xrrggbb
    std::uint32_t pixel(int x, int y) const;

private:
    TemporaryFolder folder_;
    Process server_;
    std::string variable_;
};

}  // namespace dogear

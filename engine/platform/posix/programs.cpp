#include "platform/programs.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace dogear {

bool start_program(const std::vector<std::string>& words) {
    if (words.empty()) return false;
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);

    // In a process group of its own, it outlives a Ctrl+C that is meant for this program.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    pid_t child = 0;
    const bool started = posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
    return started;
}

bool start_program_in_terminal(std::vector<std::string> words) {
    words.insert(words.begin(), {"", "-e"});
    for (const char* terminal : {"x-terminal-emulator", "konsole", "xterm"}) {
        words[0] = terminal;
        if (start_program(words)) return true;
    }
    return false;
}

bool open_text_file(const std::string& path) { return start_program({"xdg-open", path}); }

}  // namespace dogear

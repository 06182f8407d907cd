#include "desktop.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <thread>

namespace dogear::shell {

void wait_until(const std::string& what, const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) fail("waited in vain for {}", what);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

Process::Process(const std::string& command) {
    std::string line = "exec " + command;
    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), line.data(), nullptr};
    if (posix_spawnp(&id_, "sh", nullptr, nullptr, words.data(), environ) != 0) fail("cannot run {}", command);
}

Process::~Process() {
    if (id_ != 0) stop(SIGTERM);
}

int Process::stop(int signal) {
    int status = 0;
    kill(id_, signal);
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Desktop::Desktop()
    : server_(fmt::format("Xvfb -displayfd 3 -screen 0 640x360x24 -noreset -nolisten tcp 3>'{}' 2>/dev/null",
                          path("display"))) {
    wait_until("Xvfb",
               [&] { return std::filesystem::exists(path("display")) && file_text(path("display")).ends_with('\n'); });
    display_ = fmt::format("DISPLAY=:{}", std::stoi(file_text(path("display"))));
}

void Desktop::launch(const std::string& arguments, const std::string& environment) {
    game_.emplace(fmt::format("env {} SDL_VIDEODRIVER=x11 XDG_DATA_HOME='{}' {} '{}' play '{}' --saves '{}' {}",
                              display_, path("data"), environment, dogear_program(), source_path("tests/games/example"),
                              saves(), arguments));
    wait_until("the window", [&] { return !xdotool("search --onlyvisible --name '^The Locked Door$'").empty(); });
}

int Desktop::stop(int signal) { return game_ ? game_->stop(signal) : -1; }

std::string Desktop::xdotool(const std::string& arguments) const {
    return run_command(fmt::format("{} xdotool {}", display_, arguments)).out;
}

// The second press hurries the walk. Neither waits, so that a busy machine cannot make them two single clicks.
void Desktop::double_click(int x, int y) const {
    xdotool(fmt::format("mousemove {} {} mousedown 1 mouseup 1 mousedown 1 mouseup 1", x, y));
}

Session& Desktop::stored(const std::string& slot) {
    stored_.emplace(content_of(example_game()), SessionOptions{.disk = folder_disk(saves()), .practice = true});
    if (!stored_->load(slot)) fail("slot {} cannot be loaded", slot);
    return *stored_;
}

Session& Desktop::quick_save() {
    const auto disk = folder_disk(saves());
    const auto before = disk->stamp("save_quick.json");
    xdotool("key s");
    wait_until("a quick save", [&] { return disk->stamp("save_quick.json") != before; });
    return stored("quick");
}

Session& Desktop::hurry() {
    wait_until("the game to wait", [&] {
        xdotool("key period");
        return waits_for_player(quick_save().world());
    });
    return stored("quick");
}

}  // namespace dogear::shell

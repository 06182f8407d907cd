#include "desktop.hpp"

#include <filesystem>

namespace dogear::shell {

void Desktop::manage_windows() {
    manager_.emplace(
        fmt::format("env {0} HOME='{1}' openbox --sm-disable --startup \"touch '{1}/managed'\" >/dev/null 2>&1",
                    server_.variable(), folder_.path()));
    wait_until("the window manager", [&] { return std::filesystem::exists(path("managed")); });
}

void Desktop::launch(const std::string& arguments, const std::string& environment) {
    game_.emplace(fmt::format("env {} SDL_VIDEODRIVER=x11 XDG_DATA_HOME='{}' {} '{}' play '{}' --saves '{}' {}",
                              server_.variable(), path("data"), environment, dogear_program(),
                              source_path("tests/games/example"), saves(), arguments));
    wait_until("the window", [&] { return !xdotool("search --onlyvisible --name '^The Locked Door$'").empty(); });
}

int Desktop::stop(int signal) { return game_ ? game_->stop(signal) : -1; }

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

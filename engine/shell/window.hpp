// What the rest of the program asks of the shell. There is no SDL in this header.
#pragma once

#include "content/load.hpp"
#include "session/session.hpp"

namespace dogear::shell {

class Overlay;  // shell/window/overlay.hpp

struct WindowOptions {
    std::string game;               // as open_game takes them
    std::vector<std::string> mods;  // those that the player has switched on are laid over these
    std::string saves;              // as saves_folder takes it
    std::optional<std::uint64_t> seed;
    bool new_game = false;
    std::string load;  // a slot
    bool practice = false;
    std::string record;  // a file to write a play to
    std::optional<std::string> language;
    bool fullscreen = false;
    std::shared_ptr<Overlay> overlay;
};

// Returns when the player quits: false if `load` failed, which has been reported. Throws a Problem or a Refusal.
bool play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options);

// Draws the session's frame at the game's resolution, with the default settings and no display. Throws a Refusal.
void write_screenshot(const Session& played, const std::string& file);

// The installed sample, or else the one in the checkout that this program was built from.
std::string sample_game();

}  // namespace dogear::shell

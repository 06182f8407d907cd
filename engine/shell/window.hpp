// The shell's entry points for the rest of the program. This header does not include SDL.
#pragma once

#include "content/loader/load.hpp"
#include "session/session.hpp"
#include "shell/hints/hint_service.hpp"

namespace dogear::shell {

class Overlay;  // shell/window/overlay.hpp

struct WindowOptions {
    std::string game;               // the game's path, as open_game takes it, or "" for an exported game
    std::vector<std::string> mods;  // mods from the command line; installed mods are applied after these
    std::string saves;              // the saves folder, as saves_folder() takes it
    std::optional<std::uint64_t> seed;
    bool new_game = false;
    std::string load;  // a slot to load at the start
    bool practice = false;
    std::string record;  // a file to write a play to
    std::optional<std::string> language;
    bool fullscreen = false;
    bool in_browser = false;  // there is then no quitting
    bool touch = false;       // the device is used by touch
    std::shared_ptr<Overlay> overlay;
    HintTableMaker make_hint_table{};
};

// Plays until the player quits. Throws an Error or a LocatedError.
void play_in_window(std::shared_ptr<const Content> content, const WindowOptions& options);

// Draws the session's frame at the game's resolution, with the default settings and no display. Throws a LocatedError.
void write_screenshot(const Session& played, const std::string& file);

}  // namespace dogear::shell

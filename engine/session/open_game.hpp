// From a command line's GAME, --mod and --saves to what a Session needs.
#pragma once

#include "content/load.hpp"

namespace dogear {

// The content is null if the game or a mod could not be opened at all.
Loaded open_game(const std::string& game, const std::vector<std::string>& mods = {});

// `chosen` if it is given, else GAME/saves if that exists, else the user's data folder. Throws a Problem.
std::string saves_folder(const Content& content, const std::string& chosen);

}  // namespace dogear

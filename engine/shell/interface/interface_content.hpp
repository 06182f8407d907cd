// Loads the interface: the built-in menus and styles, with the changes that a game and its mods make to them.
#pragma once

#include "content/loader/load.hpp"

namespace dogear::shell {

// The game's commands, followed by those that only the interface has.
Commands interface_commands();
// See load_interface.
LoadResult load_game_interface(const Content& game, bool built_in_only = false);

}  // namespace dogear::shell

// A game together with its interface, for the tools that must see both.
#pragma once

#include "content/loader/load.hpp"

namespace dogear {

// The game, its interface and the styles as one Content, so that one analysis follows a value from a handler of the
// game into a menu. It is for analysis only, and cannot be played. The diagnostics are those of the interface.
LoadResult with_interface(const Content& game);

// The same, but where neither the game nor a mod changes the interface, this is the game itself and costs nothing.
LoadResult with_own_interface(const Content& game);

// Adds to what loading reported any errors and warnings in the interface files of the game and its mods.
void add_interface_diagnostics(LoadResult& game);

}  // namespace dogear

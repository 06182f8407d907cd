// Copies the built-in screens and styles into a game or mod, for `dogear interface`.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace dogear {

// A line for each built-in screen and for the styles: the name, then the first sentence of its file's opening comment.
std::string built_in_screen_list();

// The folder that holds the game's or mod's game/. Throws a LocatedError for a zip, or if it is neither.
std::string interface_home(const std::string& game);

// Writes copies that look and work as the originals do, to the game's own folders or else straight into `out`, and
// gives their paths. If a name is unknown or one of the files exists, it throws an Error or a LocatedError and writes
// nothing.
std::vector<std::string> copy_built_in_screens(const std::string& game, std::span<const std::string> names,
                                               const std::string& out);

}  // namespace dogear

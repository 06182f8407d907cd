// Packs a game into a single zip for release, for `dogear pack`.
#pragma once

#include "content/content.hpp"

namespace dogear {

// Writes the files that the game needs, and returns how many there are. The same files always give the same bytes. On
// failure it throws a LocatedError and leaves any existing zip unchanged.
std::size_t pack_game(const Content& content, const std::string& zip_path);

}  // namespace dogear

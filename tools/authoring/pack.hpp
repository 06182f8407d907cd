// Packs a game into a single zip for release, for `dogear pack`.
#pragma once

#include "content/content.hpp"
#include "content/files/game_files.hpp"

namespace dogear {

// The files of the game, or of one of its mods, that players need.
std::set<std::string> files_to_ship(const Content& game, const Layer& layer);
bool is_compressed_already(std::string_view path);

// Writes the files that the game needs, and returns how many there are. The same files always give the same bytes. On
// failure it throws a LocatedError and leaves any existing zip unchanged.
std::size_t pack_game(const Content& content, const std::string& zip_path);

}  // namespace dogear

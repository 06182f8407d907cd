// Creates the starter game for `dogear new`.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

// Writes a small game that can be won, named after its folder. Throws a LocatedError if the folder is not empty.
void create_starter_game(const std::string& folder);

// Writes the files under `folder`, creating folders as needed. A path that ends in / creates only a folder.
// Throws a LocatedError.
void write_tree(const std::string& folder, const FilesInMemory& files);

}  // namespace dogear

// What `dogear new` writes.
#pragma once

#include "content/game_files.hpp"

namespace dogear {

// A small game that can be won, named after its folder. Refuses a folder that has anything in it.
void start_game(const std::string& folder);

// Makes the folders on the way; a path that ends in / is just a folder. Throws a Refusal.
void write_tree(const std::string& folder, const FilesInMemory& files);

}  // namespace dogear

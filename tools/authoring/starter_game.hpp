// Creates the starter game for `dogear new` and `dogear edit`.
#pragma once

#include <array>

#include "content/files/game_files.hpp"

namespace dogear {

struct BuiltInInterface {
    const char* id;  // as game.json's `interface` takes it
    const char* name;
    const char* description;
};
inline constexpr std::array<BuiltInInterface, 4> built_in_interfaces{
    {{"two_click", "Two clicks", "A left click acts, and a right click looks."},
     {"verbs", "Verbs", "The player builds a sentence from a panel of nine verbs."},
     {"icon_bar", "Icon bar", "The player picks walk, look, use or talk from a bar."},
     {"verb_coin", "Verb coin", "A click on a thing opens a ring of its verbs."}}};

struct StarterOptions {
    std::string interface_id = built_in_interfaces[0].id;
    bool empty = false;  // one bare room with the hero, in place of the example puzzle
};

FilesInMemory starter_files(const std::string& name, const StarterOptions& options);
// Writes a small game, named after its folder. Throws a LocatedError if the folder is not empty.
void create_starter_game(const std::string& folder, const StarterOptions& options = {});

// Writes the files under `folder`, creating folders as needed. A path that ends in / creates only a folder.
// Throws a LocatedError.
void write_tree(const std::string& folder, const FilesInMemory& files);

}  // namespace dogear

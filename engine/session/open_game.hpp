// Turns a command line's GAME, --mod, --saves and --load into what a Session needs.
#pragma once

#include "content/files/game_files.hpp"
#include "content/loader/load.hpp"
#include "platform/disk.hpp"

namespace dogear {

// The content is null if the game or a mod could not be opened at all.
LoadResult open_game(const std::string& game, const std::vector<std::string>& mods = {});
// The same for an exported game, whose layers come from open_pack.
LoadResult open_game(std::vector<Layer> packed, const std::vector<std::string>& mods = {});

// `chosen` if it is given, else GAME/saves if that exists, else the user's data folder. Throws an Error.
std::string saves_folder(const Content& content, const std::string& chosen);

// Checks that this names one of the game's slots, or an earlier moment that is in the folder. Throws an Error.
std::string slot_to_load(const Content& content, Disk& disk, const std::string& written);

}  // namespace dogear

// Lists the mods in a player's mods folder.
#pragma once

#include "content/files/mods.hpp"

namespace dogear {

struct InstalledMod {
    std::string path;  // as --mod takes it
    Mod mod;
    std::string error;        // why it cannot be used, or ""
    std::vector<Mod> copies;  // other copies of it in the folder, which are not used
};

// Each mod once, in the order of their files' names, but after those that it needs. Whatever else is in the folder
// comes last, with its error. The list is empty if there is no such folder.
std::vector<InstalledMod> mods_in(const std::string& folder);

// The mod that an entry in the player's settings means, or null. An entry is a mod's name; older settings hold the
// name of its file, which may since have been replaced by another version.
const InstalledMod* find_installed(const std::vector<InstalledMod>& mods, const std::string& entry);

}  // namespace dogear

// What a mod says about itself, in the optional mod.json beside its game/ and assets/.
#pragma once

#include "content/game_files.hpp"

namespace dogear {

struct Mod {
    struct Need {
        std::string name;  // another mod's name or id, or the game's id
        Where where;
    };
    std::string id;    // its folder's or zip's name, as saves list it
    std::string name;  // to show; the default is the id
    std::string version;
    std::string description;
    std::vector<Need> needs;
    std::shared_ptr<const Source> manifest;  // null if it has none

    bool is_called(std::string_view wanted) const { return wanted == name || wanted == id; }
};

// Throws a Refusal.
Mod read_mod(const Layer& layer);

// Lists broken manifests, and needs that are missing or come too late.
void check_needs(const GameFiles& files, std::string_view game_id, Diagnostics& diagnostics);

struct InstalledMod {
    std::string path;  // as --mod takes it
    Mod mod;
    std::string trouble;  // why it cannot be used, or ""
};

// The folders and zips in a folder, by name, but each after those that it needs. Nothing if there is no such folder.
std::vector<InstalledMod> mods_in(const std::string& folder);

}  // namespace dogear

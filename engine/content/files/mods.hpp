// A mod's manifest, which is the optional mod.json beside its game/ and assets/, and the checks between mods.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

struct Mod {
    struct Need {
        std::string name;  // another mod's name or id, or the game's id
        SourceLocation where;
    };
    std::string id;    // its folder's or zip's name, as saves list it
    std::string path;  // as it was opened
    std::string name;  // what it is known by: the manifest's, or else the id less any version
    std::string version;
    std::string description;
    std::vector<Need> needs;
    std::shared_ptr<const Source> manifest;  // null if it has none
    bool has_own_name = false;               // the manifest gives one
    bool is_folder = false;

    // Whether this is the mod's name, or its file's name in any version.
    bool is_called(const std::string& wanted) const;
    // Whether the two are one mod, perhaps in different versions.
    bool is_copy_of(const Mod& other) const;
};

// Throws a LocatedError.
Mod read_mod(const Layer& layer);
// Describes a mod from the name of its folder or zip alone.
Mod mod_without_manifest(const Layer& layer);
// Ignores a broken manifest, which loading the game reports.
Mod read_mod_leniently(const Layer& layer);

// Reports broken manifests, and needed mods that are missing or come too late in the list.
void check_needs(const GameFiles& files, std::string_view game_id, Diagnostics& diagnostics);

// Groups the indices of copies of one mod, in order of first appearance. The copy to use comes first in its group:
// the highest version, then a folder before a zip, then the earliest.
std::vector<std::vector<std::size_t>> group_copies(const std::vector<Mod>& mods);
// The warning for a copy that is left out.
Diagnostic unused_copy(const Mod& unused, const Mod& used);

}  // namespace dogear

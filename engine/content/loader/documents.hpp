// The first stage of loading: finds the files that make up each object, and merges mods' JSON over the game's.
#pragma once

#include "base/json_tree.hpp"
#include "content/files/game_files.hpp"
#include "content/kind.hpp"

namespace dogear {

// One object's files, across all layers.
struct Document {
    struct File {
        std::size_t layer = 0;
        std::shared_ptr<const Source> source;
    };
    Kind kind = Kind::game;
    std::string id;
    std::vector<File> data;
    std::vector<File> scripts;
};

// The game's own document comes first, and the rest are sorted by kind and id. An object's files may be in any
// subfolder of its kind's folder. The scripts in game/scripts/ are the game's, like game.script.
std::vector<Document> gather_documents(const GameFiles& files, Diagnostics& diagnostics);

// Where a layer keeps the file that would be at a path such as "game/rooms/hall.json" if there were no subfolders.
// Gives that path if the layer has no such file.
std::string path_in_layer(const Layer& layer, const std::string& path);

// Applies a JSON merge patch (RFC 7396), except that null is a value inside the keys that declare custom properties.
void merge_patch(Json& base, Json patch);
// Merges the JSON files into one tree, which is null if a mod has removed the object. A mod's change to the game's id
// is reported, and left out. Throws a LocatedError.
Json merged_data(const Document& document, Diagnostics& diagnostics);

}  // namespace dogear

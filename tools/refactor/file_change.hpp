// Changes to an author's files that have been worked out, but not yet written.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

// A file's bytes, or nullopt if the file does not exist.
using FileContents = std::optional<std::string>;

// Makes, rewrites or removes one file.
struct FileChange {
    std::size_t layer = 0;
    std::string file;  // such as "game/rooms/hall.json"
    FileContents before;
    FileContents after;
};
using FileChanges = std::vector<FileChange>;

// Returns the layers as they would be with the changes made.
std::vector<Layer> with_changes(std::vector<Layer> layers, const FileChanges& changes);

}  // namespace dogear

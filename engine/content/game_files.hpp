// A game and its mods as one read-only tree. Each is a folder or a zip, and nothing outside it can be reached:
// a path is only ever looked up in the list made when it was opened.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace dogear {

struct Layer {
    std::string name;                                          // a mod's folder or zip name; "" for the game
    std::string prefix;                                        // put before its paths in messages
    std::string folder;                                        // where it is on disk; "" for a zip, or files in memory
    std::map<std::string, std::uintmax_t, std::less<>> sizes;  // of each file, such as "game/rooms/hall.json"
    std::function<std::string(const std::string& path)> fetch;

    // These throw a Refusal.
    std::string read(const std::string& path, std::size_t most_bytes) const;
    std::shared_ptr<const Source> source(const std::string& path) const;
};

using FilesInMemory = std::map<std::string, std::string>;

// Throws a Refusal.
Layer open_layer(const std::string& folder_or_zip);
Layer layer_in_memory(FilesInMemory files);

class GameFiles {
public:
    // The game, then its mods in order.
    explicit GameFiles(std::vector<Layer> layers);
    GameFiles(const std::string& game, const std::vector<std::string>& mods);

    const std::vector<Layer>& layers() const { return layers_; }
    // The last layer that has the file, or null.
    const Layer* holder(std::string_view path) const;
    // Every layer's files under a folder such as "assets/", sorted, each once.
    std::vector<std::string> list(std::string_view folder) const;

    // These take a path under assets/. Reading throws a Refusal.
    bool has_asset(std::string_view path) const;
    std::string read_asset(std::string_view path) const;

private:
    std::vector<Layer> layers_;
};

// Works out "." and ".." and turns backslashes round. Throws a Problem if the path would leave its folder.
std::string tidy_path(std::string_view path);

}  // namespace dogear

// A game and its mods as one read-only tree. Each is a folder or a zip, and nothing outside it can be reached:
// a path is only ever looked up in the list made when it was opened.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"
#include "content/media/hit_mask.hpp"

namespace dogear {

// The files of the game itself, or of one mod. A later layer overrides an earlier one.
struct Layer {
    std::string name;                                           // a mod's folder or zip name; "" for the game
    std::string path;                                           // of the folder or zip, as it was given
    std::string prefix;                                         // put before its paths in messages
    std::string folder;                                         // where it is on disk; "" for a zip, or files in memory
    std::map<std::string, std::uintmax_t, std::less<>> sizes;   // of each file, such as "game/rooms/hall.json"
    std::function<std::string(const std::string& path)> fetch;  // reads a file that `sizes` lists
    std::set<std::string> top_names;    // game/, assets/ and all that lies beside them; a folder's ends in '/'
    std::vector<std::string> not_utf8;  // the files whose names were stored in some other encoding
    // Set only where files must be downloaded before they can be read. It asks for one, and says if it is here yet.
    std::function<bool(const std::string& path)> request;
    std::map<std::string, Point> picture_sizes;          // for pictures whose size is known without reading them
    std::map<std::string, std::uint32_t> sound_lengths;  // the same for sounds, in milliseconds
    std::optional<std::map<std::string, std::string>> hit_masks;  // a pack has them all; see hit_mask.hpp
    // Set only where it is quicker than `fetch`. It reads the start of a file, which holds a picture's header.
    std::function<std::string(const std::string& path, std::size_t bytes)> fetch_start;

    // These throw a LocatedError.
    std::string read(const std::string& file, std::size_t most_bytes) const;
    std::shared_ptr<const Source> source(const std::string& file) const;
};

using FilesInMemory = std::map<std::string, std::string>;

// Looks inside any folders that wrap the game or mod. Paths are listed in Unicode's composed form.
// Throws a LocatedError.
Layer open_layer(const std::string& folder_or_zip);
// Also throws if there is no game/ or assets/ folder in it.
Layer open_mod_layer(const std::string& folder_or_zip);
Layer layer_in_memory(FilesInMemory files);

class GameFiles {
public:
    // The game, then its mods in order.
    explicit GameFiles(std::vector<Layer> layers) : layers_(std::move(layers)) {}
    // These take a mod that is given more than once only once. They throw a LocatedError.
    GameFiles(const std::string& game, const std::vector<std::string>& mods);
    // An exported game with the mods that came in it, and then these.
    GameFiles(std::vector<Layer> layers, const std::vector<std::string>& mods);

    const std::vector<Layer>& layers() const { return layers_; }
    // A warning for each copy of a mod that was left out.
    const Diagnostics& unused_copies() const { return unused_copies_; }
    // The last layer that has the file, or null.
    const Layer* holder(std::string_view path) const;
    // Every layer's files under a folder such as "assets/", sorted, each once.
    std::vector<std::string> list(std::string_view folder) const;

    // These take a path under assets/. Reading throws a LocatedError.
    bool has_asset(std::string_view path) const;
    std::string read_asset(std::string_view path) const;
    // False while the file is still being downloaded, which the first call starts. Until then it cannot be read.
    bool request_asset(std::string_view path) const;
    // The size in an image's header, or nothing if it is missing or broken. Each file is read only once.
    std::optional<Point> picture_size(const std::string& path) const;
    // The same from only the start of the file, if that is enough. It misses a turn that is noted after the pixels.
    std::optional<Point> likely_picture_size(const std::string& path) const;
    // The length of a sound or a video, which is also read only once. It is 0 if the file is missing or broken.
    std::uint32_t sound_milliseconds(const std::string& path) const;

    // The cache that hit_mask keeps.
    mutable std::mutex masks_lock;
    mutable std::map<std::string, HitMask> masks;

private:
    std::vector<Layer> layers_;
    Diagnostics unused_copies_;
    mutable std::mutex sizes_lock_;
    mutable std::map<std::string, std::optional<Point>> picture_sizes_;
    mutable std::map<std::string, std::uint32_t> sound_lengths_;
};

// Resolves "." and "..", turns \ into / and composes accents. Throws an Error if the path leaves its folder.
std::string tidy_path(std::string_view path);

}  // namespace dogear

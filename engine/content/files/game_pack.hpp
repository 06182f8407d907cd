// A game as `dogear export` ships it: its files, and those of any mods, laid end to end in bundles, with an index.
//
// On a desktop there is one bundle, which is the player's own program file with the game appended. On the web each
// bundle is a file to download. The first holds all that must be there before the game starts, and the others hold
// pictures and sounds. Play needs a picture's size and hit mask, and a sound's length, before the file itself, so the
// index has those too.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

struct PackedFile {
    std::string path;  // within its layer
    std::uint32_t bundle = 0;
    std::uint64_t offset = 0;
    std::uint32_t stored_size = 0;  // less than `size` if it is compressed, with zlib
    std::uint32_t size = 0;
    std::uint32_t width = 0;  // of a picture, and otherwise 0
    std::uint32_t height = 0;
    std::string hit_mask{};
    std::uint32_t milliseconds = 0;  // of a sound or a video, and otherwise 0
};

struct PackIndex {
    struct PackedLayer {
        std::string name;
        std::vector<PackedFile> files;
    };
    // The bundles that a player in a room will soon need, the most urgent first. The title screen is the room "".
    // A language with pictures or voices of its own has lists of its own, named by prefetch_name.
    struct Prefetch {
        std::string room;
        std::vector<std::uint32_t> bundles;
    };
    std::vector<PackedLayer> layers;
    std::vector<Prefetch> prefetch;
};

inline std::string prefetch_name(const std::string& room, const std::string& language) {
    return language.empty() ? room : room + "/" + language;
}

// The engine's own fonts are packed as assets in this folder. No game has one, because hidden files are never read.
constexpr std::string_view packed_fonts_folder = ".fonts/";

// A desktop player holds this text once, followed by 16 bytes that `dogear export` overwrites with the offset and size
// of the index. A signature can then be added to the end of the file.
#define DOGEAR_PACK_MARKER "Dogear's pack 1 is at:"

// The bytes to store for a file: compressed, if that makes it smaller.
std::string compressed_if_smaller(std::string bytes);

std::string encode_pack_index(const PackIndex& index);
// Throws an Error if it is damaged, or is from another version of Dogear.
PackIndex decode_pack_index(std::string_view bytes);

struct BundleReader {
    // Gives the file's stored bytes. It may be called from any thread, and throws an Error on failure.
    std::function<std::string(const PackedFile& file)> read;
    // As Layer::request, for bundles that must be downloaded.
    std::function<bool(std::uint32_t bundle)> request{};
};

std::vector<Layer> open_pack(const PackIndex& index, const BundleReader& bundles);

}  // namespace dogear

// The files that go into a pack, and how each platform's export is made from them.
#pragma once

#include <filesystem>

#include "content/files/game_pack.hpp"
#include "export/export.hpp"
#include "media/pictures/image.hpp"
#include "shell/assets.hpp"

namespace dogear {

struct ShippedFile {
    std::size_t layer = 0;
    std::string path;
    std::uintmax_t size = 0;
    std::function<std::string()> read;
};

// The files of the game and its mods that players need, the engine's fonts, and any table of hints.
std::vector<ShippedFile> shipped_files(const Content& content, const std::string& hint_table = "");

// Builds a pack's index as its files are stored.
class PackWriter {
public:
    explicit PackWriter(const Content& content);
    // Returns the bytes to store at this place.
    std::string add(const ShippedFile& file, std::uint32_t bundle, std::uint64_t offset);
    std::string finish(std::vector<PackIndex::Prefetch> prefetch = {});

private:
    const Content& content_;
    PackIndex index_;
};

// For the parts of the shell that read pictures and fonts. The content must outlive the result.
std::shared_ptr<shell::Assets> assets_of(const Content& content);
// The game's icon as a square of this side. A game with none gets a plain one in its theme's colours.
Image icon_of(const Content& content, int side);

// The folder that holds all of a web export but its page.
constexpr const char* web_data_folder = "dogear-data";

// Each writes into an empty folder, and throws an Error or a LocatedError.
void write_web_export(const Content& content, const std::vector<ShippedFile>& files, const std::string& player,
                      const std::filesystem::path& folder, Diagnostics& warnings);
void write_desktop_export(const Content& content, const std::vector<ShippedFile>& files, Platform platform,
                          const std::string& player, const std::filesystem::path& folder);

}  // namespace dogear

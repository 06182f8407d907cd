#include "session/open_game.hpp"

#include <filesystem>

#include "platform/system.hpp"
#include "saves/slots.hpp"
#include "sim/step.hpp"

namespace dogear {

namespace {

LoadResult open_and_load(auto game, const std::vector<std::string>& mods) {
    LoadResult loaded;
    std::shared_ptr<const GameFiles> files;
    if (!collect_errors(loaded.diagnostics, [&] { files = std::make_shared<const GameFiles>(std::move(game), mods); }))
        return loaded;
    return load_content(std::move(files), commands());
}

}  // namespace

LoadResult open_game(const std::string& game, const std::vector<std::string>& mods) {
    return open_and_load(game, mods);
}

LoadResult open_game(std::vector<Layer> packed, const std::vector<std::string>& mods) {
    return open_and_load(std::move(packed), mods);
}

std::string saves_folder(const Content& content, const std::string& chosen) {
    if (!chosen.empty()) return chosen;
    const std::filesystem::path game = content.files->layers()[0].folder;
    // Not through a link, which would let a stranger's game write anywhere.
    std::error_code absent;
    if (!game.empty() && std::filesystem::is_directory(std::filesystem::symlink_status(game / "saves", absent)))
        return (game / "saves").string();
    return user_data_folder(content.game_id());
}

std::string slot_to_load(const Content& content, Disk& disk, const std::string& written) {
    const bool in_folder = written.find_first_of("/\\") == std::string::npos && disk.stamp(slot_file(written));
    return in_folder ? written : slot_name(content, written);
}

}  // namespace dogear

#include "lsp/workspace.hpp"

#include <filesystem>

#include "refactor/file_change.hpp"

namespace dogear::lsp {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& folder, std::string_view name) {
    std::error_code absent;
    return fs::exists(folder / name, absent);
}

// The nearest folder above the path for which the test holds, or "".
template <class Test>
fs::path folder_above(fs::path path, Test test) {
    while (path.has_relative_path()) {
        path = path.parent_path();
        if (test(path)) return path;
    }
    return {};
}

bool is_game_or_mod(const fs::path& folder) {
    const auto has_files_of = [&](Kind kind) { return holds(folder / "game", group_name(kind)); };
    return holds(folder, "game/game.json") || holds(folder, "game/game.script") || holds(folder, "mod.json") ||
           holds(folder, "game/interface") || std::ranges::any_of(file_kinds, has_files_of);
}

// Changes when another program writes a data file or script, which not every client reports.
std::size_t stamp_of(const GameFolders& folders) {
    std::size_t stamp = 0;
    std::error_code gone;
    for (const std::string& folder : folders) {
        for (fs::recursive_directory_iterator at(folder + "/game", gone), end; at != end; at.increment(gone)) {
            stamp += std::hash<std::string>()(
                fmt::format("{} {}", at->path().string(), at->last_write_time(gone).time_since_epoch().count()));
        }
    }
    return stamp;
}

}  // namespace

std::optional<LayerFile> GameSnapshot::file_at(const std::string& path) const {
    for (std::size_t layer = folders.size(); layer-- > 0;) {
        if (path.starts_with(folders[layer] + "/")) return LayerFile{layer, path.substr(folders[layer].size() + 1)};
    }
    return std::nullopt;
}

std::string GameSnapshot::uri_of(const std::string& path) const {
    const auto open = documents.find(path);
    return open == documents.end() ? uri_of_path(path) : open->second.uri;
}

std::vector<Layer> GameSnapshot::layers() const {
    FileChanges unsaved;
    for (const auto& [path, document] : documents) {
        if (const auto file = file_at(path)) unsaved.push_back({file->layer, file->file, {}, document.source->text()});
    }
    return with_changes(GameFiles(folders[0], {folders.begin() + 1, folders.end()}).layers(), unsaved);
}

GameFolders Workspace::folders_of(const std::string& path) const {
    const fs::path own = folder_above(path, is_game_or_mod);
    if (own.empty()) return {};
    if (!game_of_mods.empty() && own != game_of_mods) return {game_of_mods, own.generic_string()};
    const bool is_mod =
        holds(own, "mod.json") || !holds(own, "game/game.json") || own.parent_path().filename() == "mods";
    if (!is_mod) return {own.generic_string()};
    const fs::path game = folder_above(own, [](const fs::path& folder) { return holds(folder, "game/game.json"); });
    return game.empty() ? GameFolders() : GameFolders{game.generic_string(), own.generic_string()};
}

GameSnapshot Workspace::snapshot(const GameFolders& folders) const {
    GameSnapshot game{folders};
    for (const auto& [path, document] : documents) {
        // A mod is loaded with the unsaved files of its game too.
        const GameFolders own = folders_of(path);
        if (own == folders || (!folders.empty() && own == GameFolders{folders[0]})) game.documents[path] = document;
    }
    return game;
}

const GameIndex& Workspace::index(const GameFolders& folders) {
    Loaded& loaded = loaded_[folders];
    const std::size_t stamp = stamp_of(folders);
    if (std::exchange(loaded.stamp, stamp) != stamp || !loaded.current) {
        loaded.with_saved_data.reset();
        loaded.current.emplace(snapshot(folders).layers());
    }
    return *loaded.current;
}

const GameIndex& Workspace::readable_index(const GameFolders& folders) {
    const GameIndex& current = index(folders);
    const auto breaks_data = [](const Diagnostic& one) {
        return one.severity == Severity::error && one.file.ends_with(".json");
    };
    if (std::ranges::none_of(current.diagnostics(), breaks_data)) return current;
    std::optional<GameIndex>& saved = loaded_[folders].with_saved_data;
    if (!saved) {
        GameSnapshot game = snapshot(folders);
        std::erase_if(game.documents, [](const auto& document) { return document.first.ends_with(".json"); });
        saved.emplace(game.layers());
    }
    return *saved;
}

}  // namespace dogear::lsp

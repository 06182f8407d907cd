#include "editor/project/game_chooser.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "editor/text_editor.hpp"
#include "session/open_game.hpp"

namespace dogear::editor {
namespace {

// A game that has lost its game.json still counts, so that the author is told what is missing.
bool holds_game(const std::filesystem::path& path) {
    std::error_code absent;
    const auto has = [&](const char* part) { return std::filesystem::exists(path / part, absent); };
    return std::filesystem::is_regular_file(path, absent) || has("game/game.json") || has("game/rooms");
}

std::filesystem::path normal_folder(const std::filesystem::path& path) {
    return (std::filesystem::absolute(path) / "").lexically_normal().parent_path();
}

}  // namespace

GameChooser::GameChooser(const std::string& game, std::vector<std::string> mods) : mods_(std::move(mods)) {
    const std::filesystem::path given = normal_folder(game.empty() ? "." : game);
    std::error_code absent;
    if (game.empty()) {
        browse(given);
    } else if (holds_game(game)) {
        browse(given.parent_path());
        open(game);
    } else if (std::filesystem::exists(given, absent) && !std::filesystem::is_empty(given, absent)) {
        browse(given);
    } else {
        browse(given.parent_path());
        name = given.filename().string();
    }
    if (!name.empty()) return;
    name = "my_game";
    for (int number = 2; std::filesystem::exists(folder_ / name, absent); ++number)
        name = fmt::format("my_game_{}", number);
}

void GameChooser::browse(const std::filesystem::path& folder) {
    folder_ = normal_folder(folder);
    content_.reset();
    errors_.clear();
    subfolders_.clear();
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder_, unreadable), end; entry != end;
         entry.increment(unreadable)) {
        std::string entry_name = entry->path().filename().string();
        if (entry->is_directory(unreadable) && !entry_name.starts_with('.'))
            subfolders_.push_back({std::move(entry_name), holds_game(entry->path())});
    }
    std::ranges::sort(subfolders_, {},
                      [](const Subfolder& one) { return std::pair(!one.is_game, lower_case(one.name)); });
}

void GameChooser::go_to(const std::string& path) {
    const std::filesystem::path full = folder_ / path;
    if (holds_game(full)) return open(normal_folder(full).string());
    if (std::error_code absent; !std::filesystem::is_directory(full, absent)) fail("there is no folder {}", path);
    browse(full);
}

void GameChooser::create(const StarterOptions& options) {
    if (name.find_first_not_of(" .") == std::string::npos) fail("give the game a name");
    if (name.find_first_of(R"(/\:*?"<>|)") != std::string::npos)
        fail(R"(the name is also its folder's, so it cannot hold / \ : * ? " < > or |)");
    const std::string game = (folder_ / name).string();
    create_starter_game(game, options);
    open(game);
}

FileStamps GameChooser::stamps() const {
    Folders folders = mods_;
    folders.push_back(game_);
    return stamp_files(folders);
}

void GameChooser::open(const std::string& game) {
    game_ = game;
    seen_ = stamps();
    LoadResult loaded = open_game(game_, mods_);
    add_interface_diagnostics(loaded);
    errors_ = std::move(loaded.diagnostics);
    std::erase_if(errors_, [](const Diagnostic& one) { return one.severity != Severity::error; });
    print_diagnostics(errors_);
    content_ = loaded.content;
}

void GameChooser::retry_if_changed() {
    if (!errors_.empty() && stamps() != seen_) open(game_);
}

void GameChooser::open_in_text_editor(const Diagnostic& error) const {
    if (!content_) fail("{} cannot be opened", error.file);
    editor::open_in_text_editor(*content_, error.file, error.line);
}

}  // namespace dogear::editor

// What `dogear edit` does before it has a game: browsing for one, making a new one, or waiting for a broken one to be
// mended. start_window.hpp draws it.
#pragma once

#include <filesystem>

#include "authoring/starter_game.hpp"
#include "content/content.hpp"
#include "editor/files/file_watcher.hpp"

namespace dogear::editor {

class GameChooser {
public:
    struct Subfolder {
        std::string name;
        bool is_game = false;
    };

    // Opens `game` if there is one there. Otherwise it proposes that place, or the current folder, for a new one.
    GameChooser(const std::string& game, std::vector<std::string> mods);

    // Opens the game at this path, or browses it if it is some other folder. Throws an Error if it is neither.
    void go_to(const std::string& path);
    // Makes a game called `name` in the folder that is being browsed, and opens it. Throws an Error or a LocatedError.
    void create(const StarterOptions& options);
    // Loads a broken game again, if its files have changed.
    void retry_if_changed();
    void give_up_on_game() { browse(folder_); }

    // Null until a game has loaded.
    std::shared_ptr<const Content> content() const { return errors_.empty() ? content_ : nullptr; }
    const std::string& game() const { return game_; }
    const Diagnostics& errors() const { return errors_; }  // why that game does not load
    // Throws an Error.
    void open_in_text_editor(const Diagnostic& error) const;
    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<Subfolder>& subfolders() const { return subfolders_; }

    std::string name;  // for a new game

private:
    void open(const std::string& game);
    void browse(const std::filesystem::path& folder);
    FileStamps stamps() const;

    std::vector<std::string> mods_;
    std::string game_;
    std::shared_ptr<const Content> content_;  // with errors, it is only what could be read
    Diagnostics errors_;
    FileStamps seen_;
    std::filesystem::path folder_;
    std::vector<Subfolder> subfolders_;
};

}  // namespace dogear::editor

// A fixture that plays a copy of the example game in a temporary folder, with the editor's model attached.
#pragma once

#include <filesystem>

#include "editor/console.hpp"
#include "editor/editor_model.hpp"
#include "support/games.hpp"

namespace dogear::editor {

constexpr const char* room_file = "game/rooms/living_room.json";

class EditorFixture : public testing::Test {
protected:
    EditorFixture() { write_files(folder.path(), example_game()); }

    void open(const std::vector<std::string>& mods = {}, const std::string& game = "") {
        std::vector<std::string> paths;
        paths.reserve(mods.size());
        for (const std::string& mod : mods) paths.push_back(path(mod));
        const LoadResult loaded = open_game(path(game), paths);
        if (has_errors(loaded.diagnostics)) fail("{}", text_of(loaded.diagnostics));
        session.emplace(loaded.content, SessionOptions{.autosave = false});
        session->new_game();
        session->finish();
        model.emplace(*session, Reloader(*loaded.content));
    }

    std::string path(const std::string& file) const { return folder.path() + "/" + file; }
    std::string text(const std::string& file = room_file) const { return file_text(path(file)); }
    // As many editors do: a new file, renamed over the old.
    void save(const std::string& file, const std::string& bytes) const {
        write_files(folder.path(), {{file + ".tmp", bytes}});
        std::filesystem::rename(path(file + ".tmp"), path(file));
    }
    void change(const std::string& file, std::string_view old_part, std::string_view new_part) const {
        save(file, edited(text(file), old_part, new_part));
    }

    ObjectId child(const std::string& id) { return session->content().child(session->world().room(), id); }
    std::string ask(const std::string& line) { return run_line(*session, line); }
    std::string last_message() const { return model->log.empty() ? "" : model->log.back().text; }

    TemporaryFolder folder;
    std::optional<Session> session;
    std::optional<EditorModel> model;
};

}  // namespace dogear::editor

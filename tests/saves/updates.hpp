// A fixture for tests in which a game is updated between saving and loading.
#pragma once

#include <nlohmann/json.hpp>

#include "support/games.hpp"

namespace dogear {

// Plays in one version of a game after another, on one folder of saves.
class Updates : public testing::Test {
protected:
    std::string play(const std::string& steps, const std::vector<FilesInMemory>& mods = {},
                     const PlayChecks& checks = {true, true}) {
        const PlayResult result = run_play(content_of(game, mods), steps, disk, checks);
        EXPECT_TRUE(passes(result));
        return text_of(result.diagnostics);
    }
    void edit(const std::string& path, std::string_view old_part, std::string_view new_part) {
        game[path] = edited(game[path], old_part, new_part);
    }
    // Merges this JSON into a data file. A null removes its key.
    void patch(const std::string& path, const nlohmann::json& changes) {
        nlohmann::json data = nlohmann::json::parse(game.try_emplace(path, "{}").first->second);
        data.merge_patch(changes);
        game[path] = data.dump();
    }
    void patch(const std::string& path, const char* changes) { patch(path, nlohmann::json::parse(changes)); }
    // Takes out of slot 1 the keys that the first saves of format 1 did not have.
    void make_save_early() {
        nlohmann::json save = nlohmann::json::parse(disk->read("save_1.json", 0, limit::save_file));
        const auto strip = [](nlohmann::json& running) {
            running.erase("context");
            running.erase("action_routines");
            for (nlohmann::json& one : running["background"]) {
                for (nlohmann::json& frame : one["frames"]) frame.erase("effects");
            }
        };
        strip(save["running"]);
        if (save.contains("checkpoint")) strip(save["checkpoint"]["running"]);
        disk = std::make_shared<MemoryDisk>();
        disk->create("save_1.json", save.dump());
    }

    FilesInMemory game = small_game();
    std::shared_ptr<Disk> disk = std::make_shared<MemoryDisk>();
    const std::string settings = "game/game.json";
    const std::string hall = "game/rooms/hall.json";
    const std::string script = "game/rooms/hall.script";
};

}  // namespace dogear

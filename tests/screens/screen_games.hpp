// Small games with screens, for the tests of screens and of the tools that understand them.
#pragma once

#include "support/games.hpp"

namespace dogear {

constexpr const char* panel_json = "game/screens/panel.json";
constexpr const char* panel_script = "game/screens/panel.script";

// The files of a screen named panel, from the keys inside its braces and its script; then these other files.
inline FilesInMemory panel_files(const std::string& keys, const std::string& script, FilesInMemory others = {}) {
    others.emplace(panel_json, "{" + keys + "}");
    others.emplace(panel_script, script);
    return others;
}

// The small game, in which that screen is kept over play from the start.
inline FilesInMemory kept_panel(const std::string& keys, const std::string& script = "", FilesInMemory others = {}) {
    return small_game(panel_files(R"("shown": true, )" + keys, script, std::move(others)));
}

// The small game, in which the lamp calls that screen, and adds the result to the global `log`.
inline FilesInMemory called_panel(const std::string& keys, const std::string& script, FilesInMemory others = {}) {
    others["game/rooms/hall.script"] +=
        "on click lamp:\n    let result = call_screen(panel)\n    append(log, result)\n";
    return small_game(panel_files(keys, script, std::move(others)));
}

// tests/games/screens, then these changes.
inline FilesInMemory study_game(FilesInMemory changes = {}) {
    const Layer layer = open_layer(source_path("tests/games/screens"));
    for (const auto& file : layer.sizes) changes.emplace(file.first, layer.fetch(file.first));
    return changes;
}

}  // namespace dogear

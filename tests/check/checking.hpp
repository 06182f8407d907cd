// Helpers that run `check` on a small game and return its diagnostics as text.
#pragma once

#include "check/check.hpp"
#include "support/games.hpp"

namespace dogear {

// The small game, with every room and item in use so that it has nothing to report; then these changes.
inline FilesInMemory clean_game(FilesInMemory changes = {}) {
    changes.emplace("game/characters/cat.script", "on click:\n    goto(yard)\n    add_item(key)\n    add_item(coin)\n");
    return small_game(changes);
}

inline std::string findings(const FilesInMemory& changes, const std::vector<FilesInMemory>& mods = {}) {
    return text_of(check_game(load_files(clean_game(changes), mods)));
}

// The findings with these lines as the body of a function in game.script.
inline std::string findings_with(const std::string& lines, FilesInMemory changes = {}) {
    changes["game/game.script"] = "func main():\n    " + lines + "\n";
    return findings(changes);
}

inline FilesInMemory yard_with(const std::string& keys) { return {{"game/rooms/yard.json", "{" + keys + "}"}}; }

// Matches exactly one diagnostic, which contains this text.
inline auto Says(const std::string& part) { return testing::AllOf(HasSubstr(part), testing::MatchesRegex("[^\n]*\n")); }

}  // namespace dogear

// Shared scripts in game/scripts/, and subfolders for the files of objects.
#include "support/games.hpp"

namespace dogear {
namespace {

FilesInMemory game_in_subfolders(FilesInMemory changes = {}) {
    FilesInMemory game = small_game();
    changes["game/rooms/act1/house/hall.json"] = game.extract("game/rooms/hall.json").mapped();
    game.merge(changes);
    return game;
}

TEST(Folders, SharedFunctionsAreVisibleEverywhereAndModsReplaceThem) {
    const auto game = small_game({{"game/scripts/maths.script", "func twice(x):\n    return 2 * x\n"},
                                  {"game/scripts/more/any name.script", "on new_game:\n    n = twice(1)\n"},
                                  {"game/rooms/hall.script", "on click lamp:\n    n = twice(n)\n"}});
    EXPECT_TRUE(plays(game, "expect n == 2\nclick lamp\nexpect n == 4"));
    const FilesInMemory mod{{"game/scripts/mine.script", "func twice(x):\n    return original(x) + 1\n"}};
    EXPECT_TRUE(passes(run_play(content_of(game, {mod}), "expect n == 3")));
}

TEST(Folders, AFunctionDefinedTwiceNamesBothPlaces) {
    const std::string function = "func f():\n    pass\n";
    const auto loaded = load_files(small_game({{"game/game.script", function}, {"game/scripts/a.script", function}}));
    EXPECT_THAT(text_of(loaded.diagnostics),
                HasSubstr("game/scripts/a.script:1:1: error: 'func f' is already defined at game/game.script:1"));
}

TEST(Folders, AnIdIsTheFilesNameAndAModPatchesItFromAnySubfolder) {
    const auto game = game_in_subfolders({{"game/rooms/code/hall.script", "on click lamp:\n    n += 1\n"}});
    const FilesInMemory mod{{"game/rooms/mine/hall.json", R"({"name": "Great hall"})"},
                            {"game/rooms/hall.script", "on click lamp:\n    original()\n    n += 10\n"}};
    EXPECT_EQ(text_of(load_files(game, {mod}).diagnostics), "");
    EXPECT_TRUE(
        passes(run_play(content_of(game, {mod}), "click lamp\nexpect n == 11 and hall.name == \"Great hall\"")));
}

TEST(Folders, TwoFilesOfOneIdAreAnError) {
    const auto twins = load_files(small_game({{"game/items/a/map.json", "{}"}, {"game/items/b/map.json", "{}"}}));
    EXPECT_TRUE(has_errors(twins.diagnostics));
    EXPECT_THAT(text_of(twins.diagnostics),
                testing::ContainsRegex("game/items/b/map.json.*error: .* same id as game/items/a/map.json"));
    // An old copy in a subfolder does not stop the game.
    const auto game = small_game({{"game/items/backup/key.json", R"({"name": "Old"})"}});
    EXPECT_THAT(text_of(load_files(game).diagnostics),
                testing::ContainsRegex("game/items/backup/key.json.*error: .* same id as game/items/key.json"));
    EXPECT_TRUE(plays(game, "expect key.name != \"Old\""));
}

TEST(Folders, OnlyStrayFilesAreWarnedOf) {
    for (const char* stray : {"game/scripts/data.json", "game/room/attic.json", "game/helpers.script"})
        EXPECT_THAT(text_of(load_files(small_game({{stray, "{}"}})).diagnostics), HasSubstr("is not read")) << stray;
    EXPECT_THAT(text_of(load_files(small_game({{"game/rooms/old/hall (2).json", "{}"}})).diagnostics),
                HasSubstr("warning: the file's name, 'hall (2)', is not an id"));
    EXPECT_EQ(text_of(load_files(small_game({{"game/styles.json", "{}"}})).diagnostics), "");
}

}  // namespace
}  // namespace dogear

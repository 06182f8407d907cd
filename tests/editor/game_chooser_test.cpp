// Starting `dogear edit`: the templates, and choosing, making or mending a game.
#include "editor/project/game_chooser.hpp"

#include "check/check.hpp"
#include "support/command_line_fixture.hpp"

namespace dogear::editor {
namespace {

using ChoosingAGame = CommandLineFixture;

TEST_F(ChoosingAGame, EveryTemplatePassesCheckAndEachExampleIsWon) {
    for (const BuiltInInterface& one : built_in_interfaces) {
        for (const bool empty : {true, false}) {
            SCOPED_TRACE(fmt::format("{} {}", one.id, empty));
            const FilesInMemory files = starter_files("game", {one.id, empty});
            const LoadResult loaded = load_files(files);
            EXPECT_TRUE(only_warnings(check_game(loaded))) << text_of(check_game(loaded));
            EXPECT_EQ(loaded.content->default_value(ObjectId::game, Key::interface).text(), one.id);
            EXPECT_EQ(loaded.content->all(Kind::item).empty(), empty);
            if (empty) continue;
            EXPECT_EQ(text_of(check_game(loaded)), "");
            EXPECT_TRUE(passes(
                run_play(loaded.content, files.at("plays/walkthrough.play"), std::make_shared<MemoryDisk>(), {})));
        }
    }
}

TEST_F(ChoosingAGame, TheCommandLineMakesTheSameTemplates) {
    EXPECT_EQ(dogear("new bare --interface verb_coin --empty").status, 0);
    EXPECT_EQ(file_text(in("bare/game/game.json")), starter_files("bare", {"verb_coin", true}).at("game/game.json"));
    EXPECT_EQ(dogear("new other --interface mouse").status, 2);
}

TEST_F(ChoosingAGame, APlaceWithNoGameIsOfferedForANewOne) {
    GameChooser chooser(in("Lost Hat"), {});
    EXPECT_EQ(chooser.content(), nullptr);
    EXPECT_EQ(chooser.name, "Lost Hat");
    chooser.create({"verbs"});
    ASSERT_NE(chooser.content(), nullptr);
    EXPECT_EQ(chooser.content()->game_id(), "lost_hat");
    EXPECT_NE(GameChooser(in("Lost Hat/"), {}).content(), nullptr);
}

TEST_F(ChoosingAGame, AFolderOfOtherThingsIsBrowsedAndLeftAlone) {
    write_files(folder.path(), {{"art/tree.png", "leaves"}, {"my_game/notes.txt", "ideas"}});
    create_starter_game(in("zoo"));
    GameChooser chooser(folder.path(), {});
    EXPECT_EQ(chooser.name, "my_game_2");
    ASSERT_EQ(chooser.subfolders().size(), 3U);
    EXPECT_EQ(chooser.subfolders()[0].name, "zoo");
    EXPECT_TRUE(chooser.subfolders()[0].is_game);
    for (const char* name : {"art", "", "..", "a/b"}) {
        chooser.name = name;
        EXPECT_THROW(chooser.create({}), std::runtime_error) << name;
    }
    EXPECT_EQ(shell("ls art").out, "tree.png\n");
    EXPECT_THROW(chooser.go_to("nowhere"), Error);
    chooser.go_to("art");
    EXPECT_THAT(chooser.subfolders(), IsEmpty());
    chooser.go_to("../zoo");
    EXPECT_NE(chooser.content(), nullptr);
}

TEST_F(ChoosingAGame, ABrokenGameShowsItsErrorsAndOpensOnceMended) {
    create_starter_game(in("broken"));
    write_files(in("broken"), {{"game/items/key.script", "on look:\n    fly()\n"}});
    GameChooser chooser(in("broken"), {});
    EXPECT_EQ(chooser.content(), nullptr);
    EXPECT_THAT(text_of(chooser.errors()), HasSubstr("game/items/key.script:2:"));
    write_files(in("broken"), {{"game/items/key.script", ""}});
    chooser.retry_if_changed();
    EXPECT_NE(chooser.content(), nullptr);
}

}  // namespace
}  // namespace dogear::editor

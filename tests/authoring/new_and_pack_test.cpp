// `dogear new` makes a game that can be won, and `dogear pack` makes a reproducible zip.
#include <filesystem>

#include "support/command_line_fixture.hpp"

namespace dogear {
namespace {

using NewAndPack = CommandLineFixture;

TEST_F(NewAndPack, ANewGameIsCleanAndCanBeWonWhateverItsFolderIsCalled) {
    std::filesystem::create_directory(in("empty"));
    for (const char* name : {"empty/.", "deep/er/", "2 \"Café\" {x}", "冒険"}) {
        ASSERT_EQ(dogear(fmt::format("new '{}'", name)).status, 0) << name;
        EXPECT_EQ(dogear(fmt::format("check '{}'", name)).err, "");
        EXPECT_EQ(dogear(fmt::format("test '{0}' '{0}/plays' --save-everywhere", name)).status, 0);
    }
    EXPECT_EQ(dogear("solve empty").status, 0);
    EXPECT_EQ(open_game(in("empty")).content->game_id(), "empty");
    EXPECT_EQ(open_game(in("deep/er")).content->game_id(), "er");
}

TEST_F(NewAndPack, NewLeavesAFolderThatIsInUseAlone) {
    write_files(folder.path(), {{"used/notes.txt", "mine"}});
    for (const char* name : {"used", "used/notes.txt"}) {
        const CommandResult ran = dogear(std::string("new ") + name);
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr("not an empty folder"));
    }
    EXPECT_EQ(shell("ls -A used; cat used/*").out, "notes.txt\nmine");
}

TEST_F(NewAndPack, AZipHoldsTheGameAloneAndIsTheSameEachTime) {
    const FilesInMemory game = example_game({{"assets/font licence.txt", "Terms"}, {"game/languages/fr.po", "# vide"}});
    write_files(in("g"), game);
    ASSERT_EQ(dogear("pack g").status, 0);
    write_files(in("g"), {{"saves/save_1.json", ""},
                          {"game/rooms/kitchen.script~", ""},
                          {"assets/Thumbs.db", ""},
                          {"assets/big.psd", ""}});
    ASSERT_EQ(shell("touch -d 2001-01-01 g/game/game.json && chmod 700 g/game/game.script").status, 0);
    ASSERT_EQ(shell(fmt::format("TZ=Asia/Tokyo '{}' pack g --out again.zip", dogear_program())).status, 0);
    EXPECT_EQ(file_text(in("again.zip")), file_text(in("locked_door.zip")));

    const Layer zip = open_layer(in("again.zip"));
    FilesInMemory packed;
    for (const auto& file : zip.sizes) packed[file.first] = zip.fetch(file.first);
    EXPECT_EQ(packed, game);
    EXPECT_EQ(dogear(fmt::format("test again.zip '{}'", source_path("tests/games/example/plays"))).status, 0);
}

TEST_F(NewAndPack, PackRefusesWithoutWritingAnything) {
    write_files(in("g"), example_game());
    EXPECT_EQ(dogear("pack g --mod g").status, 2);
    EXPECT_THAT(dogear("pack g --out g/game/game.json").err, HasSubstr("not a zip, so it was not overwritten"));
    EXPECT_THAT(dogear("pack g --out absent/a.zip").err, HasSubstr("cannot be written"));
    write_files(in("g"), {{"game/items/coin.json", R"({"picture": "absent.png"})"}});
    const CommandResult ran = dogear("pack g");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("no file 'absent.png'"));
    EXPECT_EQ(shell("ls -A").out, "g\n");
}

}  // namespace
}  // namespace dogear

// `dogear saves` lists, shows, compares and verifies saves.
#include "support/command_line_fixture.hpp"

namespace dogear {
namespace {

class SavesCommand : public CommandLineFixture {
protected:
    void SetUp() override {
        write_files(in("g"), example_game());
        write_files(folder.path(),
                    {{"a.play",
                      "save 1 \"First\"\nclick vase\ndo score = 5\nsave 2 \"A \\\"key\\\"\"\nsave 2 \"Again\"\n"
                      "start click clock\ntick 70\nsave quick\n"}});
        ASSERT_EQ(dogear("test g a.play --saves s").status, 0);
    }
    CommandResult saves(const std::string& arguments) const {
        const std::string look = "ls -Al --full-time s; cat s/*";
        const std::string before = shell(look).out;
        CommandResult ran = dogear("saves " + arguments);
        EXPECT_EQ(shell(look).out, before) << "it changed a save";
        return ran;
    }
};

TEST_F(SavesCommand, ListsEachSlot) {
    write_files(in("s"), {{"save_2.json", "{"}, {"save_3.json", "{"}});
    const CommandResult ran = saves("list g --saves s");
    EXPECT_THAT(ran.out, testing::MatchesRegex("1 .*\"Living room\"  \"First\"\n2 +damaged; its backup: .*\"A "
                                               "..key..\"\n3 +damaged: .*\n4 +empty\nquick .*\nauto .*"));
    EXPECT_EQ(saves("list g s").out, ran.out);
    EXPECT_THAT(saves("list g --saves absent").out, HasSubstr("1     empty"));
    EXPECT_EQ(shell("test -e absent").status, 1);
    EXPECT_EQ(saves("list g --saves a.play").status, 1);
}

TEST_F(SavesCommand, ShowsAndComparesBySlotOrFile) {
    const std::string shown = saves("show g quick --saves s").out;
    EXPECT_THAT(shown, HasSubstr("\nglobals.score = 5\n"));
    EXPECT_THAT(shown, HasSubstr("on click rooms.living_room.hotspots.clock > wait"));
    EXPECT_EQ(saves("show g s/save_quick.json").out, shown);
    EXPECT_THAT(saves("diff g 1 s/save_2.json --saves s").out,
                HasSubstr("rooms.living_room.props.vase.visible: true -> false\n"));
    EXPECT_EQ(saves("diff g 2 2 --saves s").out, "");
    EXPECT_EQ(saves("show g 4 --saves s").status, 1);
    EXPECT_THAT(saves("show g 9 --saves s").err, HasSubstr("there is no slot '9'"));
    EXPECT_EQ(saves("show g").status, 2);
}

TEST_F(SavesCommand, VerifyFailsForWhateverWouldBeLost) {
    write_files(in("s"), {{"settings.json", "{}"}, {"mods/cellar/mod.json", "{}"}});
    EXPECT_EQ(saves("verify g s").status, 0);
    const auto verify_after = [&](const std::string& file, const std::string& old_part, const std::string& new_part) {
        write_files(in("g"), example_game({{file, edited(example_game()[file], old_part, new_part)}}));
        const CommandResult ran = saves("verify g s --max-seconds 0");
        EXPECT_EQ(ran.status, 1) << new_part;
        return ran.out;
    };
    const std::string retyped = verify_after("game/game.json", "\"score\": 0", "\"score\": \"\"");
    EXPECT_THAT(retyped, HasSubstr("s/save_1.json: ok\n"));
    EXPECT_THAT(retyped, HasSubstr("not used: globals.score"));
    EXPECT_THAT(saves("diff g 1 2 --saves s").out, HasSubstr("globals.score: absent -> 5 (not in this game)"));
    EXPECT_THAT(verify_after("game/rooms/living_room.script", "chimes < 3", "chimes < 4"), HasSubstr("checkpoint"));
    EXPECT_THAT(verify_after("game/game.json", "locked_door", "another"), HasSubstr("s/save_1.json: refused"));
    EXPECT_THAT(verify_after("game/game.script", "on look:", "on load:\n    score = 1 / score\non look:"),
                HasSubstr("by zero"));
    EXPECT_EQ(saves("verify g absent").status, 1);
}

TEST_F(SavesCommand, VerifyAsksWhetherEachSaveCanStillBeWon) {
    const std::string take = "on click lamp:\n  add_item(key)\n  lamp.visible = false\n";
    const auto verify_with = [&](const std::string& door, const std::string& options = "") {
        write_files(in("small"), small_game({{"game/rooms/hall.script", take + "on click door:\n  " + door + "\n"}}));
        return dogear("saves verify small old" + options);
    };
    verify_with("pass");
    write_files(folder.path(), {{"b.play", "save 1\nclick lamp\nsave 2\nsave 3\n"}});
    ASSERT_EQ(dogear("test small b.play --saves old").status, 0);
    write_files(in("old"), {{"save_earlier_1.json", "{"}});

    CommandResult ran = verify_with("if has_item(key):\n    end_game(\"out\")");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("old/save_1.json: ok\nold/save_2.json: ok\nold/save_3.json: ok\n"));

    const std::string before_the_lamp = "if lamp.visible:\n    end_game(\"out\")";
    ran = verify_with(before_the_lamp);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("save_1.json: ok\nold/save_2.json: loads, but cannot be won\n"));
    EXPECT_THAT(ran.out, HasSubstr("save_3.json: loads, but cannot be won\n"));
    ran = verify_with(before_the_lamp, " --max-seconds 0");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("the solver cannot tell"));

    EXPECT_EQ(verify_with("if has_item(coin):\n    end_game(\"out\")").status, 1);
    for (const char* no_win : {"pass", "game_over(\"fell\")"}) {
        ran = verify_with(no_win);
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.out, HasSubstr("no winning ending to reach"));
    }
    ran = verify_with("let said = prompt(\"Word?\")\n  if said == \"x\":\n    end_game(\"out\")");
    EXPECT_EQ(ran.status, 0);
}

}  // namespace
}  // namespace dogear

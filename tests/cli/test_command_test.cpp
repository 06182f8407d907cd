// `dogear test` as a program: its output, exit status and JUnit file.
#include <filesystem>

#include "support/games.hpp"

namespace dogear {
namespace {

class TestCommand : public testing::Test {
protected:
    CommandResult test(const std::string& arguments) const {
        return run_command(
            fmt::format("cd {} && '{}' test {} {}", folder.path(), dogear_program(), example, arguments));
    }

    TemporaryFolder folder;
    std::string example = source_path("tests/games/example");
};

TEST_F(TestCommand, TheExamplesPlaysPassEverywhere) {
    const CommandResult ran = test(example + "/plays --save-everywhere --skip-everywhere --jobs 2");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr("6 passed, 0 failed"));
}

TEST_F(TestCommand, StandardOutputHoldsOnlyWhatIsPrintedInThePlaysOrder) {
    write_files(folder.path(), {{"p/a.play", "click clock\nprint [score, \"é\\n\", 0.5, none]\nsave 1"},
                                {"p/b.play", "print has_save()\nprint player\nexpect false"}});
    const CommandResult ran = test("p --jobs 2");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "[0,\"é\\n\",0.5,null]\nfalse\n\"characters.will\"\n");
    EXPECT_THAT(ran.err, HasSubstr("p/b.play:3:1: error: expected false"));
}

TEST_F(TestCommand, JunitKeepsTextAsText) {
    write_files(folder.path(), {{"a&b.play", "expect \"<i>\x01\" == \"]]>\""}});
    EXPECT_EQ(test("'a&b.play' --junit out.xml").status, 1);
    const CommandResult parsed = run_command(fmt::format(
        "/usr/bin/python3 -c \"import xml.etree.ElementTree as t; c = t.parse('{}/out.xml').find('.//testcase'); "
        "print(c.get('name'), c.find('failure').text)\"",
        folder.path()));
    EXPECT_THAT(parsed.out, testing::AllOf(testing::StartsWith("a&b.play "), HasSubstr("<i>"), HasSubstr("]]>")))
        << parsed.err;
}

TEST_F(TestCommand, JunitNeverLeavesAnEarlierPassStanding) {
    write_files(folder.path(), {{"a.play", ""}, {"none/.hidden/a.play", ""}, {"mod/game/game.script", "on click"}});
    for (const auto& [arguments, cause] : {std::pair{"a.play --mod mod", "mod/game/game.script:1:9: error"},
                                           {"a.play --mod absent", "absent:1:1: error"},
                                           {"a.play none", "none:1:1: error: this folder holds no .play files"}}) {
        ASSERT_EQ(test("a.play --junit out.xml").status, 0);
        EXPECT_EQ(test(arguments + std::string(" --junit out.xml")).status, 1);
        EXPECT_THAT(file_text(folder.path() + "/out.xml"), HasSubstr(std::string("<failure message=\"") + cause));
    }
}

TEST_F(TestCommand, AStoredTranscriptMustMatch) {
    write_files(folder.path(), {{"a.play", "click door"}});
    ASSERT_EQ(test("a.play --write-transcripts").status, 0);
    const std::string stored = file_text(folder.path() + "/a.transcript");
    EXPECT_EQ(stored, "will: Locked in. Again.\n> click door\nwill: It's locked.\n");
    EXPECT_EQ(test("a.play").status, 0);
    write_files(folder.path(), {{"a.transcript", edited(stored, "locked.", "shut.")}});
    EXPECT_THAT(
        test("a.play").err,
        HasSubstr(
            "a.transcript:3:1: error: the transcript has 'will: It's shut.', but the play gave 'will: It's locked.'"));
}

TEST_F(TestCommand, CoverageListsWhatNoPlayReached) {
    write_files(folder.path(), {{"a.play", "click door"}});
    const CommandResult ran = test("a.play --coverage");
    EXPECT_THAT(ran.err, HasSubstr("living_room.script:22:9: warning: no play reached this line"));
    EXPECT_THAT(ran.err, HasSubstr("no play reached 'option dialogs.chat.options.pay'"));
    EXPECT_THAT(ran.err, Not(HasSubstr("living_room.script:24:")));
}

TEST_F(TestCommand, ExitStatusTellsUsageFromErrors) {
    EXPECT_EQ(test("").status, 2);
    EXPECT_EQ(test("a.play --nonsense").status, 2);
    EXPECT_EQ(run_dogear("dance").status, 2);
    EXPECT_EQ(test("missing.play").status, 1);
    EXPECT_EQ(run_dogear("test /nowhere a.play").status, 1);
    write_files(folder.path(), small_game({{"game/rooms/hall.script", "on click lamp:\n    add_item(kye)\n"}}));
    for (const std::string& command : {"check " + folder.path(), "test " + folder.path() + " a.play"}) {
        const CommandResult ran = run_dogear(command);
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr("game/rooms/hall.script:2:14: error: no item named 'kye'; did you mean 'key'?"));
    }
}

TEST_F(TestCommand, AFilePastItsLimitIsRefusedUnread) {
    write_files(folder.path(), small_game());
    std::filesystem::resize_file(folder.path() + "/game/items/key.json", limit::data_file + 1);
    EXPECT_THAT(run_dogear("check " + folder.path()).err,
                HasSubstr("game/items/key.json:1:1: error: this file is past the limit of 8 MiB"));
    write_files(folder.path(), {{"s/save_1.json", ""}, {"a.play", "load 1"}});
    std::filesystem::resize_file(folder.path() + "/s/save_1.json", limit::save_file + 1);
    EXPECT_THAT(test("a.play --saves s").err, HasSubstr("past the limit of 256 MiB"));
}

#ifndef __SANITIZE_ADDRESS__  // which cannot start under a cap on memory
TEST_F(TestCommand, RunningOutOfMemoryIsAnErrorAndNotASignal) {
    write_files(folder.path(),
                small_game({{"game/game.script",
                             "func hog():\n  word = \"x\"\n  while len(word) < 400000:\n    word += word\n"
                             "  let kept = []\n  while true:\n    append(kept, word + \"y\")\n"
                             "    if len(kept) == 200:\n      hog()\n"},
                            {"a.play", "do hog()"}}));
    const CommandResult ran =
        run_command(fmt::format("ulimit -v 400000; '{0}' test {1} {1}/a.play", dogear_program(), folder.path()));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("out of memory"));
}
#endif

TEST(SavesFolder, AGamesIdCannotSteerSavesElsewhere) {
    FilesInMemory game = small_game();
    game["game/game.json"] = edited(game["game/game.json"], "\"small\"", "\"../../escape\"");
    EXPECT_THAT(text_of(load_files(game).diagnostics), HasSubstr("the game's id must be letters"));
}

}  // namespace
}  // namespace dogear

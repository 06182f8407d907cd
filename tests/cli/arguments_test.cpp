// What all the commands do with their arguments, and with output that fails.
#include "support/command_line_fixture.hpp"

namespace dogear {
namespace {

class Arguments : public CommandLineFixture {
protected:
    void SetUp() override { ASSERT_EQ(dogear("new g").status, 0); }
};

TEST_F(Arguments, NoOutputReplacesWorkOfAnotherKind) {
    ASSERT_EQ(dogear("pack g").status, 0);
    ASSERT_EQ(shell("cp -r g before").status, 0);
    for (const char* line :
         {"test g --junit g/plays/*.play g/plays", "test g --monkey 1 --out g/game/game.json",
          "solve g --out g/game/game.script", "solve g --walkthrough g.zip", "play g --record g/game/items/key.json",
          "strings g --out g/game/game.script", "pack g --out g/plays/walkthrough.play", "pack g.zip"}) {
        const CommandResult ran = dogear(line);
        EXPECT_EQ(ran.status, 1) << line;
        EXPECT_THAT(ran.err, HasSubstr("so it was not overwritten")) << line;
    }
    EXPECT_EQ(shell("diff -r g before").status, 0);
    for (const char* line : {"solve g --out g/plays/walkthrough.play", "solve g --out way", "solve g --out way",
                             "test g g/plays --junit /dev/stdout"})
        EXPECT_EQ(dogear(line).status, 0) << line;
}

TEST_F(Arguments, AnOutputWithNoFolderIsRefusedBeforeTheWork) {
    EXPECT_EQ(dogear("test g g/plays --junit absent/a.xml").err,
              "absent/a.xml:1:1: error: this file cannot be written: its folder does not exist\n");
}

TEST_F(Arguments, NumbersAreDecimalAndInRange) {
    write_files(folder.path(), {{"roll.play", "print random(1, 1000000)"}});
    EXPECT_EQ(dogear("test g roll.play --seed 010").out, dogear("test g roll.play --seed 10").out);
    EXPECT_NE(dogear("test g roll.play --seed 8").out, dogear("test g roll.play --seed 10").out);
    for (const char* line : {"test g roll.play --seed -1", "test g roll.play --seed 18446744073709551616",
                             "test g --monkey 0", "test g roll.play --jobs 1.5", "solve g --max-states 1e3"}) {
        const CommandResult ran = dogear(line);
        EXPECT_EQ(ran.status, 2) << line;
        EXPECT_THAT(ran.err, HasSubstr("expected a whole number from")) << line;
    }
}

TEST_F(Arguments, AnEmptyOneIsWrongUsage) {
    for (const char* line : {"check ''", "check g --mod ''", "test g ''", "test g g/plays --saves ''", "new ''",
                             "schemas ''", "pack g --out ''", "saves verify g ''"}) {
        const CommandResult ran = dogear(line);
        EXPECT_EQ(ran.status, 2) << line;
        EXPECT_THAT(ran.err, HasSubstr("cannot be empty")) << line;
    }
}

TEST_F(Arguments, AMisspeltCommandGetsASuggestion) {
    const CommandResult ran = dogear("chek g");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("no command named 'chek'; did you mean 'check'?"));
    EXPECT_THAT(dogear("saves lst g").err, HasSubstr("did you mean 'list'?"));
    EXPECT_THAT(dogear("check g extra").err, HasSubstr("not expected: extra"));
}

TEST_F(Arguments, OutputThatIsLostIsAFailureAndNeverASignal) {
    write_files(in("many"), {{"a.play", "print 1"}, {"b.play", ""}, {"c.play", ""}, {"d.play", ""}});
    for (const std::string line : {"test g many", "solve g", "check g --json", "strings g", "reference", "--help"})
        EXPECT_EQ(dogear(line + " >/dev/full").status, 1) << line;
    EXPECT_EQ(dogear("test g many --jobs 4 2>/dev/full").status, 1);
}

}  // namespace
}  // namespace dogear

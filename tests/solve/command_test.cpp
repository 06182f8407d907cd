// `dogear solve` as people run it.
#include <filesystem>

#include "solving.hpp"

namespace dogear {
namespace {

class SolveCommand : public testing::Test {
protected:
    SolveCommand() {
        write_files(path("mod"), {{"game/rooms/living_room.script", "on use key on clock:\n    remove_item(key)\n"}});
    }
    std::string path(const std::string& name) const { return folder_.path() + "/" + name; }
    CommandResult run(const std::string& command, const std::string& flags) const {
        return run_command(fmt::format("cd '{}' && '{}' {} '{}' {}", folder_.path(), dogear_program(), command,
                                       source_path("tests/games/example"), flags));
    }
    void save_after(const std::string& steps) const {
        write_files(folder_.path(), {{"make.play", steps + "save 2\n"}});
        ASSERT_EQ(run("test", "make.play --saves saves --mod mod").status, 0);
    }

private:
    TemporaryFolder folder_;
};

TEST_F(SolveCommand, WritesOneLineOfJsonAndAPlayThatPasses) {
    const CommandResult ran = run("solve", "--out found.play");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::StartsWith(R"({"verdict":"solvable","states":)"));
    EXPECT_EQ(std::ranges::count(ran.out, '\n'), 1);
    EXPECT_EQ(run("test", "found.play --save-everywhere").status, 0);
}

TEST_F(SolveCommand, BlamesAModsLine) {
    const CommandResult ran = run("solve", "--mod mod --out found.play --walkthrough win.play");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr(R"("verdict":"dead_end")"));
    EXPECT_THAT(ran.err,
                HasSubstr("mod/game/rooms/living_room.script:1:1: error: after 'use key on clock' no win is possible"));
    EXPECT_THAT(file_text(path("win.play")), HasSubstr("expect ending() == \"free\""));
    EXPECT_EQ(run("test", "found.play win.play --mod mod").status, 0);
}

TEST_F(SolveCommand, StartsFromASlotOrAFile) {
    save_after(
        "click vase\nuse key on grindstone\nuse key on door\nclick door\nclick popsy\nstart choose praise\ntick 5\n");
    for (const char* from : {"2 --saves saves", "saves/save_2.json"}) {
        EXPECT_EQ(run("solve", fmt::format("--mod mod --out found.play --from {}", from)).status, 0);
        EXPECT_THAT(file_text(path("found.play")), HasSubstr("load 1\nfinish\nchoose way_out\nchoose pay\n"));
        EXPECT_EQ(run("test", "found.play --mod mod").status, 0);
    }
}

TEST_F(SolveCommand, TellsThatASaveIsLost) {
    save_after("click vase\nuse key on clock\n");
    const CommandResult ran = run("solve", "--mod mod --from 2 --saves saves --out found.play");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr(R"("verdict":"unwinnable")"));
    EXPECT_FALSE(std::filesystem::exists(path("found.play")));
}

TEST_F(SolveCommand, RefusesABadSaveByName) {
    write_files(path(""), {{"torn.json", "{\"format\": 1, "}});
    for (const auto& [from, named] : {std::pair("torn.json", "torn.json"),
                                      {"gone.json", "gone.json"},
                                      {"3 --saves saves", "save_3.json"},
                                      {"9", "no slot '9'"}}) {
        const CommandResult ran = run("solve", fmt::format("--from {}", from));
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr(named));
    }
}

TEST_F(SolveCommand, NamesTheLimitThatItReached) {
    for (const auto& [flag, value] : {std::pair("--max-states", "3"), {"--max-seconds", "0.000001"}}) {
        const CommandResult ran = run("solve", fmt::format("{} {}", flag, value));
        EXPECT_EQ(ran.status, 3);
        EXPECT_THAT(ran.out, testing::AllOf(HasSubstr(R"("verdict":"unknown")"), HasSubstr(flag)));
        EXPECT_EQ(run("solve", fmt::format("{} 0", flag)).status, 2);
    }
}

}  // namespace
}  // namespace dogear

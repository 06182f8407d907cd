// Verdicts on games that use the commands for text, lists and finding objects.
#include "solving.hpp"

namespace dogear {
namespace {

// Clicking the lamp does the first lines, and looking at it the second. The door wins if the condition holds.
std::string verdict_when(const std::string& condition, const std::string& click, const std::string& look = "pass") {
    const std::string script =
        fmt::format("on click door:\n  if {}:\n    end_game(\"out\")\non click lamp:\n  {}\non look lamp:\n  {}\n",
                    condition, click, look);
    return std::string(name_of(solved(content_of(small_game({{"game/rooms/hall.script", script}}))).verdict));
}

TEST(SolveLibrary, FollowsPureCommands) {
    EXPECT_EQ(verdict_when(R"(matches(word, "ÉEE"))", R"(word = slice(word + "e", 0, 3))"), "solvable");
    EXPECT_EQ(verdict_when(R"(upper(word) == "EEEE")", R"(word = slice(word + "e", 0, 3))"), "unwinnable");
    EXPECT_EQ(verdict_when("sum(range(n)) == 6", "n = clamp(n + 1, 0, 5)"), "dead_end");
    EXPECT_EQ(verdict_when("sin(n) == 0.5", "n = (n + 30) % 360"), "solvable");
    EXPECT_EQ(verdict_when(R"(word == "c")", "for letter in \"abc\":\n    word = letter"), "solvable");
    EXPECT_EQ(verdict_when(R"("abc"[n] == "c")", "n = (n + 1) % 2"), "unwinnable");
    EXPECT_EQ(verdict_when(R"(join([key], "") == "Bent")", R"(key.name = "Bent")"), "solvable");
}

TEST(SolveLibrary, KeepsTheOrderOfAListThatIsChangedByPosition) {
    const std::string fill = "if len(log) == 0 and not flag:\n    flag = true\n    append(log, 1)\n    insert(log, ";
    const std::string take = "if len(log) == 2:\n    remove_at(log, 0)";
    EXPECT_EQ(verdict_when("len(log) == 1 and 2 in log", fill + "1, 2)", take), "solvable");
    EXPECT_EQ(verdict_when("len(log) == 1 and 2 in log", fill + "0, 2)", take), "unwinnable");
}

TEST(SolveLibrary, SeesAnErrorThatUndoesTheWinningAction) {
    EXPECT_EQ(verdict_when("flag", "flag = true\n  let unused = sorted([1, who])"), "unwinnable");
    EXPECT_EQ(verdict_when("flag", "flag = true\n  let unused = sqrt(n)", "n = -1"), "dead_end");
    EXPECT_EQ(verdict_when("flag", "flag = true\n  let unused = sorted(log)", R"(log = [1, "a{n}"])"), "dead_end");
}

TEST(SolveLibrary, FollowsObjectsThatAreFoundByName) {
    EXPECT_EQ(verdict_when("has_item(key)", R"(add_item(find("key")))"), "solvable");
    EXPECT_EQ(verdict_when("true", "word = \"or\"\n  find(\"do{word}\").clickable = false"), "dead_end");
    EXPECT_EQ(verdict_when("true", "for thing in children(room, \"hotspot\"):\n    thing.clickable = false"),
              "dead_end");
}

TEST(SolveLibrary, TriesEveryAnswerAndEveryShuffle) {
    EXPECT_EQ(verdict_when("n == 11", R"(n = choose(split("abcdefghijkl", "")))"), "solvable");
    EXPECT_EQ(verdict_when("n == 12", R"(n = choose(split("abcdefghijkl", "")))"), "unwinnable");
    EXPECT_EQ(verdict_when("n == 2", R"(n = choose(split(word + "a", "")))", R"(word = "bc")"), "solvable");
    EXPECT_EQ(verdict_when("n == 99", R"(n = choose(split(pad(word + "a", 100), "")))"), "unknown");
    EXPECT_EQ(verdict_when("log == [2, 0, 1]", "log = shuffled(range(3))"), "solvable");
}

TEST(SolveLibrary, GivesUpOnlyIfTheTimeMatters) {
    EXPECT_EQ(verdict_when("seconds() > 5", "pass"), "unknown");
    EXPECT_EQ(verdict_when("true", "hero \"{pad(floor(seconds()), 2)}\""), "solvable");
}

}  // namespace
}  // namespace dogear

// Verdicts on games that use the commands for text, lists and finding objects.
#include "base/rng.hpp"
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

// Each statement keeps its variable small, and many of them can fail.
std::string random_library_script(Rng& dice) {
    static const std::vector<std::string> statements{"log = reversed(log)",
                                                     "log = sorted(log)",
                                                     "log = shuffled(log)",
                                                     "log = slice(log, 1)",
                                                     "log = range(n)",
                                                     "if len(log) < 2:\n    insert(log, n, 1)",
                                                     "if len(log) < 3:\n    insert(log, 0, word)",
                                                     "if len(log) < 2:\n    append(log, 2)",
                                                     "remove_at(log, 0)",
                                                     "remove(log, 1)",
                                                     "n = clamp(n + 1, 0, 2)",
                                                     "n = clamp(sum(log), 0, 2)",
                                                     "n = index_of(log, 1)",
                                                     "n = choose(split(word, \"\"))",
                                                     "let unused = sqrt(1 - n)",
                                                     "let unused = sorted(log)",
                                                     "let unused = word[n]",
                                                     "let unused = replace(\"a\", word, \"b\")",
                                                     "word = slice(word + \"a\", 0, 2)",
                                                     "word = upper(word)",
                                                     "word = slice(join(log, \"\"), 0, 2)",
                                                     "for letter in word:\n    flag = letter == \"A\"",
                                                     "flag = find(word) == none",
                                                     "flag = not flag"};
    static const std::vector<std::string> conditions{"flag",
                                                     "n == 1",
                                                     "1 in log",
                                                     "len(log) == 2",
                                                     "log == [1, 0]",
                                                     "number(word) != none",
                                                     "not flag",
                                                     "sum(log) == 2",
                                                     "starts_with(word, \"A\")",
                                                     "matches(word, \"aa\")"};
    std::string script = fmt::format("on click door:\n  if {}:\n    end_game(\"out\")\n", dice.pick(conditions));
    for (const char* handler : {"click lamp", "look lamp", "look door"}) {
        script += fmt::format("on {}:\n", handler);
        for (auto lines = dice.roll(1, 2); lines > 0; --lines) script += fmt::format("  {}\n", dice.pick(statements));
    }
    return script;
}

TEST(SolveLibrary, AgreesWithAnExhaustiveSearch) {
    const PositionGrid grid{
        {},
        [](Point /*position*/) { return 0; },
        [](const World& world) {
            std::string key;
            for (const char* name : {"log", "n", "word"})
                key += world.content.json(world.get(ObjectId::globals, world.content.custom_key(name)));
            return key;
        }};
    std::set<Verdict> seen;
    Rng dice{number_from_environment("DOGEAR_SOLVE_SEED", 0)};
    for (std::uint64_t games = number_from_environment("DOGEAR_SOLVE_GAMES", 150); games > 0; --games) {
        const std::string script = random_library_script(dice);
        const auto content = content_of(small_game({{"game/rooms/hall.script", script}}));
        const ExhaustiveResult plain = search_exhaustively(*content, grid, 300);
        if (!plain.verdict) continue;
        const Solution solution = solved(content, {.try_every_technique = games % 2 == 0});
        ASSERT_EQ(name_of(solution.verdict), name_of(*plain.verdict)) << script << solution_text(solution);
        seen.insert(solution.verdict);
    }
    EXPECT_EQ(seen.size(), 3U);
}

TEST(SolveLibrary, GivesUpOnlyIfTheTimeMatters) {
    EXPECT_EQ(verdict_when("seconds() > 5", "pass"), "unknown");
    EXPECT_EQ(verdict_when("true", "hero \"{pad(floor(seconds()), 2)}\""), "solvable");
}

}  // namespace
}  // namespace dogear

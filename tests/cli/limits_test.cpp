// What docs/limits.md promises, tried on the program itself with 4 GiB of memory and a stack of 1 MiB.
#include "support/games.hpp"

namespace dogear {
namespace {

std::string times(std::size_t count, std::string_view part) {
    std::string whole;
    while (count-- > 0) whole += part;
    return whole;
}

// "a0", "a1" and so on, in place of each @.
std::string numbered(std::size_t count, const std::string& pattern, std::string_view between) {
    std::string whole;
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) whole += between;
        for (const char c : pattern) whole += c == '@' ? fmt::format("a{}", i) : std::string(1, c);
    }
    return whole;
}

std::string zigzag(std::size_t points) {
    std::string text = "[[0, 900]";
    for (std::size_t i = 1; i < points; ++i) text += fmt::format(", [{}, {}]", i, i % 2 * 20);
    return text + "]";
}

CommandResult run_confined(const FilesInMemory& changes, const std::string& play) {
#ifdef __SANITIZE_ADDRESS__  // which cannot start under a cap on memory, and makes stack frames larger
    const char* limits = "ulimit -s 8192";
#else
    const char* limits = "ulimit -s 1024; ulimit -v 4194304";
#endif
    const TemporaryFolder folder;
    write_files(folder.path(), small_game(changes));
    write_files(folder.path(), {{"a.play", play}});
    return run_command(fmt::format("{0}; '{1}' test {2} {2}/a.play", limits, dogear_program(), folder.path()));
}

struct Runaway {
    const char* name;
    std::string script;  // the body of run(), and any functions after it
    const char* limit;
    FilesInMemory files{};
};

void PrintTo(const Runaway& runaway, std::ostream* out) { *out << runaway.name; }

class RunawayScript : public testing::TestWithParam<Runaway> {};

TEST_P(RunawayScript, IsStoppedWithItsLineAndTheLimit) {
    FilesInMemory files = GetParam().files;
    files["game/game.script"] = "func run():\n" + GetParam().script + R"(
func long_text():
  let text = "x"
  while len(text) < 500000:
    text += text
  return text
func wide_list():
  let list = [1, 2]
  for i in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]:
    list = [list, list, list]
  return list
)";
    const CommandResult ran = run_confined(files, "do run()\ntick 5\n");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out + ran.err,
                testing::ContainsRegex(fmt::format(R"(\.script:[0-9]+:[0-9]+: error: [^;]*{})", GetParam().limit)));
}

constexpr const char* work = "limit of work without a wait";
constexpr const char* all_values = "limit of 10 million in all";

INSTANTIATE_TEST_SUITE_P(
    Limits, RunawayScript,
    testing::ValuesIn(std::vector<Runaway>{
        {"Counting", "  while true:\n    n += 1", work},
        {"DoublingText", "  word = \"x\"\n  while true:\n    word = \"{word}{word}\"", "limit of 1 MiB"},
        {"GrowingText", "  word = \"x\"\n  while true:\n    word += word", "limit of 1 MiB"},
        {"CopyingText", "  word = long_text()\n  while true:\n    let copy = word\n    copy += \"y\"", work},
        {"DoublingAList", "  log = [1]\n  while true:\n    log += log", "limit of a million values"},
        {"NestingAList", "  while true:\n    log = [log]", "limit of 64 levels"},
        {"NestingSharedLists", "  while true:\n    log = [log, log, log]", all_values},
        {"NestingSharedListsInPlace", "  let a = [0, 0]\n  while true:\n    a[0] = a\n    a[1] = a", all_values},
        {"ComparingSharedLists", "  while wide_list() == wide_list():\n    pass", work},
        {"GrowingARecord", "  word = long_text()\n  while true:\n    n += 1\n    mood[\"{n}{word}\"] = 0", all_values},
        {"CopiesInManyProperties",
         "  let list = wide_list()\n" + numbered(20, "  box.@ = list", "\n"),
         all_values,
         {{"game/items/box.json", "{\"state\": {" + numbered(20, "\"@\": []", ",") + "}}"}}},
        {"CopiesInManyScripts",
         "  word = long_text()\n  while n < 99:\n    n += 1\n    spawn hold(n)\n    wait(0)\n"
         "func hold(k):\n  let own = []\n  while len(own) < 200:\n    append(own, word + \"y\")\n  wait(1e6)",
         all_values},
        {"Spawning", "  while true:\n    n += 1\n    spawn nap(n)\nfunc nap(k):\n  wait(9)",
         "limit of 1,000 background"},
        {"SpawningRunaways",
         "  n += 1\n  spawn busy(n)\nfunc busy(k):\n  run()\n  word = long_text()\n  while word + \"y\" != word:\n    "
         "pass",
         work},
        {"Notifying", "  while true:\n    notify(\"Hello\")", work},
        {"FindingPaths",
         "  while true:\n    n += 0.001\n    field.floor.position = [n, 0]\n    dog.follow = cat",
         work,
         {{"game/rooms/field.json",
           R"({"characters": {"cat": {"position": [2, 15]}, "dog": {"position": [1990, 15]}}, "walkable_areas": {"floor": {"polygon": )" +
               zigzag(2000) + "}}}"},
          {"game/rooms/yard.json", "{}"},
          {"game/characters/dog.json", "{}"}}},
        {"Recursion", "  run()", "limit of 200 nested calls"},
        {"RecursionInAnExpression", "  return 1 + run()", "limit of 200 nested calls"},
        {"RecursionInDeepLists", "  return " + times(60, "[") + "run()" + times(60, "]"), "limit of 600 levels"},
        {"RecursionInDeepArguments", "  return " + times(99, "len(") + "run()" + times(99, ")"), "limit of 600 levels"},
        {"RecursionInDeepText", "  return " + times(99, "\"{") + "run()" + times(99, "}\""), "limit of 600 levels"},
        {"RecursionInAnIndex", "  log[run()][0] = 1", "limit of 200 nested calls"},
        {"RecursionThroughHandlers",
         "  goto(yard)",
         "limit of 200 nested calls",
         {{"game/rooms/yard.script", "on enter:\n  goto(hall)\n"},
          {"game/rooms/hall.script", "on enter:\n  if yard.visited:\n    goto(yard)\n"}}},
        {"RecursionThroughOnSaved", "  save_game(1)\non saved:\n  save_game(1)\n  save_game(2)",
         "keep saving or loading"},
        {"DeepestExpression", "  return " + times(99, "false or true and 1 == 1 + 1 * len(") + "run()" + times(99, ")"),
         "limit of 600 levels"},
        {"DeepBrackets", "  n = " + times(100'000, "("), "limit of 100 levels"},
    }),
    testing::PrintToStringParamName());

TEST(Limits, DeepJsonIsRefused) {
    const CommandResult ran =
        run_confined({{"game/items/key.json", "{\"state\": {\"a\":\n" + times(100'000, "[")}}, "");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("key.json:2:99: error: nesting is past the limit of 100 levels"));
}

TEST(Limits, RecursionAsDeepAsIsAllowedWorks) {
    const FilesInMemory game{
        {"game/game.script", "func sum(k):\n  if k == 0:\n    return 0\n  return k + sum(k - 1)\n"}};
    EXPECT_EQ(run_confined(game, "expect sum(198) == 19701").status, 0);
}

TEST(Limits, APolygonOrAGroundWithTooManyPointsIsRefused) {
    const auto errors = [](const std::string& keys) {
        return text_of(
            load_files(small_game({{"game/rooms/field.json", "{\"walkable_areas\": {\n" + keys + "}}"}})).diagnostics);
    };
    const auto areas = [](std::size_t count, std::size_t points) {
        return numbered(count, R"("@": {"polygon": )" + zigzag(points) + "}", ",\n");
    };
    EXPECT_EQ(errors(areas(2, 2000)) + errors(areas(5, 1000)), "");
    EXPECT_THAT(errors(areas(1, 2001)),
                HasSubstr("field.json:2:19: error: 'polygon' is past the limit of 2,000 points"));
    EXPECT_THAT(errors(areas(3, 1667)),
                HasSubstr("field.json:4:1: error: with this, the room's ground is past the limit of 5,000"));
    EXPECT_THAT(failure_of(small_game(), "do cat.obstacle = " + zigzag(2001)), HasSubstr("limit of 2,000 points"));
}

TEST(Limits, FilesThatFitOneByOneAreRefusedTogetherAndUnread) {
    Layer layer;  // reading any of its files would throw
    for (int i = 1; i <= 9; ++i) layer.sizes[fmt::format("game/rooms/r{}.script", i)] = limit::data_file;
    EXPECT_EQ(text_of(load_content(std::make_shared<const GameFiles>(std::vector{layer}), commands()).diagnostics),
              "game/rooms/r9.script:1:1: error: with this file, the game's data files and scripts are past the limit "
              "of 64 MiB in all\n");
}

}  // namespace
}  // namespace dogear

// What the expressions and statements of the script language do when they run.
#include "sim/interpreter/work_budget.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

FilesInMemory with_functions(const std::string& script) { return small_game({{"game/game.script", script}}); }

// What clicking the lamp reports, after checking that the action was rolled back.
std::string error_in(const std::string& body, const std::string& functions = "") {
    const auto game = small_game(
        {{"game/game.script", functions}, {"game/rooms/hall.script", "on click lamp:\n  flag = true\n" + body + "\n"}});
    const PlayResult result = run_play(content_of(game), "click lamp\nprint flag", std::make_shared<MemoryDisk>(), {});
    EXPECT_EQ(result.printed, "false\n");
    EXPECT_FALSE(result.passed);
    return text_of(result.diagnostics);
}

TEST(Language, Expressions) {
    EXPECT_TRUE(plays(small_game(), R"(
expect 1 + 2 * 3 - 4 / 8 == 6.5 and -7 % 3 == 2 and 10 - 2 - 3 == 5
expect not 1 > 2 and "a" < "b" and 1 != "1" and none == none
expect true or 1 / 0 == 1
expect "b" in ["a", "b"] and "ell" in "hello" and "joy" in mood and 3 not in []
expect [1] + [2, [3]] == [1, 2, [3]] and [[1, 2]][0][1] == 2 and len("né") == 2
expect "{1 / 4} {6 / 2} {"in{"ner"}"} \{x} \"q\"" == "0.25 3 inner " + "\{x} \"q\""
expect {a: 1}.a == 1 and keys(mood) == ["fear", "joy"] and max(1, abs(-2)) == round(1.6)
expect room == hall and player.room.lamp.id == "lamp" and room.props.lamp.visible)"));
}

TEST(Language, ControlFlow) {
    const auto game = with_functions(R"(
func factorial(k):
    if k <= 1:
        return 1
    return k * factorial(k - 1)
func classify():
    for x in [1, 2, 3, 4, 5]:
        if x == 2:
            continue
        elif x == 4:
            break
        else:
            append(log, x)
    while n < 3:
        n += 1
func slow(k):
    wait(0.1)
    return k * 2
func total():
    let a = slow(1)
    mood.joy = slow(a)
)");
    EXPECT_TRUE(plays(game,
                      "expect factorial(10) == 3628800\ndo classify()\nexpect log == [1, 3] and n == 3\ndo "
                      "total()\nexpect mood.joy == 4"));
}

TEST(Language, ListsAndRecordsAreCopiedButObjectsAreShared) {
    const auto game = with_functions(R"(
func spoil(list):
    append(list, 0)
    list[0] = 9
func run():
    log = [[1], 2]
    let copy = log
    append(copy[0], 5)
    spoil(log)
    let feeling = mood
    feeling.joy = 7
    for p in [hall.lamp, hall.door]:
        p.visible = false
    who = cat
    who.position[0] = 5
    mood["new"] = [cat]
    log += log
)");
    EXPECT_TRUE(plays(game,
                      "do run()\nexpect log == [[1], 2, [1], 2] and mood.joy == 1 and not hall.door.visible\n"
                      "expect cat.position == [5, 300] and mood[\"new\"][0] == cat"));
}

TEST(Language, AnErrorNamesItsLineAndReturnsToTheCheckpoint) {
    for (const auto& [body, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"  n = word", "3:3: error: globals.n must be a number"},
             {"  mood.joy = word", "globals.mood.joy must be a number"},
             {"  who = n", "globals.who must be an object, or none"},
             {"  lamp.modulate = word", "must be a colour"},
             {"  wait(1)\n  n = 1 / n", "4:3: error: cannot divide by zero"},
             {"  n = 1e308 * 10", "not a finite number"},
             {"  if n:\n    n = 1", "a condition must be true or false"},
             {"  n = log[0]", "index 0 is outside this list"},
             {"  who.visible = false", "none has no property 'visible'"},
             {"  goto(yard)\n  add_item(key, n - 1)", "add_item's n must be a whole number of 0 or more"}}) {
        EXPECT_THAT(error_in(body), HasSubstr(wanted));
    }
}

TEST(Work, GrowsWithTheSizeOfWhatAStatementGoesThrough) {
    const auto content = content_of(with_functions(R"(
func fill(size):
    log = []
    while len(log) < size:
        append(log, len(log))
        word += "0123456789abcdef"
        mood["{len(log)}"] = 0
        start_timer("{len(log)}", 9)
    log[0] = [1]
)"));
    for (const std::string statement :
         {"flag = \"x\" in word", "flag = word in mood", "flag = -1 in log", "flag = mood == mood", "log = keys(mood)",
          "mood = mood", "mood[word] = 1", "word = \"{log}\"", "log = [1] + log", "log[0][0] = 2", "remove(log, -1)",
          "notify(word)", "n = timer_left(\"a\")", "stop_timer(\"a\")"}) {
        const auto work_at = [&](int size) {
            State state = new_state(*content, 0);
            SimContext context;
            Events events;
            for (const std::string& line : {fmt::format("fill({})", size), statement}) {
                events = {};
                step(*content, state, input::Run{compile_statement(*content, std::make_shared<Source>("p", line))},
                     events, context);
                EXPECT_EQ(text_of(events.errors), "");
            }
            const std::uint64_t with_it = events.work;
            events = {};
            step(*content, state, input::Run{compile_statement(*content, std::make_shared<Source>("p", "n = 1"))},
                 events, context);
            return with_it - events.work;
        };
        EXPECT_GT(work_at(400), work_at(2) + 300) << statement;
    }
}

TEST(Work, AMenusConditionsCountTowardTheScriptThatOpensIt) {
    const auto game =
        small_game({{"game/game.script",
                     "func slow():\n  while len(word) < 400000:\n    word += word + \"x\"\n  return \"y\" in word\n"
                     "func pester():\n  while true:\n    start_dialog(chat)\n"},
                    {"game/dialogs/chat.script", "option a \"A\" if slow():\n  pass\n"}});
    EXPECT_THAT(failure_of(game, "do pester()"), HasSubstr("limit of work without a wait"));
}

TEST(Work, RunawaysInOneTickGetLessAndLess) {
    WorkBudget work;
    for (int runaway = 0; runaway < 10'000; ++runaway) {
        EXPECT_THROW(for (;; work.spend(1000)) work.check(), Error);
        work.after_error();
    }
    EXPECT_LT(work.spent(), 2 * limit::work);
    EXPECT_THROW(work.check(), Error);
    work.new_tick();
    work.spend(limit::work - 1);
    EXPECT_NO_THROW(work.check());
}

TEST(Language, ALocalOutlastsItsBlockUnlessItsNameMeansSomethingElse) {
    const auto game = with_functions(
        "func f(yes):\n  if yes:\n    let x = 1\n    let n = 5\n  else:\n    let x = 2\n  return x + n\n");
    EXPECT_TRUE(plays(game, "expect f(true) == 1 and f(false) == 2"));
}

TEST(Background, AReplacedScriptsWalkStops) {
    const auto game = with_functions("func go():\n  if not flag:\n    walk(cat, [0, 300])\n");
    EXPECT_TRUE(plays(
        game, "do spawn go()\ntick 10\ndo flag = true\ndo spawn go()\ntick 200\nexpect cat.position == [370, 300]"));
}

TEST(Background, RunsAlongsideAndIsReplacedByTheSameCall) {
    const auto game = with_functions("func count(by):\n  while true:\n    wait(1)\n    n += by\n");
    EXPECT_TRUE(plays(game,
                      "do spawn count(1)\ntick 59\nexpect n == 0\ntick 1\nexpect n == 1\ntick 30\ndo spawn "
                      "count(1)\ndo spawn count(10)\n"
                      "tick 59\nexpect n == 1\ntick 1\nexpect n == 12"));
}

TEST(Background, WhatARoomSpawnedEndsWhenThePlayerLeaves) {
    const auto game =
        small_game({{"game/rooms/hall.script",
                     "on enter:\n  spawn drip()\nfunc drip():\n  while true:\n    wait(1)\n    n += 1\n"}});
    EXPECT_TRUE(plays(game, "tick 120\ndo goto(yard)\ntick 600\nexpect n == 2"));
}

TEST(Background, AnErrorStopsOnlyThatScript) {
    const auto content =
        content_of(with_functions("func bad():\n  n = 1\n  wait(1)\n  n = 1 / 0\nfunc again():\n  spawn again()\n"));
    const PlayResult result =
        run_play(content, "do spawn bad()\ndo word = \"kept\"\ntick 90\nprint [n, word]\ndo spawn again()\nprint n",
                 std::make_shared<MemoryDisk>(), {});
    EXPECT_EQ(result.printed, "[1,\"kept\"]\n1\n");
    EXPECT_THAT(text_of(result.diagnostics), testing::AllOf(HasSubstr("game.script:4:3"), HasSubstr("endless loop")));
}

TEST(Background, RunawaysThatSpawnMoreDieOut) {
    const auto game = with_functions("func f(k):\n  spawn f(2 * k)\n  spawn f(2 * k + 1)\n  while true:\n    pass\n");
    EXPECT_THAT(failure_of(game, "do spawn f(1)"), HasSubstr("endless loop"));
}

TEST(Background, HowLongThePlayerWaitsNeverChangesTheForegroundsDice) {
    const auto content = content_of(with_functions(
        "on new_game:\n  spawn fidget()\nfunc fidget():\n  while true:\n    n = random(1, 9)\n    wait(0.1)\n"));
    const auto rolled = [&](const std::string& before) {
        return run_play(content, before + "\nprint [random(1, 1000000), random(1, 1000000)]").printed;
    };
    EXPECT_EQ(rolled("tick 1"), rolled("tick 500"));
    EXPECT_NE(rolled("seed 1"), rolled("seed 2"));
    EXPECT_EQ(rolled("roll 4\nroll 5"), "[4,5]\n");
}

TEST(Background, ChangesRoomOnlyOnceThePlayerHasControl) {
    const auto game = with_functions(
        "func kick():\n  wait(0.5)\n  goto(yard, gate)\n  n = 1\nfunc talk():\n  wait(2)\n  word = room.id\n");
    EXPECT_TRUE(plays(game, "do spawn kick()\ndo talk()\nexpect word == \"hall\" and room == yard and n == 1"));
}

TEST(Timers, MayBeNamedLikeAThingInTheRoom) {
    EXPECT_TRUE(plays(small_game({{"game/rooms/hall.script", "on timeout lamp:\n  n += 1\n"}}),
                      "do start_timer(\"lamp\", 1)\ntick 90\nexpect n == 1"));
}

TEST(Timers, RunTheirHandlerOnceUnlessStopped) {
    const auto game = with_functions("on timeout fuse:\n  narrator \"Bang.\"\n  n += 1\n");
    EXPECT_TRUE(plays(game, R"(do start_timer("fuse", 2)
tick 60
expect timer_left("fuse") == 1
tick 300
expect said "Bang."
do start_timer("fuse", 1)
do stop_timer("fuse")
tick 300
expect n == 1)"));
}

}  // namespace
}  // namespace dogear

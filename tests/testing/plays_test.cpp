// The steps of a play, the checks of saving and skipping, and the monkey.
#include "sim/interpreter/call.hpp"
#include "support/games.hpp"
#include "testing/monkey.hpp"

namespace dogear {
namespace {

TEST(Plays, AFailureNamesItsLineAndWhatItFound) {
    for (const auto& [play, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"click vase\nexpect score + 1 == 5 or not has_item(key)",
              "2:1: error: expected score + 1 == 5 or not has_item(key), but found ((0 + 1) == 5) or not true"},
             {"click door\nexpect said \"It's\"", "but heard \"It's locked.\""},
             {"click door\nclick vase\nexpect said \"It's locked.\"", "3:1: error"},
             {"expect 1", "but found 1"},
             {"click vaze",
              "1:7: error: there is no 'vaze' in rooms.living_room or the inventory; did you mean 'vase'?"},
             {"clcik vase", "did you mean 'click'?"},
             {"click popsy", "'popsy' is not in this room"},
             {"use key on door", "'key' is not in the inventory"},
             {"choose bye", "there is no menu"},
             {"do start_dialog(chat)\nchoose pay",
              "2:1: error: 'pay' is not on the menu, which has praise, way_out, bye"},
             {"start click clock\nclick vase", "2:1: error: the game is not waiting for input"},
             {"load 3", "slot 3 is empty"},
             {"save 5", "there is no slot '5'"},
             {"hero popsi", "did you mean 'popsy'?"},
             {"start expect true", "'expect' cannot be used here"},
             {"screenshot game/game.json", "must end in .png"},
             {"sandbox\ngiven \"a\" \"b\" c", "2:15: error: expected the end of the line"},
             {"click door\ndo will \"B\"\ndo will \"A\"\nexpect said \"C\"", R"(heard "It's locked.", "B", "A")"},
             {"tick -1", "expected a whole number"},
             {"roll 9\nprint random(1, 6)", "not from 1 to 6"}}) {
        EXPECT_THAT(failure_of(example_game(), play), HasSubstr(wanted));
    }
}

TEST(Plays, AGameThatNeverGivesControlBackFails) {
    EXPECT_THAT(failure_of(small_game({{"game/rooms/hall.script", "on click lamp:\n  while true:\n    wait(1)\n"}}),
                           "click lamp"),
                HasSubstr("never waits for the player"));
}

TEST(Plays, SoDoesOneThatTalksOrSavesForEver) {
    for (const std::string& line : {"player \"" + std::string(4000, 'a') + "\"", std::string("save_game(1)")}) {
        EXPECT_THAT(
            failure_of(small_game({{"game/rooms/hall.script", "on click lamp:\n  while true:\n    " + line + "\n"}}),
                       "click lamp"),
            HasSubstr("never waits for the player"));
    }
}

TEST(SaveEverywhere, GivesTheTickAndThePathOfWhatDoesNotSurvive) {
    const auto game = small_game(
        {{"game/game.script", "on load:\n  flag = false\n"},
         {"game/rooms/hall.script", "on click lamp:\n  wait(1)\n  flag = true\n  wait(0)\n  flag = false\n"}});
    EXPECT_THAT(
        text_of(run_play(content_of(game), "click lamp").diagnostics),
        HasSubstr("saved at tick 60 loads differently (before against after): globals.flag: true against false"));
}

// The real commands, and one with a fault for the checks to find.
PlayResult play_with_faulty_command(void (*run)(Call&), const PlayChecks& checks) {
    std::vector<Command> table(commands().begin(), commands().end());
    table.push_back({.name = "faulty", .run = run});
    const auto game = small_game(
        {{"game/rooms/hall.script",
          "on click lamp:\n  cutscene:\n    wait(1)\n    flag = faulty()\n    wait(1)\non load:\n  n = n\n"}});
    const LoadResult loaded =
        load_content(std::make_shared<const GameFiles>(std::vector{layer_in_memory(game)}), table);
    return run_play(loaded.content, "click lamp", std::make_shared<MemoryDisk>(), checks);
}

TEST(SkipEverywhere, GivesTheTickAndThePathOfWhatDiffers) {
    const PlayResult result =
        play_with_faulty_command([](Call& call) { call.give(call.sim.is_skipping()); }, {.skip_everywhere = true});
    EXPECT_THAT(text_of(result.diagnostics), HasSubstr("skipping at tick 0 differs from watching by tick 60 (watched "
                                                       "against skipped): globals.flag: false against true"));
}

TEST(SaveEverywhere, FindsWhatOnlyTheRestOfThePlayShows) {
    // The states are equal in every value, but this looks at whether one was ever assigned.
    const auto peeks = [](Call& call) {
        call.give(call.sim.now.store.page(call.sim.content[ObjectId::globals].first_page) != nullptr);
    };
    EXPECT_THAT(text_of(play_with_faulty_command(peeks, {.save_everywhere = true}).diagnostics),
                HasSubstr("the play went differently: globals.flag"));
}

TEST(Monkey, WritesAShortPlayForWhatItFinds) {
    FilesInMemory game = example_game();
    game["game/rooms/living_room.script"] =
        edited(game["game/rooms/living_room.script"], "player \"Much better!\"", "score = 1 / score");
    const auto content = content_of(game);
    const MonkeyResult found = run_monkey(content, {.actions = 5000, .seed = 1});
    EXPECT_FALSE(found.result.passed);
    EXPECT_LE(std::ranges::count(found.play, '\n'), 4) << found.play;
    EXPECT_THAT(failure_of(game, found.play), HasSubstr("cannot divide by zero"));
}

TEST(Monkey, GetsPastWhatChanceCannotByFollowingPlays) {
    const auto game = small_game({{"game/rooms/hall.script",
                                   "on click door:\n  word = prompt(\"Password?\")\n  if word == \"swordfish\":\n"
                                   "    goto(yard, gate)\n"},
                                  {"game/characters/cat.script", "on look:\n  n = 1 / n\n"}});
    const auto content = content_of(game);
    EXPECT_TRUE(passes(run_monkey(content, {.actions = 3000}).result));
    // The last step needs a slot that the monkey has not, which is no fault of the game's.
    const Source play("in.play", "# In.\r\nlook lamp\r\nclick door\r\nanswer \"swordfish\"\r\n\r\nload 2\r\n");
    const MonkeyResult found = run_monkey(content, {.actions = 3000, .plays = {play}});
    EXPECT_THAT(found.play,
                testing::MatchesRegex("click door\nanswer \"swordfish\"\n(look cat|start look cat\ntick 1)\n"));
    EXPECT_THAT(text_of(found.result.diagnostics), HasSubstr("cannot divide by zero"));
}

TEST(Monkey, UsesScreensAndFindsNothingInTheirExample) {
    const auto content = open_game(source_path("tests/games/screens")).content;
    const Source play("in.play", file_text(source_path("tests/games/screens/plays/walkthrough.play")));
    const MonkeyResult found = run_monkey(content, {.actions = 3000, .plays = {play}});
    EXPECT_TRUE(passes(found.result)) << found.play;
    EXPECT_GT(found.endings, 0);
}

TEST(Monkey, FindsErrorsThatNeedAScreen) {
    const auto found_in = [](const std::string& control, const std::string& script) {
        const auto game = small_game({{"game/game.script", "on press \"j\":\n    call_screen(panel)\n"},
                                      {"game/screens/panel.json", R"({"controls": {"it": {)" + control + "}}}"},
                                      {"game/screens/panel.script", script}});
        const MonkeyResult found = run_monkey(content_of(game), {.actions = 2000});
        EXPECT_THAT(failure_of(game, found.play), HasSubstr("cannot divide by zero")) << control;
        return found.play;
    };
    EXPECT_THAT(found_in(R"j("type": "slider", "binds": "n", "max": 9, "text": "{1 / (n - 9)}")j", ""),
                HasSubstr("fill it 9"));
    EXPECT_THAT(found_in(R"("type": "button", "hover": {"opacity": "{1 / n}"})", ""), HasSubstr("press \"j\""));
    EXPECT_THAT(found_in(R"("type": "field", "binds": "word", "max_length": 30)",
                         "on change it:\n    n = 1 / (len(word) - 30)\n"),
                HasSubstr(std::string(30, 'W')));
    EXPECT_THAT(
        found_in(R"("type": "field", "binds": "word")", "on change it:\n    if \"\\{\" in word:\n        n = 1 / n\n"),
        HasSubstr("\\{score}"));
}

TEST(Coverage, CountsAScreensHandlersButNotItsExpressions) {
    const std::string game = source_path("tests/games/screens");
    const CommandResult run = run_dogear(fmt::format("test {0} {0}/plays/walkthrough.play --coverage", game));
    EXPECT_THAT(run.err, HasSubstr("no play reached 'on click screens.keypad.controls.leave'"));
    EXPECT_THAT(run.err, HasSubstr("coverage: 10 of 13 handlers"));
    EXPECT_THAT(run.err, Not(HasSubstr(".json")));
}

TEST(Monkey, FindsNothingInTheExampleAndReachesItsEnding) {
    const MonkeyResult found = run_monkey(content_of(example_game()), {.actions = 5000, .seed = 2});
    EXPECT_TRUE(passes(found.result)) << found.play;
    EXPECT_GT(found.endings, 0);
}

}  // namespace
}  // namespace dogear

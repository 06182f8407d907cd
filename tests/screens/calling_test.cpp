// Showing, calling and closing screens, keys, and what else goes on meanwhile.
#include "base/text.hpp"
#include "screens/screen_games.hpp"
#include "sim/screens/screen_inputs.hpp"
#include "sim/situation.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

constexpr const char* two_buttons =
    R"("controls": {"go": {"type": "button"}, "leave": {"type": "button", "text": "Leave"}})";

TEST(ShownScreens, StayFromRoomToRoomAndRunTheirEventsOnce) {
    const FilesInMemory game = small_game(panel_files(
        two_buttons,
        "on show:\n    append(log, 1)\non hide:\n    append(log, 2)\non click leave:\n    hide_screen(this)\n"));
    EXPECT_TRUE(
        plays(game,
              "do show_screen(panel)\ndo show_screen(panel)\ndo goto(yard)\nexpect panel.shown\nclick leave\n"
              "do hide_screen(panel)\nexpect log == [1, 2] and not panel.shown\nundo\nundo\nexpect shown \"Leave\""));
}

TEST(CalledScreens, CloseWhenTheHandlerEndsAndGiveAResult) {
    const FilesInMemory game = called_panel(two_buttons, R"(on show:
    hero "Open."
    append(log, "show")
on hide:
    hero "Shut."
    append(log, "hide")
on click go:
    close_screen({answer: 42})
    wait(0.1)
    append(log, "after")
on click leave:
    close_screen()
)");
    EXPECT_TRUE(plays(game, R"(click lamp
click go
expect said "Shut."
expect log == ["show", "after", "hide", {answer: 42}]
click lamp
click leave
expect log[len(log) - 1] == none)"));
    for (const char* step : {"click door", "walk 200 300"})
        EXPECT_THAT(failure_of(game, std::string("click lamp\n") + step),
                    HasSubstr("waiting for input on the screen 'panel'"));
}

TEST(CalledScreens, NestAndOnlyTheInnermostTakesInput) {
    const FilesInMemory game = called_panel(
        two_buttons,
        "on click go:\n    let sure = call_screen(confirm)\n    if sure:\n        close_screen(\"done\")\n",
        {{"game/screens/confirm.json", R"({"controls": {"answers": {"type": "list", "each": [false, true]}}})"},
         {"game/screens/confirm.script", "on click answers:\n    close_screen(value)\n"}});
    EXPECT_TRUE(plays(game,
                      "click lamp\nclick go\nexpect shown \"Leave\"\nclick answers 0\nexpect log == []\nclick go\n"
                      "click answers 1\nexpect log == [\"done\"]\nclick door"));
    EXPECT_THAT(failure_of(game, "click lamp\nclick go\nclick panel.go"),
                HasSubstr("not on a screen that takes input now"));
}

TEST(CalledScreens, CanHoldAConversationAndChangeRoom) {
    const FilesInMemory game =
        called_panel(two_buttons, "on click go:\n    n = choose(\"A\", \"B\")\n    goto(yard)\n    close_screen(n)\n");
    EXPECT_TRUE(plays(game, "click lamp\nclick go\nchoose 1\nexpect room == yard and log == [1]"));
}

TEST(CalledScreens, AreOneActionForUndo) {
    const FilesInMemory game =
        called_panel(two_buttons, "on click go:\n    n += 1\non click leave:\n    close_screen()\n");
    EXPECT_TRUE(plays(
        game,
        "do flag = true\nclick lamp\nclick go\nclick go\nclick leave\nundo\nexpect n == 0 and log == [] and flag\n"
        "click lamp\nclick go\nundo\nexpect n == 0 and flag\nclick door"));
}

TEST(CalledScreens, AnErrorRollsTheWholeActionBack) {
    const auto content =
        content_of(called_panel(two_buttons, "on click go:\n    n += 1\non click leave:\n    n = n / (n - n)\n"));
    const PlayResult result = run_play(content, "click lamp\nclick go\nclick leave\nprint [n, log]\nclick door");
    EXPECT_EQ(result.printed, "[0,[]]\n");
    EXPECT_THAT(text_of(result.diagnostics), testing::MatchesRegex("game/screens/panel.script:4:[^\n]*\n"));
}

TEST(CalledScreens, AFailingExpressionIsReportedAtItsLine) {
    const FilesInMemory game = kept_panel("\"controls\": {\n\"go\": {\"type\": \"button\", \"if\": \"log[n] > 0\"}}",
                                          "on click go:\n    n = 1\n");
    for (const char* step : {"click go", "expect shown \"\""})
        EXPECT_THAT(failure_of(game, step), HasSubstr("game/screens/panel.json:2:")) << step;
    const FilesInMemory endless = kept_panel(R"("controls": {"a": {"type": "label", "text": "{spin()}"}})",
                                             "func spin():\n    while true:\n        n += 1\n");
    EXPECT_THAT(failure_of(endless, "expect shown \"\""), HasSubstr("endless loop"));
}

TEST(CalledScreens, BackgroundScriptsRunOnAndCanCloseThem) {
    const FilesInMemory game = called_panel(R"("controls": {"clock": {"type": "label", "text": "{n} s"}})", R"(on show:
    spawn count()
func count():
    while n < 3:
        wait(1)
        n += 1
    close_screen("late")
)");
    EXPECT_TRUE(plays(game, "click lamp\ntick 125\nexpect shown \"2 s\"\ntick 65\nexpect log == [\"late\"]"));
    EXPECT_THAT(failure_of(game, "do spawn call_screen(panel)\ntick 1"),
                HasSubstr("a background script cannot call a screen"));
}

TEST(CalledScreens, ATimerWaitsForThemAsForAConversation) {
    const FilesInMemory game =
        called_panel(two_buttons, "on show:\n    start_timer(\"fuse\", 1)\non click leave:\n    close_screen(1)\n",
                     {{"game/game.script", "on timeout fuse:\n    append(log, \"bang\")\n"}});
    EXPECT_TRUE(
        plays(game, "click lamp\ntick 120\nexpect log == []\nclick leave\ntick 2\nexpect log == [1, \"bang\"]"));
}

TEST(ScreenKeys, GoToTheFrontScreenThenTheRoomThenTheGame) {
    const auto hears = [](std::string_view keys, int mark) {
        std::string script;
        for (const std::string_view key : split(keys, ' '))
            script += fmt::format("on press \"{}\":\n    n = {}\n", key, mark);
        return script;
    };
    const FilesInMemory game =
        called_panel(R"("layer": 0)", hears("a", 5) + "on press \"cancel\":\n    close_screen(value)\n",
                     {{"game/game.script", hears("a b c D space . É", 1)},
                      {"game/rooms/hall.script", hears("a b c", 2)},
                      {"game/screens/a_front.json", R"({"shown": true, "layer": 2})"},
                      {"game/screens/a_front.script", hears("a", 4)},
                      {"game/screens/back.json", R"({"shown": true})"},
                      {"game/screens/back.script", hears("a b", 3)}});
    EXPECT_TRUE(plays(game, R"(press "a"
expect n == 4
press "b"
expect n == 3
press "C"
expect n == 2
press "d"
press " "
press "."
press "é"
expect n == 1
click lamp
press "a"
expect n == 5
press "cancel"
expect log == ["cancel"])"));
    EXPECT_THAT(failure_of(game, "click lamp\npress \"d\""), HasSubstr(R"(no 'on press "d"' can hear that now)"));
}

// Both a recording and a problem report must repeat whatever is done on screens.
TEST(ScreenRecordings, ReplayRandomPlayExactly) {
    const auto content =
        content_of(study_game({{"game/screens/extras.json", R"({"shown": true, "state": {"level": 0, "ticked": false},
        "controls": {"letter": {"type": "button"}, "level": {"type": "slider", "binds": "level", "min": -1, "max": 1, "step": 0.25},
                     "ticked": {"type": "checkbox", "binds": "ticked"}, "notes": {"type": "field", "binds": "remark"}}})"},
                               {"game/screens/extras.script", "on click letter:\n    score += random(1, 9)\n"}}));
    std::set<std::string> words;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        std::string recording;
        Session live(content, {.record = [&](const std::string& line) { recording += line + "\n"; }});
        live.keep_journal();
        live.new_game(seed);
        Rng dice{seed};
        for (int i = 0; i < 150; ++i) {
            while (!waits_for_player(live.world())) live.tick(20);
            std::vector<Input> inputs = screen_inputs(live.world(), live.context());
            for (const ObjectId thing : targets(live.world())) inputs.emplace_back(input::Act{"click", thing});
            Input input = dice.pick(inputs);
            if (auto* fill = std::get_if<input::Fill>(&input)) {
                fill->value = fill->value.is(Value::Type::text) ? Value(fmt::format("\"{{{}}} \\ #é", i))
                                                                : Value(static_cast<double>(dice.roll(-4, 4)) / 4);
                fill->continues = dice.roll(0, 1) == 0;
            }
            dice.roll(0, 25) == 0 ? void(live.undo()) : void(live.send(input));
            live.tick(dice.roll(0, 5));
        }
        const std::string report = live.problem_report("Test");
        live.save("1");  // which writes out the last ticks
        for (const std::string& play : {report, recording}) {
            PlayRunner again(content, {});
            again.run(Source("again.play", play));
            ASSERT_TRUE(passes(again.result)) << play;
            EXPECT_EQ(list_differences(*content, live.state(), again.session().state()), "") << play;
        }
        for (const std::string_view word : split(recording, ' ')) words.emplace(word.substr(0, word.find('\n')));
    }
    EXPECT_THAT(words, testing::IsSupersetOf({"click", "drag", "fill", "press", "continuing"}));
}

}  // namespace
}  // namespace dogear

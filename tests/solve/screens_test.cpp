// Each test is small_game with a screen named `panel`, which the lamp calls. The door wins once the flag is set.
#include "solving.hpp"

namespace dogear {
namespace {

constexpr const char* leave_button = R"("leave": {"type": "button"})";
constexpr const char* leave_handler = "on click leave:\n    close_screen()\n";
constexpr const char* door_wins = "on click door:\n    if flag:\n        end_game(\"out\")\n";

Solution with_panel(const std::string& json, const std::string& script,
                    const std::string& hall_script = "on click lamp:\n    call_screen(panel)\n",
                    const SolveOptions& options = {}) {
    return solved(content_of(small_game({{"game/screens/panel.json", json},
                                         {"game/screens/panel.script", script},
                                         {"game/rooms/hall.script", hall_script + door_wins}})),
                  options);
}

// The panel also has a way out, whose handler comes last.
Solution with_controls(const std::string& state, const std::string& controls, const std::string& script,
                       const std::string& hall_script = "on click lamp:\n    call_screen(panel)\n",
                       const SolveOptions& options = {}) {
    return with_panel(fmt::format(R"({{"state": {{{}}}, "controls": {{{}, {}}}}})", state, controls, leave_button),
                      script + leave_handler, hall_script, options);
}

TEST(SolveScreens, ProvesTheExampleInFewRuns) {
    const Solution solution = solved(open_game(source_path("tests/games/screens")).content);
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_THAT(solution.walkthrough, HasSubstr("click digits 4\nclick digits 7\nclick digits 1\nclick digits 1\n"));
    EXPECT_THAT(solution.walkthrough, HasSubstr(" to who_blank\n"));
    EXPECT_THAT(solution.walkthrough, Not(HasSubstr("fill")));
    EXPECT_LT(solution.states, 400);
}

TEST(SolveScreens, AScreenWithNoWayOutIsADeadEnd) {
    const Solution solution =
        with_panel("{}", "", "on look lamp:\n    call_screen(panel)\non click lamp:\n    flag = true\n");
    EXPECT_EQ(verdict_of(solution), "dead_end game/rooms/hall.script:1");
    EXPECT_EQ(solution.fatal_action, "look lamp");
}

TEST(SolveScreens, AButtonThatCanGoForGoodIsADeadEnd) {
    const std::string controls = R"("go": {"type": "button", "if": "n == 0"}, "spoil": {"type": "button"})";
    const Solution solution =
        with_controls("", controls, "on click spoil:\n    n = 1\non click go:\n    flag = true\n");
    EXPECT_EQ(verdict_of(solution), "dead_end game/screens/panel.script:1");
    EXPECT_THAT(solution.dead_end_play, HasSubstr("\nclick lamp\nclick spoil\n"));

    const Solution shut_in = with_panel(R"({"controls": {"leave": {"type": "button", "enabled": "n == 0"}}})",
                                        "on press \"x\":\n    n = 1\n" + std::string(leave_handler),
                                        "on look lamp:\n    call_screen(panel)\non click lamp:\n    flag = true\n");
    EXPECT_EQ(shut_in.fatal_action, "press \"x\"");
}

TEST(SolveScreens, WastingTheOnlyMoneyIsADeadEnd) {
    const auto shop = [](int money) {
        return with_controls(
            fmt::format(R"("money": {}, "sold": [])", money),
            R"("wares": {"type": "list", "each": "[{what: coin, price: 3}, {what: key, price: 5}]",
                                          "enabled": "money >= value.price and value.what not in sold"})",
            "on click wares:\n    money -= value.price\n    append(sold, value.what)\n    add_item(value.what)\n",
            "on click lamp:\n    call_screen(panel)\non use key on door:\n    flag = true\n");
    };
    EXPECT_EQ(verdict_of(shop(4)), "unwinnable");
    EXPECT_EQ(shop(7).fatal_action, "click wares 0");
    EXPECT_THAT(solution_text(shop(7)), HasSubstr("money becomes 4"));
    EXPECT_EQ(verdict_of(shop(8)), "solvable");
}

TEST(SolveScreens, WhatOnlyDisplaysAddsNothing) {
    const std::string script =
        std::string("on click lamp:\n    flag = true\n    n += 1\n    append(log, n)\n") + door_wins;
    const Solution bare = solved(content_of(small_game({{"game/rooms/hall.script", script}})));
    const Solution dressed = solved(content_of(small_game(
        {{"game/rooms/hall.script", script},
         {"game/game.script", "on new_game:\n    show_screen(hud)\non press \"j\":\n    call_screen(notes)\n"},
         {"game/screens/hud.json", R"({"state": {"glow": 5}, "controls": {
            "points": {"type": "label", "text": "{n}", "if": "n > 0"}, "open": {"type": "button"},
            "glow_knob": {"type": "slider", "binds": "glow"}}})"},
         {"game/screens/hud.script", "on click open:\n    call_screen(notes)\n"},
         {"game/screens/notes.json", R"({"state": {"page": 0}, "controls": {"all": {"type": "list", "each": "log"},
            "margin": {"type": "field", "binds": "word"}, "next": {"type": "button"}, "leave": {"type": "button"}}})"},
         {"game/screens/notes.script", std::string("on click next:\n    page += 1\n") + leave_handler}})));
    EXPECT_EQ(verdict_of(dressed), "solvable");
    EXPECT_EQ(dressed.states, bare.states);
    EXPECT_EQ(dressed.states_covered, bare.states_covered);
}

TEST(SolveScreens, AHoverHandlerThatMayFailUndoesNothing) {
    const Solution solution =
        with_controls("", R"("go": {"type": "button"})",
                      "on click go:\n    flag = true\non hover go:\n    n += 1\n    word = log[n]\n");
    EXPECT_EQ(verdict_of(solution), "solvable");
}

TEST(SolveScreens, ALongCodeHasFewValues) {
    const std::string controls = R"j("digits": {"type": "list", "each": "range(10)"}, "back": {"type": "button"},
        "ok": {"type": "button"})j";
    const Solution solution =
        with_controls(R"("typed": "")", controls, R"(on click digits:
    if len(typed) < 8:
        typed = typed + "{value}"
on click back:
    typed = slice(typed, 0, len(typed) - 1)
on click ok:
    close_screen(typed)
)",
                      "on click lamp:\n    let code = call_screen(panel)\n    flag = code == \"20270104\"\n");
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_LT(solution.states, 2000);
}

// Each of these tells one wrong code from another, so they must not be counted as one.
TEST(SolveScreens, ACodeThatIsLookedIntoIsKeptExactly) {
    for (const char* test :
         {"twos(word) == 2", R"(word > "21")", R"(word[1] == "2" and word[0] == "2")", R"("22" in word)",
          R"(word in "5225")", R"(slice(word, 1) == "2")", R"(word + "!" == "22!")", R"([word] == ["22"])"}) {
        const Solution solution =
            with_controls("", R"j("digits": {"type": "list", "each": "range(3)"}, "ok": {"type": "button"})j",
                          fmt::format(R"(func twos(code):
    let count = 0
    for digit in code:
        if digit == "2":
            count += 1
    return count
on click digits:
    if len(word) < 2:
        word += "{{value}}"
on click ok:
    if len(word) == 2:
        flag = flag or {}
    word = ""
)",
                                      test));
        EXPECT_EQ(verdict_of(solution), "solvable") << test;
    }
}

TEST(SolveScreens, SpeechMayLookIntoACodeThatIsOnlyCompared) {
    const Solution solution =
        with_controls("", R"("things": {"type": "list", "each": "[key, coin]"})", R"(on click things:
    if len(log) == 3:
        log = []
    append(log, value)
    for thing in log:
        hero "{thing.name}"
    flag = log == [coin, key, coin]
)");
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_LE(solution.states_covered, 16);
}

TEST(SolveScreens, TheOrderOfAListThatIsOnlyPickedFromIsIgnored) {
    std::string learning = "on click lamp:\n    call_screen(panel)\n";
    for (const char word : std::string_view("abcdefghijkl"))
        learning += fmt::format("on press \"{0}\":\n    if \"{0}\" not in log:\n        append(log, \"{0}\")\n", word);
    const Solution solution =
        with_controls("", R"("words": {"type": "list", "each": "log", "draggable": true}, "blank": {"type": "label"})",
                      "on drop words on blank:\n    word = value\n    flag = word == \"k\"\n", learning);
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_LT(solution.states, 200);
}

TEST(SolveScreens, SetsSlidersAndCheckboxesAndUsesItems) {
    const Solution solution = with_controls(
        R"("dial": 0, "on": false)",
        R"("knob": {"type": "slider", "binds": "dial", "max": 1, "step": 0.1}, "box": {"type": "checkbox", "binds": "panel.on"},
           "slot": {"type": "picture"})",
        "on use key on slot:\n    flag = panel.on and dial == 0.7\n",
        "on click lamp:\n    add_item(key)\n    call_screen(panel)\n");
    EXPECT_EQ(verdict_of(solution), "solvable");
    for (const char* step : {"fill knob 0.7\n", "click box\n", "use key on slot\n"})
        EXPECT_THAT(solution.walkthrough, HasSubstr(step));
}

TEST(SolveScreens, TypesWhatAFieldIsComparedWithAndOtherwiseGivesUp) {
    const auto with_test = [](const std::string& test, int length = 20) {
        return with_controls("",
                             fmt::format(R"("line": {{"type": "field", "binds": "word", "max_length": {}}})", length),
                             "on change line:\n    flag = " + test + "\n");
    };
    EXPECT_THAT(with_test(R"(word == "swordfish")").walkthrough, HasSubstr("fill line \"swordfish\"\n"));
    EXPECT_EQ(verdict_of(with_test(R"(word == "swordfish")", 8)), "unwinnable");
    EXPECT_EQ(verdict_of(with_test("len(word) > 5")), "solvable");
    EXPECT_EQ(verdict_of(with_test("true")), "solvable");
    for (const char* test : {R"("fish" in word)", R"(word > "m")", R"(lower(word) == "a")"})
        EXPECT_THAT(solution_text(with_test(test)), HasSubstr("panel.json:1:")) << test;
}

TEST(SolveScreens, ASlidingPuzzleIsSolvedIfSmallAndOtherwiseSoonGivenUp) {
    const auto puzzle = [](int side, const std::string& start, const std::string& goal) {
        return with_controls(R"("tiles": )" + start, R"("board": {"type": "list", "each": "tiles"})",
                             fmt::format(R"(on click board:
    let gap = index_of(tiles, 0)
    if abs(gap % {0} - index % {0}) + abs(floor(gap / {0}) - floor(index / {0})) == 1:
        tiles[gap] = value
        tiles[index] = 0
    if tiles == {1}:
        flag = true
)",
                                         side, goal),
                             "on click lamp:\n    call_screen(panel)\n", {.max_states = 200'000});
    };
    EXPECT_EQ(verdict_of(puzzle(2, "[0, 1, 3, 2]", "[1, 2, 3, 0]")), "solvable");
    EXPECT_EQ(verdict_of(puzzle(2, "[2, 1, 3, 0]", "[1, 2, 3, 0]")), "unwinnable");
    const Solution large = puzzle(3, "[4, 1, 3, 7, 2, 6, 0, 5, 8]", "[1, 2, 3, 4, 5, 6, 7, 8, 0]");
    EXPECT_THAT(solution_text(large), HasSubstr("the screen 'panel' has too many states"));
    EXPECT_LT(large.states, 5000);
}

TEST(SolveScreens, GivesUpWhereItCannotFollow) {
    const std::string go = "on click go:\n    flag = true\n";
    EXPECT_THAT(solution_text(with_controls("", R"("go": {"type": "button", "if": "random(0, 1) == 0"})", go)),
                HasSubstr("chance in a screen's expression"));
    EXPECT_THAT(solution_text(with_controls("", R"j("go": {"type": "button", "if": "has_save()"})j", go)),
                HasSubstr("saves may decide a win"));
    EXPECT_THAT(solution_text(
                    with_controls("", R"("go": {"type": "button"})",
                                  go + "on show:\n    spawn shut()\nfunc shut():\n    wait(1)\n    close_screen()\n")),
                HasSubstr("may call or close a screen"));
}

TEST(SolveScreens, StartsFromASaveMadeAtACalledScreen) {
    const auto content = open_game(source_path("tests/games/screens")).content;
    const auto disk = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(passes(run_play(content, "click letter\nclick safe\nclick digits 4\nclick digits 7\nsave 1\n", disk)));
    const Solution solution =
        solved(content, {.save = Source("save_1.json", disk->read("save_1.json", 0, limit::save_file))});
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_THAT(solution.walkthrough, HasSubstr("finish\nclick digits 1\nclick digits 1\n"));
}

}  // namespace
}  // namespace dogear

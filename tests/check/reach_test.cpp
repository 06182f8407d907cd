// `dogear check` warns of rooms, items, options and names that nothing leads to or uses.
#include "check/checking.hpp"

namespace dogear {
namespace {

TEST(Check, TheGamesThatWeShipAreClean) {
    EXPECT_EQ(findings({}), "");
    for (const char* game : {".", "tests/games/example", "tests/games/showcase"})
        EXPECT_EQ(text_of(check_game(open_game(source_path(game)))), "") << game;
}

TEST(Check, ARoomThatNothingLeadsTo) {
    const FilesInMemory attic{{"game/rooms/attic.json", "{}"}};
    EXPECT_THAT(findings(attic), Says("game/rooms/attic.json:1:1: warning: nothing leads to the room 'attic'"));
    for (const char* no_way : {"place(cat, attic)", "flag = attic.visited", "flag = room == attic",
                               "goto(player.previous_room)", "goto(room)", "place(cat, attic)\n    goto(hero.room)"})
        EXPECT_THAT(findings_with(no_way, attic), Says("nothing leads")) << no_way;
    for (const char* way : {"goto(attic)", "place(player, attic)", "place(hero, attic)", "goto(pick([hall, attic]))",
                            "who = attic\n    goto(who)", "append(log, attic)\n    for r in log:\n        goto(r)",
                            "place(cat, attic)\n    switch_to(cat)", "place(cat, attic)\n    hero.follow = cat",
                            "place(cat, attic)\n    goto(cat.room)", "let way = {to: attic}\n    goto(way.to)",
                            "visit(up())\nfunc up():\n    return attic\nfunc visit(r):\n    goto(r)"})
        EXPECT_EQ(findings_with(way, attic), "") << way;
}

TEST(Check, AnItemThatIsNeverGiven) {
    FilesInMemory rope{{"game/items/rope.json", "{}"}};
    EXPECT_THAT(findings_with("flag = has_item(rope) and remove_item(rope)", rope),
                Says("game/items/rope.json:1:1: warning: the item 'rope' is never given"));
    EXPECT_EQ(findings_with("for thing in [key] + [rope]:\n        add_item(thing)", rope), "");
    EXPECT_THAT(findings_with("pass\non use any on any:\n    add_item(item)", rope), Says("never given"));
    EXPECT_THAT(findings_with("for thing in cat.inventory:\n        add_item(thing)", rope), Says("never given"));
    EXPECT_THAT(findings_with("give_item(rope, cat)", rope), Says("never given"));
    rope["game/characters/hero.json"] = R"({"inventory": ["rope"]})";
    EXPECT_EQ(findings(rope), "");
}

TEST(Check, AnOptionThatIsNeverEnabled) {
    const FilesInMemory chat{{"game/dialogs/chat.script", "option hi \"Hi\":\noption pay \"Pay\" off:\n"}};
    EXPECT_THAT(findings_with("chat.pay.enabled = false", chat),
                Says("chat.script:2:8: warning: the option 'pay' is never enabled"));
    for (const char* way : {"chat.pay.enabled = flag", "for o in [chat.pay]:\n        o.enabled = true",
                            "let d = chat\n    d.pay.enabled = true"})
        EXPECT_EQ(findings_with(way, chat), "") << way;
}

TEST(Check, AnErrorHidesOnlyTheWarningsThatItMayHaveCaused) {
    const std::string found =
        findings_with("add_item(roep)", {{"game/items/rope.json", "{}"}, {"game/items/saw.json", "{}"}});
    EXPECT_THAT(found, HasSubstr("no item named 'roep'"));
    EXPECT_THAT(found, HasSubstr("'saw' is never given"));
    EXPECT_THAT(found, Not(HasSubstr("'rope' is never given")));
    EXPECT_THAT(findings({{"game/rooms/yard.json", "{"}}), Says("yard.json:1:2: error"));
}

TEST(Check, AVerbThatLooksMisspelt) {
    EXPECT_THAT(findings({{"game/rooms/hall.script", "on clcik door:\n    n = 1\n"}}),
                Says("hall.script:1:4: warning: 'clcik' is not among game.json's verbs; did you mean 'click'?"));
    EXPECT_THAT(findings({{"game/rooms/hall.script", "on entre:\n    n = 1\n"}}), Says("did you mean 'enter'?"));
    FilesInMemory own{{"game/rooms/hall.script", "on lock door:\n    n = 1\non sniff door:\n    n = 1\n"}};
    own["game/game.json"] = edited(small_game()["game/game.json"], "{", R"({"verbs": {"lock": {}, "sniff": {}},)");
    EXPECT_EQ(findings(own), "");
}

TEST(Check, TimersAndTheirHandlers) {
    EXPECT_THAT(findings_with("start_timer(\"fuse\", 1)"), Says("2:17: warning: nothing happens when this timer ends"));
    EXPECT_THAT(findings_with("n = 1\non timeout fuse:\n    n = 2"),
                Says("3:1: warning: no script starts a timer named 'fuse'"));
    EXPECT_EQ(findings_with("start_timer(\"fuse\", 1)\non timeout fuse:\n    n = 2"), "");
    EXPECT_EQ(findings_with("start_timer(\"fuse{n}\", 1)\non timeout fuse1:\n    n = 2"), "");
    EXPECT_EQ(findings_with("start_timer(\"fuse\", 1)\n    n = timer_left(\"fuse\")"), "");
}

TEST(Check, GuessingStopsInTheEndButFindingDoesNot) {
    constexpr int timers = 1000;
    std::string lines = "pass";
    std::string handlers;
    for (int i = 0; i < timers; ++i) {
        lines += fmt::format("\n    start_timer(\"a{}\", 1)", i);
        handlers += fmt::format("\non timeout b{}:\n    pass", i);
    }
    const std::string found = findings_with(lines + handlers);
    EXPECT_EQ(std::ranges::count(found, '\n'), 2 * timers);
    EXPECT_THAT(found, HasSubstr("'on timeout a0'; did you mean 'b0'?\n"));
    EXPECT_THAT(found, HasSubstr("'on timeout a999'\n"));
}

TEST(Check, EndingsCursorsAndRenames) {
    const auto game_with = [](const std::string& keys) {
        return FilesInMemory{{"game/game.json", edited(small_game()["game/game.json"], "{", "{" + keys + ",")}};
    };
    EXPECT_THAT(findings_with("end_game(\"fre\")\n    game_over(\"eaten\")", game_with(R"("endings": {"free": {}})")),
                Says("did you mean 'free'?"));
    EXPECT_THAT(findings(yard_with(R"("hotspots": {"a": {"cursor": "exti"}})")),
                Says("1:31: warning: 'exti' is not among"));
    EXPECT_THAT(findings_with("cat.cursor = \"tlak\""), Says("2:18: warning: 'tlak' is not among"));
    EXPECT_EQ(
        findings_with("let look = {cursor: \"a\", picture: \"b\"}\n    look.cursor = \"c\"\n    look.picture = \"d\""),
        "");
    EXPECT_THAT(findings(game_with(R"("renamed": {"rooms.old": "rooms.hal"})")),
                Says("1:27: error: 'rooms.hal' is not the full path"));
    EXPECT_THAT(findings(game_with(R"("renamed": {"globals.n": "globals.mood.joy"})")),
                Says("or of a field in the same record"));
    EXPECT_EQ(findings(game_with(R"("renamed": {"globals.mood.a": "globals.mood.joy"})")), "");
    EXPECT_EQ(findings(game_with(R"("renamed": {"rooms.a": "rooms.b", "rooms.b": "rooms.hall", "globals.m": "globals.n",
                                    "profile.w": "profile.wins", "rooms.hall.props.x": "rooms.hall.props.lamp"})")),
              "");
}

TEST(Check, TheReportShowsTheLineAndACaret) {
    const TemporaryFolder folder;
    write_files(folder.path(), clean_game({{"game/game.script", "func f():\r\n\thero \"é {wrod}\"\r\n"},
                                           {"game/items/saw.json", "{}"}}));
    const CommandResult ran = run_dogear("check --json " + folder.path());
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("did you mean 'word'?\n    2 | \thero \"é {wrod}\"\n      | \t         ^\n"));
    EXPECT_THAT(
        ran.out,
        HasSubstr(
            R"({"errors":1,"warnings":1,"diagnostics":[{"file":"game/game.script","line":2,"column":11,"severity":"error",)"));
    EXPECT_THAT(ran.out, HasSubstr(R"("suggestion":"word","source_line":"\thero \"é {wrod}\"",)"
                                   R"("replace":{"line":2,"column":11,"end_column":15}})"));

    write_files(folder.path(), {{"game/game.script", ""}});
    EXPECT_EQ(run_dogear("check " + folder.path()).status, 0);
    write_files(folder.path(), yard_with(R"("background": "absent.png")"));
    EXPECT_EQ(run_dogear("check " + folder.path()).status, 1);
    EXPECT_FALSE(has_errors(open_game(folder.path()).diagnostics));
}

}  // namespace
}  // namespace dogear

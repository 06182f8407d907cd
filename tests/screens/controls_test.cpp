// What each kind of control shows, and what its handlers are given.
#include "screens/screen_games.hpp"

namespace dogear {
namespace {

TEST(ScreenExample, PassesItsPlays) {
    const CommandResult ran = run_dogear(
        fmt::format("test '{0}' '{0}/plays' --save-everywhere --skip-everywhere", source_path("tests/games/screens")));
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, HasSubstr("3 passed"));
}

TEST(ScreenControls, TextAndConditionsAreAlwaysCurrent) {
    const FilesInMemory game = kept_panel(R"("controls": {
        "count": {"type": "label", "text": "[b]{n}[/b] \\{of} \"{len(log)}\" \\ {word + \"}\"}"},
        "row": {"type": "row", "if": "n > 0", "controls": {"less": {"type": "button", "text": "Less"}}}})",
                                          "on click less:\n    n -= 1\n");
    EXPECT_TRUE(plays(game, R"(expect shown "0 {of} \"0\" \\ }"
do n = 2
expect shown "Less"
click less
expect shown "1 {of} \"0\" \\ }")"));
    EXPECT_THAT(failure_of(game, "click less"), HasSubstr("the 'if' of 'row' is false"));
    EXPECT_THAT(failure_of(game, "expect shown \"Less\""), HasSubstr("to be on screen, but found"));
}

TEST(ScreenControls, NestedListsGiveTheInnermostEntryAndLetKeepsTheOuter) {
    const FilesInMemory game =
        kept_panel(R"~("state": {"rows": [["a", "b"], ["c"]]}, "controls": {
        "lines": {"type": "list", "each": "rows", "let": {"y": "index", "line": "value"}, "controls": {
            "all": {"type": "button", "text": "Row {y}"},
            "cells": {"type": "list", "each": "line", "let": {"mark": "upper(value)"}, "text": "{mark} at {index},{y}"}}}})~",
                   "on click cells:\n    log = [value, index]\non click all:\n    log = [value, index]\n");
    EXPECT_TRUE(plays(game, R"(expect shown "B at 1,0"
expect shown "C at 0,1"
click cells 0 1
expect log == ["b", 1]
click all 1
expect log == [["c"], 1])"));
    EXPECT_THAT(failure_of(game, "click cells 0"), HasSubstr("needs 2 entries' numbers"));
    EXPECT_THAT(failure_of(game, "click cells 1 1"), HasSubstr("'cells' has no entry 1: it has 1"));
}

TEST(ScreenControls, AnIncludedScreenKeepsItsOwnStateAndHandlers) {
    const FilesInMemory game = called_panel(
        R"("let": {"twice": "n * 2"}, "controls": {"part": {"type": "include", "screen": "dial", "enabled": "not flag"}})",
        "",
        {{"game/screens/dial.json", R"({"state": {"turns": 0}, "let": {"next": "turns + 1"},
                                       "controls": {"turn": {"type": "button", "text": "To {next}"}}})"},
         {"game/screens/dial.script",
          "on click turn:\n    turns += 1\n    if turns == 2:\n        close_screen(turns)\n"}});
    EXPECT_TRUE(plays(game, "click lamp\nclick turn\nexpect shown \"To 2\"\nclick dial.turn\nexpect log == [2]"));
    EXPECT_THAT(failure_of(game, "click turn"), HasSubstr("no screen that takes input now has a control named 'turn'"));
    EXPECT_THAT(failure_of(game, "do flag = true\nclick lamp\nclick turn"), HasSubstr("'turn' is disabled"));
}

TEST(ScreenControls, EnabledIsJudgedForEachEntry) {
    const FilesInMemory game =
        kept_panel(R"("controls": {"picks": {"type": "list", "each": [1, 2, 3], "enabled": "value != 2"}})",
                   "on click picks:\n    n += value\n");
    EXPECT_TRUE(plays(game, "click picks 0\nclick picks 2\nexpect n == 4"));
    EXPECT_THAT(failure_of(game, "click picks 1"), HasSubstr("'picks' is disabled"));
}

FilesInMemory form_game() {
    return kept_panel(R"("state": {"names": ["", ""]}, "controls": {
        "tick": {"type": "checkbox", "binds": "flag"},
        "level": {"type": "slider", "binds": "mood.joy", "min": -1, "max": 1, "step": 0.1},
        "note": {"type": "field", "binds": "word", "max_length": 3},
        "party": {"type": "list", "each": "names", "controls": {"called": {"type": "field", "binds": "names[index]"}}}})",
                      "on click tick:\n    append(log, flag)\non change level:\n    append(log, mood.joy)\n"
                      "on change called:\n    n = index\n    hero \"Hello, {names[index]}.\"\n");
}

TEST(ScreenControls, BoundControlsAssignAndThenRunOnChange) {
    EXPECT_TRUE(plays(form_game(), R"(click tick
click tick
fill tick true
fill level -0.7
expect log == [true, false, true, -0.7]
fill note "é{}"
expect shown "é{}"
fill called 1 "[b]Al"
expect said "Hello, [b]Al."
expect panel.names == ["", "[b]Al"] and n == 1)"));
}

TEST(ScreenControls, BoundControlsRefuseWhatNoPlayerCouldGive) {
    const std::pair<const char*, const char*> refusals[] = {
        {"fill level 0.25", "goes from -1 to 1 in steps of 0.1"},
        {"fill level 2", "goes from -1 to 1"},
        {"fill level \"1\"", "takes a number"},
        {"fill note \"four\"", "at most 3 characters"},
        {"fill tick 1", "'tick' takes"},
        {"fill party 0 \"a\"", "is not a field, a slider or a checkbox"},
        {"click note", "there is no 'on click note'"},
        {"drag note to tick", "'note' cannot be dragged"},
        {"click tik", "did you mean 'tick'?"},
        {"fill nite \"a\"", "did you mean 'note'?"}};
    for (const auto& [step, cause] : refusals) EXPECT_THAT(failure_of(form_game(), step), HasSubstr(cause)) << step;
}

TEST(ScreenControls, UndoTakesBackAWholeRunOfTyping) {
    EXPECT_TRUE(plays(form_game(), R"(click tick
fill note "a"
fill note "ab" continuing
fill note "abc" continuing
fill level 0
undo
expect word == "abc" and mood.joy == 1
undo
expect word == "" and flag
undo
expect not flag)"));
}

TEST(ScreenControls, ADropIsGivenBothEnds) {
    const FilesInMemory game = kept_panel(R"("controls": {
        "tiles": {"type": "list", "each": "[\"a\", \"b\"]", "draggable": "{value != word}"},
        "pin": {"type": "label", "draggable": true}, "bin": {"type": "label"}})",
                                          "on drop tiles on tiles:\n    log = [value, index, target, target_index]\n"
                                          "on drop pin on bin:\n    who = value\n");
    EXPECT_TRUE(plays(
        game, "drag tiles 1 to tiles 0\nexpect log == [\"b\", 1, \"a\", 0]\ndrag pin to bin\nexpect who == panel.pin"));
    EXPECT_THAT(failure_of(game, "drag tiles 0 to tiles 0"), HasSubstr("cannot be dropped on itself"));
    EXPECT_THAT(failure_of(game, "drag tiles 0 to bin"), HasSubstr("there is no 'on drop tiles on bin'"));
    EXPECT_THAT(failure_of(game, "do word = \"a\"\ndrag tiles 0 to tiles 1"), HasSubstr("cannot be dragged"));
}

TEST(ScreenControls, AnItemsOwnHandlerComesBeforeThatForAny) {
    const FilesInMemory game =
        called_panel(R"("controls": {"slots": {"type": "list", "each": [5, 6]}, "lid": {"type": "label"}})",
                     "on use key on slots:\n    close_screen([item, value])\non use any on slots:\n    who = item\n");
    EXPECT_TRUE(plays(game, R"(do add_item(key)
do add_item(coin)
click lamp
use coin on slots 0
expect who == coin and log == []
use key on slots 1
expect log == [[key, 6]])"));
    EXPECT_THAT(failure_of(game, "click lamp\nuse key on slots 0"), HasSubstr("'key'"));
    EXPECT_THAT(failure_of(game, "do add_item(key)\nclick lamp\nuse key on lid"),
                HasSubstr("there is no 'on use key on lid'"));
}

TEST(ScreenNames, AControlDoesNotHideAPropertyOfItsName) {
    EXPECT_TRUE(
        plays(kept_panel(R"("state": {"typed": "x"}, "controls": {"n": {"type": "button", "text": "N is {n}"},
                                    "word": {"type": "field", "binds": "word"}, "lamp": {"type": "button"}, "who": {"type": "button"}})",
                         "on click who:\n    who = cat\non click n:\n    n += 2\non click lamp:\n    flag = true\n",
                         {{"game/rooms/hall.script", "on click lamp:\n    n += 10\n"}}),
              "click n\nfill word \"w\"\nclick lamp\nexpect shown \"N is 12\"\nexpect word == \"w\" and not flag\n"
              "click panel.lamp\nclick who\nexpect flag and who == cat"));
}

TEST(ScreenNames, AnAuthorsStateHidesTheEnginesNames) {
    EXPECT_TRUE(
        plays(kept_panel(R"("state": {"index": 7, "name": "Al", "item": "hat", "shown": 3},
                                    "controls": {"rows": {"type": "list", "each": [4], "text": "{value} {index} {name} {item} {shown}"}})",
                         "on click rows:\n    index += value\n    name = \"Bo\"\n    shown += 1\n"),
              "expect shown \"4 7 Al hat 3\"\nclick rows 0\nexpect shown \"4 11 Bo hat 4\"\nsave 1\nrelaunch\nload 1\n"
              "expect shown \"4 11 Bo hat 4\""));
}

TEST(ScreenNames, AGameFromBeforeScreensKeepsItsOwn) {
    FilesInMemory game = small_game({{"game/items/screens.json", R"({"state": {"controls": 1, "shown": false}})"},
                                     {"game/game.script", R"(func show_screen(a, b):
    controls += a + b
func call_screen():
    return "mine"
func change(value, index):
    shown = value + index
on drag, fill, press, drop, show, hide, change, pick:
    append(log, target)
)"},
                                     {"game/rooms/hall.script",
                                      "on press door:\n    show_screen(1, 2)\non fill coin on lamp:\n    word = "
                                      "call_screen()\n    change(2, 3)\n"}});
    game["game/game.json"] = edited(
        game["game/game.json"], R"("globals": {)",
        R"("interface": "verbs", "verbs": {"drag": {}, "fill": {"joins": "into"}, "press": {}, "drop": {}, "show": {},
                                       "hide": {}, "change": {}, "pick": {}}, "globals": {"controls": 0, "shown": 0, )");
    EXPECT_TRUE(plays(game, R"(drag lamp
press lamp
drop lamp
show lamp
hide lamp
change lamp
pick lamp
expect len(log) == 7
press door
do add_item(coin)
fill coin on lamp
do screens.shown = true
expect shown == 5 and controls == 3 and word == "mine" and screens.controls == 1 and screens.shown)"));
}

}  // namespace
}  // namespace dogear

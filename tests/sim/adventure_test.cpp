// Verbs, items, dialogs, rooms and cutscenes.
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(Verbs, TheMostParticularHandlerAnswers) {
    const auto game = small_game(
        {{"game/game.json", edited(small_game()["game/game.json"], "{", R"({"verbs": {"pull": {}},)")},
         {"game/game.script",
          "on click:\n  word = \"any {target.id}\"\non use any on any:\n  word = \"{item.id} {target.id}\"\n"},
         {"game/rooms/hall.script",
          "on push, pull door nowalk:\n  word = \"moved\"\non use any on lamp:\n  word = \"lamp\"\n"},
         {"game/items/key.script", "on use coin on this:\n  word = \"both {item.id}\"\n"}});
    EXPECT_TRUE(plays(game, R"(do add_item(key)
do add_item(coin)
click lamp
expect word == "any lamp"
pull door
expect word == "moved" and hero.position == [60, 300]
use key on lamp
expect word == "lamp"
use key on coin
expect word == "both coin"
use key on door
expect word == "key door" and hero.position == [600, 300]
look lamp
expect hall.lamp.times_clicked == 2 and hall.lamp.times_right_clicked == 1)"));
}

TEST(Inventory, StacksAndSlotsAreAllOrNothing) {
    FilesInMemory game = small_game({{"game/characters/hero.json", R"({"inventory": ["coin", "coin"]})"}});
    game["game/game.json"] = edited(game["game/game.json"], "\"player\"", "\"inventory_slots\": 1, \"player\"");
    EXPECT_TRUE(
        plays(game,
              "expect not add_item(key) and not add_item(coin, 8) and item_count(coin) == 2\nexpect add_item(coin, 7)\n"
              "expect not remove_item(coin, 10) and remove_item(coin, 9)\nexpect add_item(key) and not "
              "add_item(key)\nexpect hero.inventory == [key]"));
}

TEST(Inventory, ACombinedItemWorksAnywhereAndATakenOnesPlaceIsBare) {
    FilesInMemory game =
        small_game({{"game/items/torch.json", "{}"},
                    {"game/items/key.script", "on use coin on this:\n  remove_item(key)\n  add_item(torch)\n"},
                    {"game/characters/cat.script", "on use torch:\n  flag = true\n"},
                    {"game/rooms/hall.script", "on click lamp:\n  add_item(key)\n  add_item(coin)\n"}});
    game["game/rooms/hall.json"] =
        edited(game["game/rooms/hall.json"], "\"position\": [100", "\"item\": \"key\", \"position\": [100");
    EXPECT_TRUE(plays(
        game, "click lamp\nuse key on coin\ndo goto(yard)\nsave 1\nrelaunch\nload 1\nuse torch on cat\nexpect flag"));
    EXPECT_THAT(failure_of(game, "click lamp\nclick lamp"), HasSubstr("test.play:2:1: error: 'lamp' is not visible"));
}

TEST(Party, EachHeroHasARoomAndAnInventory) {
    FilesInMemory game = small_game({{"game/characters/hero.json", R"({"playable": true, "inventory": ["key"]})"},
                                     {"game/characters/cat.json", R"({"playable": true})"}});
    EXPECT_TRUE(plays(
        game,
        "hero cat\nexpect room == yard and hero.room == hall and not has_item(key)\ndo goto(hall, doorway)\nhero hero\n"
        "use key on cat\nexpect has_item(key, cat) and not has_item(key) and hall.visited_times == 2"));
    game["game/game.json"] = edited(game["game/game.json"], "\"player\"", "\"shared_inventory\": true, \"player\"");
    EXPECT_TRUE(plays(game, "hero cat\nexpect has_item(key)"));
}

FilesInMemory with_dialogs() {
    return small_game(
        {{"game/dialogs/outer.script",
          "option ask \"Ask\" once:\n  start_dialog(inner)\n  append(log, \"back\")\n"
          "option gift \"Gift\" once:\n  n += 1\n  cat \"Thanks.\"\n  n += 10\n"
          "option leave \"Leave\" silent if not flag:\n  stop_dialog()\n"},
         {"game/dialogs/inner.script", "option yes \"Yes\" silent:\n  stop_dialog()\n"},
         {"game/rooms/hall.script",
          "on click lamp:\n  start_dialog(outer)\n  append(log, \"done\")\n"
          "on look lamp:\n  n = choose(\"A\", \"B\")\n  word = prompt(\"Name?\")\n  player \"[b]Hi[/b], {word}\"\n"}});
}

TEST(Dialogs, NestAndReturnControlByASilentBranch) {
    EXPECT_TRUE(plays(
        with_dialogs(),
        "click lamp\nchoose ask\nexpect choices() == [\"yes\"]\nchoose yes\nexpect choices() == [\"gift\", \"leave\"]\n"
        "choose leave\nexpect log == [\"back\", \"done\"]\nclick door"));
}

TEST(Dialogs, AMenuWithNoOptionsLeftEnds) {
    EXPECT_TRUE(plays(with_dialogs(),
                      "do flag = true\ndo outer.ask.retired = true\nclick lamp\nchoose gift\nexpect log == [\"done\"] "
                      "and choices() == []"));
}

TEST(Dialogs, ASaveJustAfterChoosingResumesWithTheAnswerOnce) {
    for (const char* wait : {"tick 0", "tick 1", "tick 100"}) {
        EXPECT_TRUE(plays(
            with_dialogs(),
            fmt::format("click lamp\nstart choose gift\n{}\nsave 1\nrelaunch\nload 1\nfinish\nexpect said \"Thanks.\"\n"
                        "expect n == 11 and outer.gift.used_times == 1",
                        wait)));
    }
}

TEST(Dialogs, OneOffChoicesAndTypedTextThatStaysText) {
    EXPECT_TRUE(
        plays(with_dialogs(), "look lamp\nchoose 1\nanswer \"[i]\\{n}\"\nexpect n == 1\nexpect said \"Hi, [i]\\{n}\""));
}

TEST(Rooms, GotoRunsExitThenEnterThenGoesOn) {
    const auto game = small_game(
        {{"game/rooms/hall.script",
          "on exit:\n  append(log, room.id)\non click door:\n  goto(yard, gate)\n  append(log, \"after\")\n"},
         {"game/rooms/yard.script",
          "on enter:\n  append(log, player.position)\n  wait(1)\n  append(log, visited_times)\n"}});
    EXPECT_TRUE(
        plays(game, "click door\nexpect log == [\"hall\", [50, 250], 1, \"after\"] and hero.previous_room == hall"));
}

TEST(Rooms, ACharacterTakenOutStaysOut) {
    EXPECT_THAT(failure_of(small_game(),
                           "do goto(yard)\ndo place(cat, none)\ndo goto(hall)\nsave 1\nrelaunch\nload 1\ndo "
                           "goto(yard)\nexpect cat.room == none\nclick cat"),
                HasSubstr("9:1: error: 'cat' is not in this room"));
}

TEST(Rooms, AFollowerThatComesHomeExistsOnceAndStillFollows) {
    PlayRunner runner(content_of(small_game()), {});
    runner.run(Source("p",
                      "do goto(yard, gate)\ndo cat.follow = hero\ndo goto(hall, doorway)\nexpect cat.room == hall\ndo "
                      "goto(yard, gate)\n"
                      "walk 600 100\ntick 60\nexpect distance(cat.position, hero.position) < 71"));
    EXPECT_TRUE(passes(runner.result));
    EXPECT_EQ(runner.session().state().present.size(), 2U);
}

TEST(Rooms, ResetReturnsChildrenToTheirDefaults) {
    EXPECT_TRUE(
        plays(small_game(),
              "do hall.lamp.visible = false\ndo place(cat, hall, doorway)\ndo n = 4\ndo reset(hall)\ndo reset(cat)\n"
              "expect hall.lamp.visible and cat.room == yard and cat.position == [400, 300] and n == 4"));
}

TEST(Rooms, EveryTickOfATransitionCanBeSavedLoadedAndSkipped) {
    FilesInMemory game =
        small_game({{"game/rooms/hall.script",
                     "on click lamp:\n  cutscene:\n    goto(yard, gate)\n    pan([9, 9], 0.2)\n    n += 1\n"}});
    game["game/game.json"] = edited(game["game/game.json"], "\"player\"", "\"transition\": \"iris\", \"player\"");
    const auto content = content_of(game);
    EXPECT_TRUE(
        passes(run_play(content, "start click lamp\ntick 9\nexpect game.curtain == 0.5 and room == hall\nfinish")));
    for (int tick = 0; tick < 40; ++tick) {
        const std::string play = fmt::format(
            "start click lamp\ntick {}\nsave 1\nload 1\nskip\ntick 30\nexpect n == 1 and yard.visited_times == 1 and "
            "game.curtain == 0",
            tick);
        EXPECT_TRUE(passes(run_play(content, play, std::make_shared<MemoryDisk>(), {})));
    }
}

TEST(Cutscenes, ASkipShowsNothingAndEndsWithItsOwnScene) {
    const auto game = small_game(
        {{"game/rooms/hall.script",
          "on click lamp:\n  cutscene:\n    player \"One.\"\n    play_sound(\"bang.ogg\")\n    player \"Two.\"\n"
          "  cutscene:\n    player \"Three.\"\n    n = 1\n"}});
    PlayRunner runner(content_of(game), {});
    runner.run(Source("p", "start click lamp\ntick 5"));
    runner.session().skip();
    const SessionEvents report = runner.session().take_events();
    ASSERT_EQ(report.said.size(), 1U);
    EXPECT_EQ(report.said[0].text(), "Three.");
    EXPECT_TRUE(report.sounds.empty());
    EXPECT_TRUE(in_cutscene(runner.session().world()));
}

TEST(Endings, StopEverything) {
    const auto game = small_game({{"game/rooms/hall.script", "on click lamp:\n  game_over(\"burnt\")\n  n = 1\n"}});
    EXPECT_THAT(failure_of(game, "click lamp\nexpect ending() == \"burnt\" and n == 0\nclick door"),
                HasSubstr("3:1: error: the game has ended"));
    EXPECT_TRUE(plays(game, "click lamp\nundo\nexpect ending() == \"\""));
}

TEST(Dialogs, AnOptionsConditionCannotEndTheGame) {
    const auto game =
        small_game({{"game/game.script", "func doom():\n  if flag:\n    end_game(\"x\")\n  return true\n"},
                    {"game/dialogs/chat.script", "option a \"A\" if doom():\n  pass\n"}});
    const auto refused = HasSubstr("chat.script:1:1: error: an option's condition or text cannot end the game");
    EXPECT_THAT(failure_of(game, "do flag = true\ndo start_dialog(chat)"), refused);

    Session session(content_of(game), {});
    session.new_game();
    session.send(input::Run{compile_statement(session.content(), std::make_shared<Source>("p", "start_dialog(chat)"))});
    ASSERT_EQ(menu(session.world(), session.context()).size(), 1U);
    State doomed = session.state();
    const Key flag = session.content().custom_key("flag");
    doomed.store.exchange(session.content()[ObjectId::globals].page_of(flag), flag, true);
    EXPECT_THAT(menu({session.content(), doomed}, session.context()), IsEmpty());
}

}  // namespace
}  // namespace dogear

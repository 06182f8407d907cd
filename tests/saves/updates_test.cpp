// Saves that outlive the game's edits.
#include "saves/updates.hpp"

namespace dogear {
namespace {

TEST_F(Updates, WhatPlayNeverAssignedFollowsTheFiles) {
    play("do n = 0\ndo mood.joy = 5\ndo hall.lamp.visible = false\ndo add_item(coin, 2)\nsave 1");
    edit(settings, R"("n": 0, "word": "")", R"("added": 7, "word": "new", "n": 3)");
    edit(settings, R"("fear": 2)", R"("fear": 9, "hope": 4)");
    edit(hall, R"("props": {)", R"("props": {"aaa": {}, )");
    game["game/characters/hero.json"] = R"({"inventory": ["key"]})";
    game["game/rooms/attic.json"] = "{}";
    EXPECT_EQ(play("load 1\nexpect [added, word, n] == [7, \"new\", 0] and mood == {joy: 5, fear: 9, hope: 4}\n"
                   "expect hall.aaa.visible and not hall.lamp.visible and hero.inventory == [key, coin]"),
              "");
}

TEST_F(Updates, ASaveStaysInItsRoomWhenTheStartMoves) {
    play("walk 99 300\nsave 1");
    edit(settings, R"("player")", R"("start_room": "yard", "player")");
    EXPECT_EQ(play("expect room == yard\nload 1\nexpect room == hall and hero.position == [99, 300]"), "");
}

TEST_F(Updates, RemovedAndRetypedThingsAreReportedAndCarried) {
    play("do n = 4\ndo flag = true\ndo mood.joy = 5\ndo mood.fear = 6\nsave 1");
    const FilesInMemory original = game;
    edit(settings, R"("n": 0, "word": "", "flag": false)", R"("n": "text")");
    edit(settings, R"("joy": 1, "fear": 2)", R"("joy": "high")");
    const std::string notes = play("load 1\nexpect n == \"text\" and mood == {joy: \"high\"}\nsave 2\nload 2\nsave 3");
    for (const char* path : {"globals.n ", "globals.flag ", "globals.mood.joy ", "globals.mood.fear "})
        EXPECT_THAT(notes, HasSubstr(path));
    game = original;
    EXPECT_EQ(play("load 3\nexpect n == 4 and flag and mood == {joy: 5, fear: 6}"), "");
}

TEST_F(Updates, AModCanBeSwitchedOffAndOnAgain) {
    const FilesInMemory mod{{"game/rooms/attic.json", R"({"state": {"dust": 0}})"}, {"game/items/hat.json", "{}"}};
    play(
        "do goto(attic)\ndo place(cat, attic)\ndo attic.dust = 3\ndo add_item(hat)\ndo add_item(key)\ndo log = [hat, "
        "key]\ndo who = hat\nsave 1",
        {mod});
    EXPECT_THAT(play("load 1\nexpect room == hall and hero.position == [60, 300] and cat.room == yard\n"
                     "expect hero.inventory == [key] and log == [key] and who == none\ndo append(log, 1)\nsave 2"),
                HasSubstr("rooms.attic.dust"));
    EXPECT_EQ(
        play(
            "load 2\nexpect attic.dust == 3 and has_item(hat) and log == [hat, key, 1] and who == hat and room == hall",
            {mod}),
        "");
}

TEST_F(Updates, CarriedDataIsDroppedByWhatWouldHaveClearedIt) {
    const FilesInMemory mod{{hall, R"({"props": {"vase": {}}})"}};
    play("do hall.vase.visible = false\ndo log = [hall.vase]\nsave 1", {mod});
    play("load 1\ndo reset(hall)\ndo log = []\nsave 2\nundo\nundo\nsave 3");
    play("load 2\nexpect hall.vase.visible and log == []\nload 3\nexpect not hall.vase.visible and len(log) == 1",
         {mod});
}

TEST_F(Updates, ListEntriesComeBackInPlaceInWhateverOrderModsReturn) {
    std::vector<FilesInMemory> all;
    for (const char* item : {"a", "b", "c"}) all.push_back({{fmt::format("game/items/{}.json", item), "{}"}});
    const std::vector<std::string> names{"a", "b", "c", "key"};
    Rng dice{9};
    for (int round = 0; round < 20; ++round) {
        std::vector<std::size_t> list(8);
        for (std::size_t& entry : list) entry = dice.next() % names.size();
        const auto written = [&](std::uint64_t mods_on) {
            std::string text;
            for (const std::size_t entry : list) {
                if (((mods_on | 8U) >> entry) % 2 == 1) text += (text.empty() ? "" : ", ") + names[entry];
            }
            return "[" + text + "]";
        };
        play("do log = " + written(7) + "\nsave 1", all);
        for (const std::uint64_t mods_on : {dice.next() % 8, dice.next() % 8, dice.next() % 8, std::uint64_t{7}}) {
            std::vector<FilesInMemory> mods;
            for (std::size_t i = 0; i < all.size(); ++i) {
                if ((mods_on >> i) % 2 == 1) mods.push_back(all[i]);
            }
            play("load 1\nexpect log == " + written(mods_on) + "\nsave 1", mods);
        }
    }
}

TEST_F(Updates, AModsBackgroundScriptsGoOnWhenItIsBack) {
    const FilesInMemory mod{
        {"game/items/hat.json", "{}"},
        {"game/game.script", "func count():\n  let k = 0\n  while true:\n    wait(1)\n    k += 1\n    n = k\n"},
        {script, "func drip():\n  wait(3)\n  flag = true\non click lamp:\n  spawn drip()\n"}};
    game["game/game.script"] = "func keep(thing):\n  wait(3)\n  who = thing\n";
    play("do spawn count()\ndo spawn keep(hat)\nclick lamp\ntick 130\nexpect n == 2\nsave 1", {mod});
    EXPECT_THAT(play("load 1\ntick 600\nexpect n == 2\nsave 2\nload 2\nsave 2\ndo goto(yard)\nsave 3\ndo "
                     "end_game(\"x\")\nsave 4"),
                HasSubstr("'func count' is no longer in this game"));
    EXPECT_EQ(play("load 2\ntick 1\nexpect n == 3 and flag and who == hat\n"
                   "load 3\ntick 1\nexpect n == 3 and not flag\nload 4\ntick 99\nexpect n == 2",
                   {mod}),
              "");
}

TEST_F(Updates, AModsVisitStateLastsOnlyAsLongAsTheVisit) {
    const FilesInMemory mod{{hall, R"({"visit_state": {"knocks": 0}, "state": {"dust": 0}})"}};
    play("do hall.knocks = 3\ndo hall.dust = 4\nsave 1", {mod});
    play("load 1\nsave 2\ndo goto(yard)\ndo goto(hall)\nsave 3\nload 3\nsave 3");
    EXPECT_EQ(
        play("load 2\nexpect [hall.knocks, hall.dust] == [3, 4]\nload 3\nexpect [hall.knocks, hall.dust] == [0, 4]",
             {mod}),
        "");
}

TEST_F(Updates, ACheckpointCarriesItsOwnData) {
    const FilesInMemory mod{{hall, R"({"props": {"vase": {}}})"}};
    game[script] = "on click lamp:\n  reset(hall)\n  wait(1)\non click door nowalk:\n  log = [who]\n  wait(1)\n";
    play("do hall.vase.visible = false\ndo who = hall.vase\nsave 1\nstart click door\ntick 9\nsave 2", {mod});
    play("load 1\nstart click lamp\ntick 9\nsave 1\nload 1\nundo\nsave 1\nload 2\nundo\nsave 2");
    play("load 1\nexpect not hall.vase.visible\nload 2\nexpect log == []", {mod});
}

TEST_F(Updates, ARecordsFieldsCanBeRenamed) {
    edit(settings, R"("fear": 2)", R"("fear": 2, "deep": {"x": 0})");
    edit(settings, R"("wins": 0)", R"("won": {"hats": ["cap", "fez"]})");
    game[script] = "on click lamp:\n  mood.joy = 8\n  wait(1)\n";
    play("do mood.joy = 5\ndo mood.deep.x = 6\ndo remove(profile.won.hats, \"cap\")\nstart click lamp\ntick 9\nsave 1");
    edit(script, "mood.joy", "feeling.glee");
    edit(settings, R"("mood": {"joy": 1, "fear": 2, "deep": {"x": 0})",
         R"("feeling": {"glee": 1, "joy": 0, "far": {"y": 0})");
    edit(settings, "hats", "caps");
    edit(settings, R"("player")",
         R"("renamed": {"globals.mood": "globals.feeling", "globals.mood.joy": "globals.feeling.glee",
        "globals.feeling.deep": "globals.feeling.far", "globals.feeling.far.x": "globals.feeling.far.y",
        "profile.won.hats": "profile.won.caps"}, "player")");
    EXPECT_THAT(play("load 1\nexpect feeling == {glee: 5, joy: 0, far: {y: 6}} and profile.won == {caps: [\"fez\"]}\n"
                     "do feeling.joy = 7\nsave 2\nload 2\nexpect feeling.glee == 5 and feeling.joy == 7"),
                Not(HasSubstr("not used")));
}

TEST_F(Updates, ACharacterThatHasMovedKeepsItsRoomToo) {
    play("do walk(cat, [9, 9])\nsave 1");
    const FilesInMemory mod{{hall, R"({"characters": {"cat": {"position": [7, 207]}}})"}};
    play("expect cat.room == hall\nload 1\nexpect cat.room == yard and cat.position == [9, 9]", {mod});
}

TEST_F(Updates, AWalkMeetsTheEditedGroundAndTarget) {
    game[script] = "on click door:\n  n += 1\n";
    play("start click door\ntick 9\nsave 1");
    edit(hall, R"("walk_to_point": [600, 300])", R"("walk_to_point": [500, 250])");
    play("load 1\nfinish\nexpect n == 1 and hero.position == [500, 250]");
    edit(hall, R"("floor": {)", R"("floor": {"holes": [[[200, 0], [210, 0], [210, 400], [200, 400]]], )");
    play("load 1\nfinish\nexpect n == 0 and hero.position[0] <= 200");
}

TEST_F(Updates, ARecordHeldByARunningScriptGainsNewFields) {
    game[script] = "on click lamp:\n  let feeling = mood\n  wait(1)\n  feeling.joy += 1\n  mood = feeling\n";
    play("start click lamp\ntick 9\nsave 1");
    edit(settings, R"("fear": 2)", R"("fear": 2, "hope": 3)");
    play("load 1\nfinish\nexpect mood == {joy: 2, fear: 2, hope: 3}");
}

TEST_F(Updates, ABranchsOnlyLineCanGiveWayToPass) {
    game[script] = "on click lamp:\n  if true:\n    player \"Hm.\"\n  n += 1\n";
    play("start click lamp\ntick 9\nsave 1");
    edit(script, "player \"Hm.\"", "pass");
    EXPECT_EQ(play("load 1\nfinish\nexpect n == 1"), "");
}

TEST_F(Updates, AProfilesListsGainEntriesWhereverTheyAreAdded) {
    edit(settings, R"("wins": 0)", R"("levels": [1, 2], "feats": [{"id": "a", "got": false}])");
    play("do append(profile.levels, 7)\ndo profile.feats[0].got = true");
    edit(settings, R"([1, 2], "feats": [{"id": "a", "got": false}])",
         R"([9, 1, 2], "feats": [{"id": "b"}, {"id": "a", "got": false, "x": 1}])");
    play(R"(expect profile.levels == [1, 2, 7, 9] and profile.feats == [{id: "a", got: true}, {id: "b"}])");
}

TEST_F(Updates, RenamesApplyOnceAndFollowEachOther) {
    game["game/rooms/yard.script"] = "on enter:\n  player \"Hello.\"\n  word = \"in\"\n";
    play(
        "do n = 4\ndo hall.lamp.visible = false\ndo who = hall.lamp\nstart do goto(yard)\ntick 1\nundo\ndo "
        "hall.door.clickable = false\nsave 1");
    edit(settings, R"("n": 0)", R"("count": 0, "n": 100)");
    edit(
        settings, R"("player")",
        R"("renamed": {"globals.n": "globals.count", "rooms.hall": "rooms.lobby", "rooms.lobby.props.lamp": "rooms.lobby.props.light"}, "player")");
    game["game/rooms/lobby.json"] = edited(game[hall], "lamp", "light");
    game.erase(hall);
    EXPECT_EQ(play("load 1\nexpect count == 4 and n == 100 and who == lobby.light and not lobby.light.visible and not "
                   "lobby.door.clickable\n"
                   "do n = 5\nsave 2\nload 2\nexpect count == 4 and n == 5"),
              "");
}

TEST_F(Updates, AScriptResumesInARenamedRoom) {
    game[script] = "on click lamp:\n  wait(1)\n  n += 1\n";
    play("start click lamp\ntick 9\nsave 1");
    edit(settings, R"("player")", R"("renamed": {"rooms.hall": "rooms.lobby"}, "player")");
    game["game/rooms/lobby.json"] = game.extract(hall).mapped();
    game["game/rooms/lobby.script"] = game.extract(script).mapped();
    EXPECT_EQ(play("load 1\nfinish\nexpect n == 1"), "");
}

TEST_F(Updates, TheLineBeingSpokenShowsInItsNewWording) {
    game[script] =
        "func take():\n  n += 1\n  return n\non click lamp:\n  player \"Teh {take()} lamp.\"\n  flag = true\n";
    play("start click lamp\ntick 9\nsave 1");
    edit(script, "player \"Teh {take()} lamp.\"", "cat \"Hm.\"\n  cat \"The {take()} {target.id}.\"");
    EXPECT_EQ(play("load 1\nexpect said \"The 1 lamp.\"\nfinish\nexpect n == 1 and flag"), "");
}

TEST_F(Updates, ALineWhoseNewBlankFailsKeepsItsOldWords) {
    game[script] = "on click lamp:\n  player \"Hm.\"\n  flag = true\n";
    play("start click lamp\ntick 9\nsave 1");
    edit(script, "Hm.", "Hm. {log[0]}");
    EXPECT_THAT(play("load 1\nexpect said \"Hm.\"\nfinish\nexpect flag"),
                testing::AllOf(HasSubstr("hall.script:2:3: warning: the line being spoken keeps its old words"),
                               HasSubstr("index 0 is outside this list")));
}

TEST_F(Updates, TheCheckpointsLinesAndWalksMeetTheEditsToo) {
    game[script] = "func mutter():\n  cat \"Teh end.\"\non click lamp:\n  wait(1)\n";
    play(
        "do place(cat, hall, doorway)\ndo spawn walk(cat, [0, 300])\ndo spawn hall.mutter()\nstart click lamp\ntick "
        "9\nsave 1");
    edit(script, "Teh", "The");
    edit(hall, R"("floor": {)", R"("floor": {"holes": [[[200, 0], [210, 0], [210, 400], [200, 400]]], )");
    Session session(content_of(game), {.disk = disk});
    ASSERT_TRUE(session.load("1") && session.undo());
    EXPECT_EQ(lines_on_screen(session.world()).at(0).text(), "The end.");
    EXPECT_EQ(session.state().walks.at(0).path.back(), (Point{210, 300}));
}

TEST_F(Updates, ChangedLogicReturnsToTheCheckpointAndBackgroundScriptsGoOn) {
    game[script] =
        "func drip(by):\n  append(log, by)\n  wait(9)\non click door:\n  n += 1\n  add_item(key)\n  wait(1)\n  n += "
        "10\n";
    play("do spawn hall.drip(7)\nstart click door\ntick 200\nexpect n == 1\nsave 1");
    edit(script, "n += 10", "n += 20");
    edit(script, "wait(9)", "wait(8)");
    EXPECT_THAT(play("load 1\nexpect n == 0 and not has_item(key) and hero.position == [60, 300]\nclick door\nexpect n "
                     "== 21 and log == [7]"),
                HasSubstr("checkpoint"));
}

TEST_F(Updates, AChangedOpeningSceneIsPlayedFromItsStart) {
    game[script] = "on enter:\n  n += 1\n  wait(1)\n  n += 10\n";
    play("start new_game\ntick 9\nsave 1");
    edit(script, "n += 10", "n += 20");
    EXPECT_THAT(play("load 1\nfinish\nexpect n == 21 and hall.visited_times == 1"), HasSubstr("checkpoint"));
}

TEST_F(Updates, AMenuShowsEditedOptions) {
    const std::string chat = "game/dialogs/chat.script";
    game[chat] = "option a \"A\":\n  n = 1\noption b \"B\":\n  n = 2\n";
    play("do start_dialog(chat)\nsave 1");
    game[chat] = "option c \"C\":\n  n = 3\noption a \"A\":\n  n = 4\n";
    EXPECT_EQ(play("load 1\nexpect choices() == [\"c\", \"a\"]\nchoose a\nexpect n == 4"), "");
}

TEST_F(Updates, AnOldProfileGainsNewDefaultsAndKeepsWhatItHad) {
    edit(settings, R"("wins": 0)",
         R"("wins": 0, "gone": 0, "hats": ["cap", "fez"], "best": [0, 0], "seen": {"a": false})");
    play(
        "do profile.gone = 2\ndo remove(profile.hats, \"fez\")\ndo append(profile.hats, \"won\")\ndo profile.best[0] = "
        "5\ndo profile.seen.a = true");
    const FilesInMemory original = game;
    edit(settings, R"("gone": 0, "hats": ["cap", "fez"], "best": [0, 0], "seen": {"a": false})",
         R"("fresh": 3, "hats": ["top", "cap", "fez", "won"], "best": [0, 0, 0], "seen": {"a": false, "b": false})");
    play(
        "do profile.wins = 1\nrelaunch\nexpect profile.hats == [\"cap\", \"won\", \"top\"] and profile.best == [5, 0, "
        "0]\n"
        "expect profile.fresh == 3 and profile.seen == {a: true, b: false}");
    game = original;
    play("expect profile.gone == 2 and profile.wins == 1");
}

}  // namespace
}  // namespace dogear

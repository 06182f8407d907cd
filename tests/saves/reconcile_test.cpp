// A load gives a state that play under today's files could have given, and reports what it changed.
#include "saves/updates.hpp"
#include "session/notices.hpp"

namespace dogear {
namespace {

using Reconcile = Updates;

constexpr const char* two_shores = R"({"walkable_areas": {
    "floor": {"polygon": [[0, 200], [300, 200], [300, 360], [0, 360]]},
    "far": {"polygon": [[500, 200], [640, 200], [640, 360], [500, 360]]}}})";
constexpr const char* pool_moved_left = R"({"walkable_areas": {
    "floor": {"polygon": [[0, 200], [150, 200], [150, 360], [0, 360]]},
    "far": {"polygon": [[320, 200], [640, 200], [640, 360], [320, 360]]}}})";

TEST_F(Reconcile, AnAssetThatIsGoneGivesWayToTheDefaultAndComesBack) {
    const FilesInMemory mod{{"assets/hat.png", ""}, {"assets/step.ogg", ""}, {"game/items/hat.json", "{}"}};
    play("do hero.picture = \"hat.png\"\ndo hero.footsteps = [\"step.ogg\"]\nsave 1", {mod});
    const std::string notes = play(
        "load 1\nexpect hero.picture == \"\" and hero.footsteps == []\nsave 2\nload 2\nexpect hero.picture == \"\"\n"
        "save 2\ndo hero.picture = \"\"\nsave 3",
        {}, {});
    EXPECT_THAT(notes, HasSubstr("characters.hero.@picture names assets/hat.png"));
    EXPECT_THAT(notes, HasSubstr("characters.hero.@footsteps names assets/step.ogg"));
    EXPECT_EQ(play("load 2\nexpect hero.picture == \"hat.png\" and hero.footsteps == [\"step.ogg\"]\n"
                   "load 3\nexpect hero.picture == \"\"",
                   {mod}),
              "");
}

TEST_F(Reconcile, ARoomsOwnSoundFollowsTheFilesButAScriptsGoesOn) {
    for (const char* name : {"old", "new", "chase"}) game[fmt::format("assets/{}.ogg", name)] = "";
    patch(hall, R"({"music": "old.ogg", "ambience": "old.ogg"})");
    play("save 1\ndo play_music(\"chase.ogg\")\ndo stop_ambience()\nsave 2");
    patch(hall, R"({"music": "new.ogg", "ambience": "new.ogg"})");
    const std::string both_new = R"(expect [game.playing_music, game.playing_ambience] == ["new.ogg", "new.ogg"])";
    EXPECT_EQ(play("load 1\n" + both_new +
                   "\nload 2\nexpect [game.playing_music, game.playing_ambience] == [\"chase.ogg\", \"\"]"),
              "");
    make_save_early();
    game.erase("assets/old.ogg");
    EXPECT_THAT(play("load 1\n" + both_new), HasSubstr("game.@playing_music names assets/old.ogg"));
}

TEST_F(Reconcile, AnAnimationThatItsSheetHasLostIsReported) {
    game["assets/lamp.png"] = "";
    game["assets/lamp.json"] = R"({"image": "lamp.png", "frame_size": [9, 9], "animations": {"lit": {"frames": [0]}}})";
    patch(hall, R"({"props": {"lamp": {"picture": "lamp.json"}}})");
    play("do hall.lamp.animation = \"lit\"\nsave 1");
    game[script] = "# edited\n";
    EXPECT_EQ(play("load 1"), "");
    edit("assets/lamp.json", "lit", "glowing");
    EXPECT_THAT(play("load 1"), HasSubstr("rooms.hall.props.lamp.@animation is 'lit'"));
}

TEST_F(Reconcile, SharingAnInventoryOrNoLongerSharingItLosesNothing) {
    patch("game/characters/cat.json", R"({"playable": true})");
    play("do add_item(key)\ndo add_item(coin, 2)\ndo add_item(coin, 3, cat)\nsave 1");
    patch(settings, R"({"shared_inventory": true})");
    const std::string all_held = "expect hero.inventory == [key, coin] and item_count(coin) == 5";
    EXPECT_THAT(play("load 1\n" + all_held + "\nsave 2"),
                HasSubstr("items.coin.@stacks: 3 moved from characters.cat to the shared inventory"));
    EXPECT_EQ(play("load 2\n" + all_held), "");
    patch(settings, R"({"shared_inventory": false})");
    EXPECT_THAT(play("load 2\nexpect cat.inventory == []\n" + all_held), HasSubstr("items.key.@stacks"));
    make_save_early();
    patch(settings, R"({"shared_inventory": true})");
    play("load 1\n" + all_held);
}

TEST_F(Reconcile, AStartingItemThatNeverChangedHandsIsNotLost) {
    const std::string cat = "game/characters/cat.json";
    patch(cat, R"({"playable": true, "inventory": ["key"]})");
    patch(settings, R"({"shared_inventory": true})");
    play("expect has_item(key)\nsave 1");
    const FilesInMemory original = game;
    for (const auto& [file, change] : {std::pair{settings, R"({"shared_inventory": false})"},
                                       {cat, R"({"playable": false})"},
                                       {cat, R"({"inventory": []})"}}) {
        game = original;
        patch(file, change);
        patch(hall, R"({"props": {"spare": {"item": "key"}}})");
        EXPECT_THAT(play("load 1\nexpect item_count(key) == 1 and not hall.spare.visible"),
                    HasSubstr("items.key.@stacks"))
            << change;
    }
}

TEST_F(Reconcile, ANewCharacterGetsItsStartingItemsOnce) {
    const FilesInMemory mod{{"game/characters/bob.json", R"({"inventory": ["coin", "coin"]})"}};
    play("do add_item(coin)\nsave 1");
    const std::string steps = "load 1\nexpect item_count(coin) == 1 and item_count(coin, bob) == 2\nsave 1";
    EXPECT_THAT(play(steps, {mod}), HasSubstr("characters.bob now has 2"));
    play("load 1\nsave 1");
    EXPECT_EQ(play(steps, {mod}), "");
}

TEST_F(Reconcile, ABackgroundScriptWithNewEffectsAheadIsReported) {
    game[script] = "func later():\n  wait(1)\n  pay()\nfunc pay():\n  n += 1\n";
    play("do spawn hall.later()\nsave 1");
    edit(script, "n += 1", "n += 1\n  add_item(coin)");
    EXPECT_THAT(play("load 1"), HasSubstr("running.background[0] goes on"));
}

TEST_F(Reconcile, AHeroWhoIsGoneOrNoLongerPlayableHandsOverButAnExtraDoesNot) {
    const FilesInMemory mod{{"game/characters/cat.json", R"({"playable": true})"},
                            {"game/characters/dog.json", R"({"playable": true})"},
                            {"game/characters/rat.json", "{}"}};
    play("do add_item(key, 1, cat)\ndo add_item(coin, 2, dog)\ndo add_item(coin, 4, rat)\nsave 1", {mod});
    EXPECT_THAT(play("load 1\nexpect has_item(key) and item_count(coin) == 2 and cat.inventory == []\nsave 2"),
                HasSubstr("2 moved from characters.dog to characters.hero"));
    EXPECT_EQ(
        play("load 2\nexpect [item_count(coin), item_count(coin, dog), item_count(coin, rat)] == [2, 0, 4]", {mod}),
        "");
}

TEST_F(Reconcile, ANewPlayerTakesOverUnlessTheOldOneIsStillPlayable) {
    play("do add_item(key)\nwalk 99 300\nsave 1");
    patch(settings, R"({"player": "cat"})");
    EXPECT_THAT(play("load 1\nexpect player == cat and room == hall and cat.position == [99, 300] and has_item(key)"),
                HasSubstr("game.@player is now characters.cat"));
    patch("game/characters/hero.json", R"({"playable": true})");
    EXPECT_THAT(play("load 1\nexpect player == hero and room == hall and has_item(key)"), HasSubstr("game.@player"));
}

TEST_F(Reconcile, ASmallerInventoryKeepsWhatItHolds) {
    play("do add_item(key)\ndo add_item(coin, 5)\nsave 1");
    patch(settings, R"({"inventory_slots": 1})");
    EXPECT_THAT(play("load 1\nexpect hero.inventory == [key, coin]"),
                HasSubstr("characters.hero.inventory holds 2 items, though inventory_slots is 1"));
}

TEST_F(Reconcile, APropForAnItemAlreadyFoundIsHidden) {
    patch(hall, R"({"props": {"lamp": {"item": "key"}}})");
    play("do add_item(key)\ndo remove_item(key)\nsave 1\ndo reset(hall.lamp)\nsave 2");
    patch(hall, R"({"props": {"spare": {"item": "key"}}})");
    EXPECT_THAT(play("load 1\nexpect not hall.spare.visible\nload 2\nexpect hall.lamp.visible"),
                HasSubstr("rooms.hall.props.spare.visible is now false"));
    make_save_early();
    play("load 1\nexpect not hall.spare.visible");
}

TEST_F(Reconcile, AStartingItemThatBecomesAPropIsNeitherLostNorDoubled) {
    patch("game/characters/hero.json", R"({"inventory": ["key", "coin"]})");
    play("do remove_item(key)\nsave 1");
    game["game/characters/hero.json"] = "{}";
    patch(hall, R"({"props": {"a": {"item": "key"}, "b": {"item": "coin"}}})");
    play("load 1\nexpect hero.inventory == [coin] and not hall.a.visible and not hall.b.visible");
}

TEST_F(Reconcile, APropThatNowStandsForAnotherItemComesBack) {
    patch(hall, R"({"props": {"lamp": {"item": "key"}}})");
    play("do add_item(key)\nsave 1");
    patch(hall, R"({"props": {"lamp": {"item": "coin"}}})");
    EXPECT_THAT(play("load 1\nexpect hall.lamp.visible"), HasSubstr("rooms.hall.props.lamp.visible is true again"));
}

TEST_F(Reconcile, AHeroIsNotStrandedByNewGround) {
    patch(hall, two_shores);
    play("walk 290 300\nsave 1");
    patch(hall, pool_moved_left);
    const std::string steps =
        "load 1\nexpect hero.position == [150, 300]\nwalk 9 300\nexpect hero.position == [9, 300]";
    EXPECT_THAT(play(steps), HasSubstr("characters.hero.position moved from"));
    make_save_early();
    play(steps);
}

TEST_F(Reconcile, TheWayInIsTheMarkerThatThePreviousRoomGoesTo) {
    game["game/rooms/yard.script"] = "func leave():\n  goto(hall, doorway)\n";
    play("do goto(yard)\ndo yard.leave()\nwalk 100 300\nsave 1");
    patch(hall, two_shores);
    play("load 1\nexpect hero.position == [500, 300]");
}

TEST_F(Reconcile, AHeroWhomAScriptPutOnAnIslandOrOffTheGroundStaysThere) {
    patch(hall, two_shores);
    play("do hero.position = [550, 300]\nsave 1\ndo hero.position = [100, 50]\nsave 2");
    patch(hall, R"({"walkable_areas": {"floor": {"polygon": [[0, 200], [250, 200], [250, 360], [0, 360]]}}})");
    EXPECT_EQ(play("load 1\nexpect hero.position == [550, 300]\nload 2\nexpect hero.position == [100, 50]"), "");
}

TEST_F(Reconcile, ATimerWhoseHandlerIsGoneIsCarriedUntilItIsStopped) {
    const FilesInMemory mod{{"game/game.script", "on timeout boat:\n  n += 1\n"}};
    play("do start_timer(\"boat\", 2)\ndo start_timer(\"clock\", 2)\nsave 1", {mod});
    const std::string notes =
        play("load 1\nexpect timer_left(\"boat\") == 2\nsave 2\ntick 200\nsave 3\ndo stop_timer(\"boat\")\nsave 4");
    EXPECT_THAT(notes, HasSubstr("'on timeout boat' is no longer in this game"));
    EXPECT_THAT(notes, Not(HasSubstr("clock")));
    EXPECT_EQ(play("load 2\ntick 9\nexpect n == 0\ntick 200\nexpect n == 1\nload 3\ntick 200\nexpect n == 1\n"
                   "load 4\ntick 200\nexpect n == 0",
                   {mod}),
              "");
    make_save_early();
    EXPECT_THAT(play("load 1"), HasSubstr("'on timeout boat'"));
}

TEST_F(Reconcile, ABackgroundScriptGoesOnInChangedLogic) {
    game[script] = "func pension():\n  let k = 3\n  add_item(coin)\n  wait(2)\n  n += k\n";
    play("do spawn hall.pension()\ntick 9\nsave 1");
    const std::string steps = "load 1\ntick 200\nexpect item_count(coin) == 1 and n == 3";
    edit(script, "wait(2)", "wait(1)");
    EXPECT_THAT(play(steps), HasSubstr("running.background[0] goes on from the same place"));
    const FilesInMemory small_edit = game;
    edit(script, "  let k", "  wait(1)\n  let k");
    play(steps);
    game = small_edit;
    make_save_early();
    play(steps);
}

TEST_F(Reconcile, ABackgroundScriptStartsAgainOnlyIfThatRepeatsNothing) {
    game[script] = "func idle():\n  wait(2)\n  n += 1\nfunc pay():\n  add_item(coin)\n  wait(2)\n  flag = true\n";
    play("do spawn hall.idle()\ndo spawn hall.pay()\ntick 9\nsave 1");
    const FilesInMemory original = game;
    game[script] = "func idle():\n  n += 1\nfunc pay():\n  add_item(coin)\n  flag = true\n";
    const std::string notes = play("load 1\ntick 200\nexpect n == 1 and item_count(coin) == 1 and not flag\nsave 2");
    EXPECT_THAT(notes, HasSubstr("running.background[0] starts again"));
    EXPECT_THAT(notes, HasSubstr("running.background[1] is set aside"));
    game = original;
    play("load 2\ntick 9\nexpect n == 1 and item_count(coin) == 1 and flag");
}

TEST_F(Reconcile, ABackgroundScriptDoesNotGoOnWithoutALocalThatItNeeds) {
    game[script] = "func idle():\n  wait(2)\n  n += 1\n";
    play("do spawn hall.idle()\ntick 9\nsave 1");
    game[script] = "func idle():\n  let k = 5\n  wait(2)\n  n += k\n";
    EXPECT_THAT(play("load 1\ntick 200\nexpect n == 5"), HasSubstr("starts again"));
}

TEST_F(Reconcile, AnEffectThatMovesBetweenFunctionsHappensOnce) {
    const std::string scene = "on click lamp:\n  before()\n  player \"Hm.\"\n  after()\n";
    game[script] = "func before():\n  pass\nfunc after():\n  add_item(coin)\n" + scene;
    play("start click lamp\ntick 9\nsave 1\nload 1\nsave 1");
    game[script] = "func before():\n  pass\nfunc after():\n  add_item(coin, 2)\n" + scene;
    EXPECT_EQ(play("load 1\nfinish\nexpect item_count(coin) == 2"), "");
    game[script] = "func before():\n  add_item(coin)\nfunc after():\n  pass\n" + scene;
    EXPECT_THAT(play("load 1\nexpect not has_item(coin)\nclick lamp\nexpect item_count(coin) == 1"),
                HasSubstr("the logic of 'func rooms.hall.before', which this action has run, has changed"));
}

TEST_F(Reconcile, AnEffectThatMovesOutOfAHandlerOrAModsOriginalIsNoticed) {
    game[script] = "on exit:\n  n += 1\n";
    game["game/rooms/yard.script"] = "on enter:\n  wait(1)\n";
    const FilesInMemory mod{{script, "on exit:\n  original()\n"}};
    play("start do goto(yard)\ntick 9\nsave 1", {mod});
    game["game/game.script"] = "# edited\n";
    EXPECT_EQ(play("load 1\nfinish\nexpect n == 1", {mod}), "");
    game[script] = "on exit:\n  pass\n";
    EXPECT_THAT(play("load 1\nexpect n == 0 and room == hall", {mod}), HasSubstr("checkpoint"));
}

TEST_F(Reconcile, WhatAMenuShowsIsWhatIsActedOn) {
    patch(settings, R"({"globals": {"fruit": ["Apple", "Berry"]}})");
    game[script] =
        "on click lamp:\n  let k = choose(fruit[0], fruit[1], \"{random(1, 99)}\")\n  wait(1)\n  word = fruit[k]\n";
    play("click lamp\nsave 2\nstart choose 1\ntick 9\nsave 3");
    patch(settings, R"({"globals": {"n": 5}})");
    EXPECT_EQ(play("load 2\nchoose 1\nexpect word == \"Berry\"\nload 3\nfinish\nexpect word == \"Berry\""), "");
    play("load 2\nsave 1");
    patch(settings, R"({"globals": {"fruit": ["Apple", "Nut", "Berry"]}})");
    const std::string again = "\nfinish\nexpect word == \"\"\nclick lamp\nchoose 1\nexpect word == \"Nut\"";
    for (const std::string slot : {"2", "3"})
        EXPECT_THAT(play(fmt::format("load {}{}", slot, again)), HasSubstr("the data behind its menu has changed"));
    make_save_early();
    play("load 1" + again);
}

TEST_F(Reconcile, ThePlayerIsToldInOneSentence) {
    const auto told = [&] {
        Session session(content_of(game), {.disk = disk});
        EXPECT_TRUE(session.load("1"));
        const SessionEvents report = session.take_events();
        EXPECT_EQ(report.notices.size(), 1U);
        return report.notices.at(0).wording;
    };
    game[script] = "on click lamp:\n  wait(1)\n";
    play("do add_item(key)\ndo flag = true\nstart click lamp\ntick 9\nsave 1");
    patch(settings, R"({"shared_inventory": true})");
    EXPECT_EQ(told(), notice::adjusted);
    patch(settings, R"({"globals": {"flag": null}})");
    EXPECT_EQ(told(), notice::partly_used);
    edit(script, "wait(1)", "wait(2)");
    EXPECT_EQ(told(), notice::at_checkpoint);
}

TEST_F(Reconcile, NoContextCanCrashALoad) {
    patch(hall, R"({"props": {"lamp": {"item": "key"}}})");
    game[script] =
        "on timeout t:\n  n = 1\nfunc f():\n  pass\non click lamp:\n  f()\n  add_item(key)\n  choose(word)\n";
    play("walk 99 300\ndo start_timer(\"t\", 9)\nclick lamp\nsave 1");
    patch(settings, R"({"player": "cat"})");
    using nlohmann::json;
    const json save = json::parse(disk->read("save_1.json", 0, limit::save_file));
    const json flat = save.flatten();
    std::set<std::string> pointers;
    for (const auto& leaf : flat.items()) {
        if (!leaf.key().starts_with("/running/context") && !leaf.key().starts_with("/running/action")) continue;
        for (json::json_pointer at(leaf.key()); at.to_string() != "/running"; at.pop_back())
            pointers.insert(at.to_string());
    }
    ASSERT_GT(pointers.size(), 20U);
    const auto content = content_of(game);
    for (const std::string& pointer : pointers) {
        for (const json& wrong : json::parse(R"([null, true, -1, "", [], [[]], {}, "$items.key"])")) {
            json broken = save;
            broken[json::json_pointer(pointer)] = wrong;
            disk = std::make_shared<MemoryDisk>();
            disk->create("save_1.json", broken.dump());
            ASSERT_TRUE(passes(run_play(content, "load 1\ntick 9\nsave 2\nload 2", disk, {}))) << pointer << wrong;
        }
    }
}

}  // namespace
}  // namespace dogear

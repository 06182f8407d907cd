// Characters walk, follow, avoid obstacles and set off regions.
#include "support/games.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

FilesInMemory hall_with(const std::string& more, const std::string& script = "") {
    return small_game({{"game/rooms/hall.script", script},
                       {"game/rooms/hall.json", R"({"characters": {"hero": {"position": [10, 10]}}, )" + more + "}"}});
}

TEST(Walking, TheWalkerIsOnTheGroundOnEveryTickAndCanWalkBack) {
    const auto game = hall_with(
        R"("walkable_areas": {"z": {"polygon": [[0, 0], [20, 0], [200, 137], [20, 300], [20, 299.5], [199, 137], [20, 0.5], [20, 20], [0, 20]]}})");
    PlayRunner runner(content_of(game), {.on_launch = [](Session& session) {
                          session.after_each_step = [&session] {
                              const World world = session.world();
                              ASSERT_TRUE(world.area(world.content.at_path("rooms.hall.walkable_areas.z"))
                                              .contains(world.position(world.player())))
                                  << world.state.tick;
                          };
                      }});
    runner.run(
        Source("p", "walk 0 400\nexpect hero.position == [20, 300]\nwalk 10 10\nexpect hero.position == [10, 10]"));
    EXPECT_TRUE(passes(runner.result));
}

TEST(Walking, ATargetAcrossAGapIsUnreachableUntilAnAreaOpens) {
    FilesInMemory game = hall_with(R"("walkable_areas": {"near": {"polygon": [[0, 0], [50, 0], [50, 50], [0, 50]]},
        "bridge": {"enabled": false, "polygon": [[50, 0], [90, 0], [90, 9], [50, 9]]}, "far": {"polygon": [[90, 0], [150, 0], [150, 50], [90, 50]]}},
        "hotspots": {"bell": {"walk_to_point": [120, 90]}})",
                                   "on click bell:\n  n += 1\n");
    game["game/game.script"] = "on unreachable:\n  word = target.id\n";
    EXPECT_TRUE(plays(game,
                      "click bell\nexpect n == 0 and word == \"bell\" and find_path([10, 10], [120, 10]) == []\n"
                      "do hall.bridge.enabled = true\nclick bell\nexpect n == 1 and hero.position == [120, 50]"));
    EXPECT_TRUE(plays(game,
                      "do hall.bridge.enabled = true\nstart click bell\ntick 3\ndo hall.bridge.enabled = "
                      "false\nfinish\nexpect n == 0 and hero.position[0] <= 50"));
}

TEST(Walking, GoesRoundObstaclesAndStartsFromOffTheGround) {
    const auto game = hall_with(R"("walkable_areas": {"floor": {"polygon": [[0, 20], [200, 20], [200, 99], [0, 99]]}},
        "props": {"crate": {"position": [100, 0], "obstacle": [[-10, 0], [10, 0], [10, 60], [-10, 60]]}})");
    EXPECT_TRUE(plays(game,
                      "expect find_path([10, 30], [190, 30]) == [[10, 30], [90, 60], [110, 60], [190, 30]]\nwalk 190 "
                      "30\nexpect hero.position == [190, 30]\n"
                      "do hall.crate.visible = false\nexpect len(find_path([10, 30], [190, 30])) == 2"));
}

TEST(Walking, ClickingWhereTheHeroStandsGivesNoStepAndNoTurn) {
    EXPECT_TRUE(plays(small_game(),
                      "click door\ndo hero.facing = \"up\"\nclick door\nexpect hero.facing == \"up\" and hero.position "
                      "== [600, 300]"));
}

TEST(Walking, ANewClickRedirectsAndADoubleClickHurriesWithRegionsFiring) {
    const auto game = small_game(
        {{"game/rooms/hall.script",
          "on enter rug:\n  append(log, 1)\non exit rug:\n  append(log, 2)\non click door:\n  flag = true\n"}});
    EXPECT_TRUE(
        plays(game,
              "start click door\ntick 10\nwalk 20 300\nexpect not flag and hero.facing == \"left\"\n"
              "start click door\nhurry door\nexpect flag and log == [1, 2] and hall.door.times_double_clicked == 1"));
    EXPECT_TRUE(plays(game, "do hero.speed = 1000000\nclick door\nexpect flag and log == [1, 2]"));
}

TEST(Regions, AHandlerThatWaitsCancelsTheWalkAndItsClick) {
    const auto game =
        small_game({{"game/rooms/hall.script", "on enter rug:\n  player \"Soft.\"\non click door:\n  flag = true\n"}});
    EXPECT_TRUE(plays(
        game,
        "click door\nexpect said \"Soft.\"\nexpect not flag and hero.position == [300, 300]\nclick door\nexpect flag"));
}

TEST(Regions, NoStrideIsLongEnoughToPassAGuard) {
    const auto game = small_game(
        {{"game/rooms/hall.script", "on enter rug:\n  player \"Soft.\"\non exit rug:\n  append(log, \"out\")\n"}});
    for (const int speed : {200, 7000, 1'000'000}) {
        EXPECT_TRUE(plays(game, fmt::format("do hero.speed = {}\nwalk 600 300\nexpect log == []\n"
                                            "expect hero.position[0] >= 300 and hero.position[0] <= 400\n"
                                            "walk 600 300\nexpect log == [\"out\"]",
                                            speed)));
    }
}

TEST(Regions, ASaveInsideOneFiresNothingOnLoadAndExitOnce) {
    const auto game =
        small_game({{"game/rooms/hall.script", "on enter rug:\n  append(log, 1)\non exit rug:\n  append(log, 2)\n"}});
    EXPECT_TRUE(plays(
        game, "walk 350 300\nsave 1\nrelaunch\nload 1\ntick 5\nexpect log == [1]\nwalk 500 300\nexpect log == [1, 2]"));
}

TEST(Characters, WanderAndAreFoundWhereTheyWereLeft) {
    const auto game =
        small_game({{"game/rooms/yard.script",
                     "on enter:\n  if visited_first_time:\n    spawn wander(cat, [[0, 0], [900, 0]], 0.1)\n"}});
    EXPECT_TRUE(plays(
        game,
        "do goto(yard)\ndo hero.face = cat\ntick 60\ndo log = cat.position\ndo goto(hall)\ntick 300\ndo goto(yard)\n"
        "expect cat.position == log and log != [400, 300]"));
}

TEST(Time, JumpingGivesTheSameStateAsSingleTicks) {
    const auto game =
        small_game({{"game/rooms/hall.script",
                     "on enter:\n  place(cat, hall, doorway)\n  cat.follow = hero\n  spawn watch()\n  spawn move(lamp, "
                     "[0, 0], 3)\n"
                     "func watch():\n  while true:\n    wait(random(1, 40) / 60)\n    append(log, [hero.position, "
                     "cat.position, lamp.position])\n"
                     "on enter rug:\n  append(log, hero.position)\non exit rug:\n  append(log, cat.facing)\n"}});
    const auto content = content_of(game);
    Rng dice{6};
    std::string play;
    for (int i = 0; i < 40; ++i)
        play += fmt::format("start walk {} {}\ntick {}\n", dice.roll(0, 640), dice.roll(150, 360), dice.roll(1, 200));
    PlayRunner jumping(content, {});
    PlayRunner ticking(content, {.on_launch = [](Session& session) { session.after_each_step = [] {}; }});
    jumping.run(Source("p", play));
    ticking.run(Source("p", play));
    EXPECT_TRUE(passes(jumping.result));
    EXPECT_EQ(list_differences(*content, jumping.session().state(), ticking.session().state()), "");
}

TEST(Regions, OneThatMovesDuringAWalkIsMetWhereItIsNow) {
    const auto game = small_game({{"game/rooms/hall.script", "on enter rug:\n  log = hero.position\n"}});
    EXPECT_TRUE(
        plays(game, "start click door\ntick 9\ndo hall.rug.position = [90, 0]\nfinish\nexpect log == [390, 300]"));
}

}  // namespace
}  // namespace dogear

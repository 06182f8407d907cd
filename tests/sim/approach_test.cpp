// Walking to what was clicked, coming into rooms, and which way people then face.
#include "sim/pathfinding/walking.hpp"
#include "support/stage_games.hpp"

namespace dogear {
namespace {

const std::string island_hall =
    R"({"walkable_areas": {"floor": {"polygon": [[0, 200], [400, 200], [400, 360], [0, 360]]},
    "far": {"polygon": [[500, 200], [640, 200], [640, 360], [500, 360]]}},
    "props": {"chest": {"position": [570, 280], "walk_to_point": [0, 20]}}})";

TEST(Unreachable, TheHeroGoesAsNearAsSheCanAndSaysSo) {
    EXPECT_TRUE(plays(stage_game(island_hall, {{"game/rooms/hall.script", "on click chest:\n    a = true\n"}}), R"(
click chest
expect not a and ida.position == [400, 300] and ida.facing == "right" and hall.chest.times_clicked == 1
expect said "I can't reach that from here."
)"));
}

TEST(Unreachable, TheGamesOwnHandlerRunsThereOrWithNowalkWhereSheStands) {
    for (const auto& [head, x] : {std::pair{"on unreachable", 400}, {"on unreachable nowalk", 60}}) {
        EXPECT_TRUE(
            plays(stage_game(island_hall, {{"game/game.script", std::string(head) + ":\n    spot = ida.position\n"}}),
                  fmt::format("click chest\nexpect spot == [{}, 300]\n", x)));
    }
}

TEST(Unreachable, AWayThatOpensMeanwhileIsTaken) {
    EXPECT_TRUE(plays(stage_game(island_hall, {{"game/rooms/hall.script", R"(
on click chest:
    a = true
func bridge():
    wait(1)
    floor.polygon = [[0, 200], [640, 200], [640, 360], [0, 360]]
)"}}),
                      "do spawn hall.bridge()\nclick chest\nexpect a and ida.position == [570, 300]\n"));
}

FilesInMemory game_with_patrol(int speed) {
    return stage_game(R"({"characters": {"bo": {"position": [300, 300]}}})",
                      {{"game/characters/bo.json", fmt::format(R"({{"walk_to_point": [-40, 0], "speed": {}}})", speed)},
                       {"game/characters/bo.script", R"(
on click:
    append(log, distance(ida.position, bo.position))
    bo "Yes?"
    ida "Nothing."
    append(log, distance(ida.position, bo.position))
    a = bo.facing == "left"
func patrol():
    while true:
        walk(bo, [620, 300])
        walk(bo, [120, 240])
)"}});
}

TEST(AMovingTarget, IsCaughtAtAnySpeedWaitsWhileTheyTalkAndThenGoesOn) {
    for (const int speed : {40, 180, 700}) {
        for (const int lead : {1, 50, 170}) {
            EXPECT_TRUE(plays(game_with_patrol(speed), fmt::format(R"(
do spawn bo.patrol()
tick {}
click bo
expect len(log) == 2 and abs(log[0] - 40) < 0.01 and log[1] == log[0] and a
do spot = bo.position
tick 5
expect bo.position != spot
)",
                                                                   lead)))
                << speed << " " << lead;
        }
    }
}

TEST(AMovingTarget, IsNotHeldFromAWalkThatTheHandlerWaitsFor) {
    FilesInMemory game = game_with_patrol(60);
    game["game/characters/bo.script"] =
        "on click:\n    while is_walking(bo) or bo.position[0] < 620:\n        wait(0.1)\n    a = true\n";
    EXPECT_TRUE(plays(game, "do spawn walk(bo, [620, 300])\nclick bo\nexpect a\n"));
}

TEST(AMovingTarget, APropThatSlidesIsReachedWhereItStops) {
    EXPECT_TRUE(plays(stage_game(R"({"props": {"cart": {"position": [300, 280], "walk_to_point": [0, 20]}}})"),
                      "do spawn move(hall.cart, [500, 280], 1)\nclick cart\nexpect ida.position == [500, 300]\n"));
}

const std::string slope = R"({"depth_scale": [[200, 0.25], [300, 1]]})";

TEST(Pace, FollowsDepthAndAChangeOfScaleUnlessThatIsTurnedOff) {
    EXPECT_TRUE(plays(stage_game(slope), R"(
do ida.position = [0, 200]
start walk 600 200
tick 60
expect ida.position == [45, 200]
finish
do ida.position = [0, 300]
do ida.scale = 0.5
start walk 600 300
tick 60
expect ida.position == [90, 300]
finish
do ida.speed_follows_scale = false
do ida.position = [0, 200]
start walk 600 200
tick 60
expect ida.position == [180, 200]
)"));
}

TEST(Pace, TheScaleThatFitsTheArtDoesNotCount) {
    EXPECT_TRUE(plays(stage_game("{}", {{"game/characters/ida.json", R"({"scale": 0.25})"}}),
                      "start walk 600 300\ntick 60\nexpect ida.position == [240, 300]\n"));
}

TEST(Pace, OnRandomPathsEachTickCoversTheSpeedTimesTheScaleAndNoArrivalIsMissed) {
    const auto content = content_of(stage_game(slope));
    const State state = new_state(*content, 0);
    const World world{*content, state};
    Rng dice;
    for (int run = 0; run < 200; ++run) {
        Walk walk{world.player(), {}, 0, 60};
        while (walk.path.size() < 3)
            walk.path.push_back({static_cast<double>(dice.roll(0, 640)), static_cast<double>(dice.roll(200, 360))});
        walk.pace = pace_along(world, walk.who, walk.path);
        const Ticks ends = arrival_tick(walk);
        EXPECT_LT(walked_by(walk, ends - 1), path_length(walk.path));
        EXPECT_EQ(walked_by(walk, ends + 2), path_length(walk.path));
        for (Ticks tick = 0; tick + 2 < ends; tick += 7) {
            const double y = path_prefix(walk.path, walked_by(walk, tick)).back().y;
            EXPECT_NEAR(walked_by(walk, tick + 1) - walked_by(walk, tick), std::min(1.0, 0.25 + 0.75 * (y - 200) / 100),
                        0.19);
        }
    }
}

FilesInMemory game_with_yard() {
    return stage_game(
        R"({"markers": {"west": [20, 280], "east": [620, 220], "back": [300, 205], "front": [320, 355]}})",
        {{"game/rooms/yard.json", R"({"markers": {"gate": [30, 300]}})"},
         {"game/rooms/pad.json", R"({"hero": false})"}});
}

TEST(Facing, IsIntoTheRoomOnComingIn) {
    std::string play;
    for (const auto& [marker, facing] :
         {std::pair{"west", "right"}, {"east", "left"}, {"back", "down"}, {"front", "up"}})
        play += fmt::format("do goto(yard, gate)\ndo goto(hall, {})\nexpect ida.facing == \"{}\"\n", marker, facing);
    EXPECT_TRUE(
        plays(game_with_yard(), play + "do ida.auto_turn = false\ndo goto(yard, gate)\nexpect ida.facing == \"up\"\n"));
}

TEST(Facing, IsTowardTheThingEvenIfSheIsAlreadyThere) {
    EXPECT_TRUE(plays(stage_game(R"({"props": {
        "door": {"position": [300, 200], "walk_to_point": [0, 15], "interaction_polygon": [[-30, -120], [30, -120], [30, 0], [-30, 0]]},
        "post": {"position": [400, 300], "walk_to_point": [30, 0], "interaction_polygon": [[-5, -250], [5, -250], [5, 0], [-5, 0]]}},
        "hotspots": {"way_out": {"walk_to_point": [15, 340], "interaction_polygon": [[0, 150], [30, 150], [30, 350], [0, 350]]}}})"),
                      R"(
click door
expect ida.facing == "up"
do turn(ida, "down")
click door
expect ida.facing == "up"
click post
expect ida.facing == "left"
click way_out
expect ida.facing == "left"
)"));
}

TEST(Facing, SomeoneWhoAnswersTurnsToTheHeroUnlessAScriptHasTurnedThem) {
    EXPECT_TRUE(plays(stage_game(R"({"characters": {"bo": {"position": [300, 300], "facing": "right"}}})",
                                 {{"game/characters/bo.script", R"(
on click:
    append(log, facing)
    if a:
        turn(bo, "right")
    bo "Well?"
    append(log, facing)
on look:
    bo "Stop staring."
)"}}),
                      R"(
look bo
click bo
do a = true
click bo
expect log == ["right", "left", "left", "right"]
)"));
}

TEST(ComingBack, WithNoMarkerIsToWhereSheLeft) {
    EXPECT_TRUE(plays(game_with_yard(), R"(
walk 400 250
do turn(ida, "up")
do goto(pad)
do goto(hall)
expect ida.position == [400, 250] and ida.facing == "up"
do goto(yard, gate)
walk 200 100
do goto(hall)
expect ida.position == [400, 250]
do goto(pad)
do goto(yard)
expect ida.position == [200, 100]
do reset(hall)
do goto(hall)
expect ida.position == [60, 300]
)"));
}

FilesInMemory game_with_fuse(const std::string& handler, const std::string& more_keys = "") {
    FilesInMemory game = stage_game(
        R"({"props": {"door": {"position": [600, 280], "walk_to_point": [0, 20]}}})",
        {{"game/rooms/hall.script",
          "on click door:\n    append(log, \"door\")\non timeout fuse:\n    append(log, round(ida.position[0]))\n" +
              handler},
         {"game/rooms/yard.json", "{}"}});
    game["game/game.json"] = edited(game["game/game.json"], R"("id")", more_keys + R"("id")");
    return game;
}

TEST(ATimerDuringAWalk, FiresAtOnceAndCancelsTheClickOnlyIfItWaits) {
    const std::string start = "do start_timer(\"fuse\", 1)\nclick door\n";
    EXPECT_TRUE(plays(game_with_fuse(""), start + "expect log == [240, \"door\"]\n"));
    EXPECT_TRUE(plays(game_with_fuse("    ida \"Bang.\"\n"),
                      start + "tick 300\nexpect log == [240] and ida.position[0] == 240\n"));
    EXPECT_TRUE(
        plays(game_with_fuse("    start_timer(\"fuse\", 1.25)\n"), start + "expect log == [240, 465, \"door\"]\n"));
    EXPECT_TRUE(plays(game_with_fuse("", R"("interrupt_walks": false, )"), start + "expect log == [\"door\", 600]\n"));
}

TEST(ATimerDuringAWalk, SoDoesABackgroundGoto) {
    FilesInMemory game = game_with_fuse("");
    game["game/game.script"] = "func caught():\n    wait(1)\n    goto(yard)\n    a = true\n";
    EXPECT_TRUE(plays(game, "do spawn caught()\nclick door\nexpect room == yard and log == [] and a\n"));
}

TEST(CombiningItems, TargetAndItemAreAsTheHandlersFirstLineHasThem) {
    EXPECT_TRUE(plays(
        stage_game("{}", {{"game/characters/ida.json", R"({"inventory": ["big", "small"]})"},
                          {"game/items/big.json", "{}"},
                          {"game/items/small.json", "{}"},
                          {"game/items/big.script", "on use small on this:\n    append(log, [item.id, target.id])\n"}}),
        "use big on small\nuse small on big\nexpect log == [[\"small\", \"big\"], [\"small\", \"big\"]]\n"));
}

}  // namespace
}  // namespace dogear

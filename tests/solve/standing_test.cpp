// Games whose verdict depends on exactly where someone stands.
#include "solving.hpp"

namespace dogear {
namespace {

// Two banks and a plank. The hero starts on the near one, and the door is on the far one. A puddle lies in a corner.
FilesInMemory river(const std::string& script, const FilesInMemory& more = {}) {
    FilesInMemory files = more;
    files["game/rooms/hall.json"] = R"({
        "walkable_areas": {"near": {"polygon": [[0, 200], [300, 200], [300, 360], [0, 360]]},
                           "plank": {"polygon": [[300, 280], [400, 280], [400, 320], [300, 320]]},
                           "far": {"polygon": [[400, 200], [640, 200], [640, 360], [400, 360]]}},
        "props": {"lamp": {"position": [100, 200], "interaction_polygon": [[-9, -40], [9, -40], [9, 0]]}},
        "hotspots": {"door": {"interaction_polygon": [[580, 90], [630, 90], [630, 200]], "walk_to_point": [600, 300]},
                     "bell": {"interaction_polygon": [[0, 0], [9, 0], [9, 9]], "walk_to_point": [200, 340]}},
        "regions": {"puddle": {"polygon": [[20, 220], [40, 220], [40, 240], [20, 240]]},
                    "gate": {"polygon": [[480, 190], [500, 190], [500, 370], [480, 370]]}},
        "markers": {"well": [250, 300], "doorway": [600, 300]},
        "characters": {"hero": {"position": [60, 300]}}})";
    files["game/rooms/hall.script"] = script;
    return small_game(files);
}

std::string verdict_at(const FilesInMemory& files) {
    const Solution solution = solved(content_of(files));
    const std::string verdict = verdict_of(solution);
    constexpr std::string_view file = " game/rooms/hall.script";
    return verdict.find(file) == std::string::npos ? verdict : edited(verdict, file, "");
}

const std::string door_ends_game = "on click door:\n    if not flag:\n        end_game(\"out\")\n";

// Both can be played, and each follows the other.
const FilesInMemory pair_of_heroes{
    {"game/characters/hero.json", R"({"playable": true, "follow": "cat"})"},
    {"game/characters/cat.json", R"({"playable": true, "follow": "hero", "follow_distance": 90})"},
    {"game/game.script", "on new_game:\n    place(cat, hall, well)\n"}};

TEST(SolveStanding, FindsAWinThatNeedsAScriptedWalkFromOneCorner) {
    const std::string script = R"(on click lamp:
    n = 1
    walk(player, well)
    n = 0
on enter puddle:
    if n == 1:
        end_game("wet")
)";
    EXPECT_EQ(verdict_at(river(script)), "solvable");
    EXPECT_EQ(verdict_at(river(edited(script, "lamp", "bell"))), "unwinnable");
}

TEST(SolveStanding, FindsADeadEndThatNeedsAScriptedWalkFromOneCorner) {
    const std::string script = door_ends_game + R"(on enter puddle:
    flag = flag or n == 1
on click lamp:
    n = 1
    walk(player, well)
    n = 0
)";
    EXPECT_EQ(verdict_at(river(script)), "dead_end:6");
    EXPECT_EQ(verdict_at(river(edited(script, "lamp", "bell"))), "solvable");
}

TEST(SolveStanding, FollowsAGuardWhoTurnsTheHeroBack) {
    const std::string guard =
        door_ends_game + "on enter gate:\n    if n == 0:\n        hero \"Oh.\"\n        walk(player, well)\n";
    EXPECT_EQ(verdict_at(river(guard)), "unwinnable");
    EXPECT_EQ(verdict_at(river(guard + "on click lamp:\n    n = 1\n")), "solvable");
}

TEST(SolveStanding, NamesAWalkWhoseStartThePlayerNoLongerChooses) {
    const std::string script = door_ends_game + R"(on enter puddle:
    flag = flag or n == 1
on click lamp:
    n = choose("Stay", "Go")
    walk(player, well)
    n = 0
)";
    EXPECT_EQ(verdict_at(river(edited(script, "flag or n == 1", "false"))), "unknown:8");
    EXPECT_EQ(verdict_at(river(edited(script, "lamp", "bell"))), "solvable");
}

TEST(SolveStanding, LandsOnWhicheverBankIsNearerWhenTheGroundGoes) {
    const auto with_pier = [](const std::string& end, const std::string& more = "") {
        FilesInMemory files = river(door_ends_game + "on click lamp:\n    plank.enabled = not plank.enabled\n" + more);
        std::string& hall = files["game/rooms/hall.json"];
        hall = edited(hall, "[400, 280], [400, 320]", fmt::format("[{0}, 280], [{0}, 320]", end));
        hall = edited(hall, "[[20, 220], [40, 220], [40, 240], [20, 240]]", "[[310, 290], [330, 290], [330, 310]]");
        return verdict_at(files);
    };
    EXPECT_EQ(with_pier("351"), "solvable");
    EXPECT_EQ(with_pier("349"), "unwinnable");
    // The first step may leave the puddle, or not.
    EXPECT_EQ(with_pier("351", "on exit puddle:\n    flag = true\n"), "unknown:5");
}

TEST(SolveStanding, KeepsThePositionThroughAJourneyWithNoMarker) {
    const FilesInMemory islands{{"game/rooms/yard.json", R"({
        "walkable_areas": {"big": {"polygon": [[100, 200], [640, 200], [640, 360], [100, 360]]},
                           "rock": {"polygon": [[0, 340], [10, 340], [10, 360], [0, 360]]}},
        "hotspots": {"boat": {"interaction_polygon": [[0, 0], [9, 0], [9, 9]], "walk_to_point": [600, 300]}}})"},
                                {"game/rooms/yard.script", "on click boat:\n    end_game(\"away\")\n"}};
    EXPECT_EQ(verdict_at(river("on click lamp:\n    goto(yard)\n", islands)), "dead_end:1");
    EXPECT_EQ(verdict_at(river("on click bell:\n    goto(yard)\n", islands)), "solvable");
}

TEST(SolveStanding, ProvesAWinWhereverAFollowerStops) {
    const std::string script =
        "on click door:\n    if player == cat and flag:\n        end_game(\"out\")\n"
        "on enter puddle:\n    flag = true\n";
    EXPECT_EQ(verdict_at(river(script, pair_of_heroes)), "solvable");
}

TEST(SolveStanding, DoesNotCountOnWhereAFollowerStops) {
    // The cat may not cross the gate by itself, but it could be led over.
    const std::string script =
        "on click door:\n    if player == cat:\n        end_game(\"out\")\n"
        "on enter gate:\n    if player == cat:\n        game_over(\"caught\")\n";
    EXPECT_THAT(solution_text(solved(content_of(river(script, pair_of_heroes)))),
                HasSubstr("unknown: a win may depend on exactly where"));
}

TEST(SolveStanding, ClicksAFollowerWithAWalkToPoint) {
    FilesInMemory dog{{"game/characters/cat.json", R"({"follow": "hero", "walk_to_point": [-30, 0]})"},
                      {"game/characters/cat.script", "on click:\n    end_game(\"purr\")\n"},
                      {"game/game.script", "on new_game:\n    place(cat, hall, well)\n"}};
    EXPECT_EQ(verdict_at(river("on click lamp:\n    n = 1\n", dog)), "solvable");
    const std::string trap = "on enter puddle:\n    game_over(\"wet\")\n";
    EXPECT_EQ(verdict_at(river(trap, dog)), "unknown game/characters/cat.json:1");
    EXPECT_EQ(verdict_at(river(trap + door_ends_game, dog)), "solvable");
}

TEST(SolveStanding, NamesAWalkThatTheHeroMayBlock) {
    const std::string whistle =
        "on click lamp:\n    place(cat, hall, well)\n    flag = walk(cat, doorway)\n" + door_ends_game;
    EXPECT_EQ(verdict_at(river(whistle)), "dead_end:1");
    EXPECT_EQ(verdict_at(river(whistle, {{"game/characters/hero.json",
                                          R"({"obstacle": [[-9, -30], [9, -30], [9, 30], [-9, 30]]})"}})),
              "unknown:3");
}

TEST(SolveStanding, ReachesPastTheEdgeOfARoomWithNoGround) {
    const auto with_yard = [](const std::string& point, const std::string& script) {
        return verdict_at(
            small_game({{"game/rooms/hall.script", "on click door:\n    goto(yard, gate)\n"},
                        {"game/rooms/yard.json",
                         R"({"markers": {"gate": [50, 250]}, "hotspots": {"road": {"walk_to_point": )" + point +
                             R"(}}, "regions": {"away": {"polygon": [[680, 0], [780, 0], [780, 360], [680, 360]]}}})"},
                        {"game/rooms/yard.script", "on enter away:\n    end_game(\"gone\")\n" + script}}));
    };
    EXPECT_EQ(with_yard("[700, 250]", ""), "solvable");
    EXPECT_EQ(with_yard("[600, 250]", ""), "unwinnable");
    EXPECT_EQ(with_yard("[600, 250]", "on look road:\n    yard.size = [800, 360]\n"), "solvable");
}

TEST(SolveStanding, LetsThePlayerStopAWalkThatASaveWasMadeIn) {
    const auto content = content_of(river(door_ends_game + "on click bell:\n    flag = true\n"));
    const auto disk = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(passes(run_play(content, "start click bell\ntick 5\nsave 1", disk, {})));
    EXPECT_EQ(verdict_of(solved(content, {.save = Source("save_1.json", *disk->files.at("save_1.json").bytes)})),
              "dead_end game/rooms/hall.script:4");
}

TEST(SolveStanding, NamesGroundThatTouchesOnlyAtAPoint) {
    FilesInMemory files = river(door_ends_game + "on enter puddle:\n    flag = true\n");
    files["game/rooms/hall.json"] = edited(files["game/rooms/hall.json"], "[400, 280], [400, 320]", "[400, 300]");
    EXPECT_THAT(solution_text(solved(content_of(files))), HasSubstr("touch only at a point"));
}

}  // namespace
}  // namespace dogear

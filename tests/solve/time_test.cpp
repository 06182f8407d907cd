// Timers, background scripts and people who move about, in small_game. Its hero walks 180 pixels a second.
#include "solving.hpp"

namespace dogear {
namespace {

Solution solved_with(const std::string& hall_script, FilesInMemory more = {}) {
    more["game/rooms/hall.script"] = hall_script;
    return solved(content_of(small_game(more)));
}

// The lamp is answered 540 pixels, or three seconds, from the door.
FilesInMemory far_lamp() {
    return {{"game/rooms/hall.json", edited(small_game().at("game/rooms/hall.json"), R"("position": [100, 200],)",
                                            R"("position": [100, 200], "walk_to_point": [-40, 100],)")}};
}

TEST(SolveTime, WinsARaceOnlyIfTheWalkFits) {
    const auto race = [](const char* seconds) {
        return solved_with(
            fmt::format("on timeout shut:\n    flag = false\non click lamp:\n    flag = true\n"
                        "    start_timer(\"shut\", {})\non click door:\n    if flag:\n        end_game(\"out\")\n",
                        seconds),
            far_lamp());
    };
    EXPECT_EQ(verdict_of(race("3.2")), "solvable");
    const Solution too_slow = race("2.9");
    EXPECT_EQ(too_slow.verdict, Verdict::unknown);
    EXPECT_THAT(too_slow.walkthrough, IsEmpty());
    EXPECT_THAT(solution_text(too_slow), HasSubstr("'shut'"));
}

TEST(SolveTime, WaitsBesideADoorThatOpensOnlyBriefly) {
    const Solution solution = solved_with(R"(on enter:
    spawn blink()
func blink():
    while true:
        wait(5)
        flag = true
        wait(0.1)
        flag = false
on click door:
    if flag:
        end_game("out")
)");
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_THAT(solution.walkthrough, testing::ContainsRegex("walk 600 300\ntick [0-9]+\nclick door\n"));
}

TEST(SolveTime, FindsWhatAScriptDoesInTheMiddleOfAnAction) {
    const std::string script = R"(on enter:
    spawn flip()
func flip():
    while true:
        wait(1)
        flag = not flag
on click door:
    end_game("out")
on click lamp:
    let before = flag
    PAUSE
    door.visible = door.visible and flag == before
)";
    EXPECT_EQ(verdict_of(solved_with(edited(script, "PAUSE", "wait(1)"))), "dead_end game/rooms/hall.script:9");
    EXPECT_EQ(verdict_of(solved_with(edited(script, "PAUSE", "pass"))), "solvable");
}

TEST(SolveTime, LetsAnActionEndBeforeTheRoomChangeThatAScriptAsksFor) {
    const Solution solution = solved_with(R"(on enter:
    spawn expel()
func expel():
    wait(1)
    flag = true
    goto(yard)
on click lamp:
    wait(2)
    if flag:
        end_game("out")
)");
    EXPECT_NE(solution.verdict, Verdict::unwinnable);
}

TEST(SolveTime, BlamesTheTimerForADeadEndThatComesOfWaiting) {
    const Solution solution = solved_with(R"(on enter:
    start_timer("shut", 20)
on timeout shut:
    flag = true
on click door:
    if not flag:
        end_game("out")
)");
    EXPECT_THAT(solution.dead_end_play, HasSubstr("\ntick 1200\n"));
    EXPECT_THAT(solution_text(solution),
                testing::StartsWith("game/rooms/hall.script:3:1: error: after waiting for this no win is possible\n"
                                    "game/rooms/hall.script:4:5: note: globals.flag becomes true\n"
                                    "game/rooms/hall.script:5:1: note: 'click door' is then impossible: it needs "
                                    "globals.flag to be false, which it never will be\n"));
}

TEST(SolveTime, FollowsEachGuardOfOneFunctionApart) {
    EXPECT_EQ(verdict_of(solved_with(R"(on enter:
    spawn count("joy", 1)
    spawn count("fear", 2)
func count(which, pause):
    wait(pause)
    mood[which] = 9
on click door:
    if mood.joy == 9 and mood.fear == 9:
        end_game("out")
)")),
              "solvable");
}

TEST(SolveRoamers, LetsTheHeroGoToAWandererWhoseRangeCrossesNoRegion) {
    const auto with_range = [](const char* far_x) {
        const std::string hall = edited(small_game().at("game/rooms/hall.json"), R"("hero": {)",
                                        R"("cat": {"position": [100, 250]}, "hero": {)");
        return verdict_of(solved_with(fmt::format(R"(on enter:
    spawn wander(cat, [[100, 250], [{}, 320]], 2)
on enter rug:
    game_over("trap")
on click cat:
    walk(player, cat)
    end_game("met")
)",
                                                  far_x),
                                      {{"game/rooms/hall.json", hall}, {"game/rooms/yard.json", "{}"}}));
    };
    EXPECT_EQ(with_range("250"), "solvable");
    EXPECT_EQ(with_range("500"), "unknown game/rooms/hall.script:6");
}

}  // namespace
}  // namespace dogear

// Nobody comes to rest on anyone, or on what must be clicked.
#include "support/stage_games.hpp"

namespace dogear {
namespace {

const std::string lever_hall = R"({"props": {"lever": {"position": [300, 280], "walk_to_point": [0, 20],
    "interaction_polygon": [[-8, -40], [8, -40], [8, 0], [-8, 0]]}}, "markers": {"door": [500, 300]},
    "characters": {"bo": {"position": [560, 240]}}})";
const FilesInMemory two_heroes{{"game/characters/ida.json", R"({"playable": true})"},
                               {"game/characters/bo.json", R"({"playable": true})"},
                               {"game/rooms/yard.json", R"({"markers": {"gate": [100, 300]}})"},
                               {"game/rooms/hall.script", "on click lever:\n    n += 1\n"}};

TEST(Spacing, OfTwoHeroesWhoUseOneThingTheFirstStepsAside) {
    EXPECT_TRUE(plays(stage_game(lever_hall, two_heroes), R"(
click lever
hero bo
click lever
expect n == 2 and bo.position == [300, 300] and distance(ida.position, bo.position) > 38
)"));
}

TEST(Spacing, TheHeroStopsBesideSomeoneWhoWillNotMove) {
    EXPECT_TRUE(plays(stage_game(lever_hall, {{"game/rooms/hall.script", "on click lever:\n    n += 1\n"}}), R"(
do place(bo, hall, [300, 295])
do bo.clickable = false
click lever
expect n == 1 and bo.position == [300, 295] and ida.position == [256, 300]
walk 100 300
walk 310 300
expect ida.position == [256, 300]
do bo.personal_space = 0
walk 310 300
expect ida.position == [310, 300]
)"));
}

TEST(Spacing, AScriptsWalkToSomeoneEndsBesideThemButMayOtherwiseComeClose) {
    EXPECT_TRUE(plays(stage_game(lever_hall), R"(
do a = walk(bo, ida)
expect a and ida.position == [60, 300] and bo.position == [104, 300]
do walk(bo, [86, 300])
expect bo.position == [86, 300]
do walk(bo, [60, 300])
tick 30
expect bo.position == [60, 300] and distance(ida.position, bo.position) > 38
)"));
}

TEST(Spacing, TwoWhoComeInByOneDoorStandApart) {
    EXPECT_TRUE(plays(stage_game(lever_hall, two_heroes), R"(
do goto(yard, gate)
hero bo
do goto(yard, gate)
expect bo.position == [100, 300] and distance(ida.position, bo.position) > 38
do place(cy, yard, gate)
expect distance(cy.position, bo.position) > 19 and distance(cy.position, ida.position) > 19
)"));
}

TEST(Spacing, SteppingAsideNeverLeavesOrEntersARegion) {
    FilesInMemory game = two_heroes;
    game["game/rooms/hall.script"] += "on exit plate:\n    pass\n";
    const std::string hall =
        edited(lever_hall, R"("markers")",
               R"("regions": {"plate": {"polygon": [[280, 280], [360, 280], [360, 320], [280, 320]]}}, "markers")");
    EXPECT_TRUE(
        plays(stage_game(hall, game), "click lever\nhero bo\nclick lever\nexpect ida.position == [344, 300]\n"));
}

TEST(Spacing, AWalkIntoThePictureGoesRoundSomeone) {
    EXPECT_TRUE(
        plays(stage_game(R"({"characters": {"ida": {"position": [300, 355]}, "bo": {"position": [300, 280]}}})"), R"(
start walk 300 205
tick 28
expect abs(ida.position[0] - 300) > 30
finish
expect ida.position == [300, 205]
)"));
}

TEST(Spacing, AFollowerKeepsOffWhatCanBeClicked) {
    FilesInMemory game{{"game/characters/bo.json", R"({"follow": "ida", "follow_distance": 100})"},
                       {"game/rooms/hall.script", "on click lever:\n    n += 1\n"}};
    EXPECT_TRUE(plays(stage_game(edited(lever_hall, "[560, 240]", "[10, 300]"), game),
                      "walk 400 300\ntick 60\nexpect abs(bo.position[0] - 300) > 25 and bo.position[0] > 200\n"));
}

TEST(Spacing, AfterRandomWalksOfAPartyNobodyStandsInAnyoneElse) {
    const FilesInMemory party{{"game/characters/bo.json", R"({"follow": "ida"})"},
                              {"game/characters/cy.json", R"({"follow": "ida", "follow_distance": 50})"},
                              {"game/characters/di.json", "{}"},
                              {"game/game.script", R"(
func apart():
    for one in [ida, bo, cy, di]:
        for other in [ida, bo, cy, di]:
            let across = one.position[0] - other.position[0]
            let along = 2 * (one.position[1] - other.position[1])
            if one != other and sqrt(across * across + along * along) < 36:
                return false
    return true
)"}};
    const auto content = content_of(stage_game(
        R"({"characters": {"bo": {"position": [120, 300]}, "cy": {"position": [180, 300]}, "di": {"position": [320, 280]}}})",
        party));
    Rng dice;
    std::string play;
    for (int walk = 0; walk < 150; ++walk)
        play += fmt::format("walk {} {}\ntick 240\nexpect apart()\n", dice.roll(200, 440), dice.roll(180, 360));
    EXPECT_TRUE(passes(run_play(content, play, std::make_shared<MemoryDisk>(), {})));
}

}  // namespace
}  // namespace dogear

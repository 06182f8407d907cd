// Tweens, `together`, and the commands that play and wait for animations.
#include "base/text.hpp"
#include "support/stage_games.hpp"

namespace dogear {
namespace {

const std::string vase_hall =
    R"({"props": {"vase": {"position": [300, 250], "state": {"opacity": 7}}}, "characters": {"bo": {"position": [500, 220]}}})";

TEST(Tween, ChangesNumbersPointsAndColoursOfTheEngineAndOfTheAuthor) {
    EXPECT_TRUE(plays(stage_game(vase_hall), R"(
do spawn tween(hall.vase, "rotation", 90, 1, "linear")
do spawn tween(hall.vase, "stretch", [3, 2], 1, "linear")
do spawn tween(hall.vase, "modulate", "#ff000000", 1, "linear")
do spawn tween(hall.vase, "opacity", 9, 1, "linear")
do spawn fade(hall.vase, 0, 2)
do spawn tween(globals, "n", 10, 1, "ease_in")
do spawn tween(globals, "spot", [10, 20], 1)
do spawn tween(globals, "hue", "#204060", 1, "linear")
tick 30
expect hall.vase.rotation == 45 and hall.vase.stretch == [2, 1.5] and hall.vase.modulate == "#ff808080"
expect hall.vase.opacity == 8 and n == 2.5 and spot == [5, 10] and hue == "#102030ff" and is_tweening(globals)
do n = 1
tick 30
expect hall.vase.rotation == 90 and hue == "#204060" and n == 1 and not is_tweening(globals)
)"));
}

TEST(Tween, EveryEasingStartsAndEndsInPlaceWithNoJump) {
    for (const std::string_view name : split(easing_names, ' ')) {
        const Easing easing = easing_named(name).value_or(Easing{});
        EXPECT_EQ(name_of(easing), name);
        EXPECT_EQ(eased(easing, 0), 0) << name;
        EXPECT_EQ(eased(easing, 1), 1) << name;
        double highest = 0;
        for (int i = 0; i < 1000; ++i) {
            EXPECT_NEAR(eased(easing, i / 1000.0), eased(easing, (i + 1) / 1000.0), 0.02) << name;
            highest = std::max(highest, eased(easing, i / 1000.0));
        }
        EXPECT_EQ(highest > 1.05, name == "back" || name == "elastic") << name;
    }
}

TEST(Tween, AnOvershootStaysInThePropertysRange) {
    EXPECT_TRUE(
        plays(stage_game(vase_hall),
              "do bo.opacity = 0\ndo spawn tween(bo, \"opacity\", 1, 1, \"back\")\ntick 40\nexpect bo.opacity == 1\n"));
}

TEST(Tween, ASlipIsNamed) {
    const FilesInMemory game = stage_game(vase_hall);
    EXPECT_THAT(failure_of(game, "do tween(bo, \"rotaton\", 1, 1)\n"), HasSubstr("no property named 'rotaton'"));
    EXPECT_THAT(failure_of(game, "do tween(bo, \"visible\", true, 1)\n"), HasSubstr("cannot be tweened"));
    EXPECT_THAT(failure_of(game, "do tween(bo, \"stretch\", 2, 1)\n"), HasSubstr("a tween of characters.bo.stretch"));
    EXPECT_THAT(failure_of(game, "do tween(bo, \"scale\", 2, 1, \"wobbly\")\n"), HasSubstr("easing"));
}

TEST(Together, WaitsForAllThatItSpawnedAndNothingElse) {
    EXPECT_TRUE(plays(stage_game(vase_hall, {{"game/game.script", R"(
func later(delay):
    wait(delay)
    append(log, delay)
func scene():
    spawn later(9)
    cutscene:
        together:
            spawn walk(bo, [140, 220])
            for delay in [3, 1]:
                spawn later(delay)
            together:
                spawn later(0.5)
            append(log, "inner")
        append(log, bo.position[0])
)"}}),
                      "do scene()\nexpect log == [0.5, \"inner\", 1, 3, 140]\n"));
}

TEST(Animate, GoesOnAtAnEventWhileTheAnimationPlaysToItsEnd) {
    EXPECT_TRUE(plays(stage_game("{}", figure_art({{"game/game.script", R"(
func take():
    let began = seconds()
    animate(ida, "reach", "grab")
    log = [round((seconds() - began) * 60), current_frame(ida), is_animating(ida)]
    wait_for_frame(ida)
    log += [round((seconds() - began) * 60), is_animating(ida)]
)"}})),
                      "do take()\nexpect log == [6, 1, true, 18, false]\n"));
}

TEST(Animate, AScriptCanWaitForEachLapOfALoopsEvent) {
    EXPECT_TRUE(plays(
        stage_game(
            "{}",
            figure_art({{"game/game.script",
                         "func count():\n    while true:\n        wait_for_frame(ida, \"grab\")\n        n += 1\n"}})),
        "do ida.animation = \"reach\"\ndo spawn count()\ntick 5\nexpect n == 0\ntick 1\nexpect n == 1\ntick "
        "180\nexpect n == 11\n"));
}

TEST(Animate, APoseHoldsItsLastFrameUntilItIsStoppedOrSheWalks) {
    EXPECT_TRUE(plays(stage_game("{}", figure_art()), R"(
do pose(ida, "reach")
tick 100
expect current_frame(ida) == 2 and not is_animating(ida)
do stop_animation(ida)
expect current_frame(ida) == 0
do pose(ida, "reach")
walk 100 300
expect current_frame(ida) == 0
)"));
}

TEST(Animate, AWalkEndsItAndOnlyAScriptsWalkKeepsALoop) {
    EXPECT_TRUE(plays(stage_game("{}", figure_art()), R"(
do spawn animate(ida, "sit")
tick 5
expect is_animating(ida)
start walk 600 300
tick 1
expect is_walking(ida) and not is_animating(ida)
finish
do ida.animation = "swim"
do walk(ida, [500, 300])
expect ida.animation == "swim"
walk 400 300
expect ida.animation == ""
)"));
}

TEST(Queries, SayWhoIsWalkingAndTalking) {
    EXPECT_TRUE(plays(
        stage_game(vase_hall, {{"game/game.script", "func errand():\n    a = walk(bo, [100, 220])\n    bo \"Oh.\"\n"}}),
        R"(
do a = true
do spawn errand()
tick 10
expect is_walking(bo) and not is_talking(bo)
do stop_walking(bo)
expect not a and not is_walking(bo) and is_talking(bo) and not is_talking(ida) and bo.position == [470, 220]
)"));
}

TEST(Attach, APropTakesNoClicksUntilItIsDetached) {
    EXPECT_THAT(failure_of(stage_game(vase_hall), "do attach(hall.vase, bo)\nclick vase\n"), HasSubstr("is attached"));
    EXPECT_TRUE(
        plays(stage_game(vase_hall),
              "do attach(hall.vase, bo)\ndo detach(hall.vase)\nclick vase\nexpect hall.vase.position == [300, 250]\n"));
}

}  // namespace
}  // namespace dogear

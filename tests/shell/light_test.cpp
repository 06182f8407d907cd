// The dark, lights, glow, shadows, and the tint, flash and dissolve of the whole room.
#include "effects_stage.hpp"

namespace dogear::shell {
namespace {

std::string dark_hall(const std::string& props) { return R"("ambient_light": "#404040", "props": {)" + props + "}"; }
const std::string plain_lamp = R"("lamp": {"position": [160, 100], "light_radius": 80, "light_haze": 0)";

TEST(Light, ALampUndoesTheDarkAndFallsOffToNothing) {
    EffectsStage stage(dark_hall(plain_lamp + "}"));
    EXPECT_EQ(stage.red_at(160, 100), 128);
    EXPECT_EQ(stage.red_at(241, 100), 32);
    for (int x = 160; x < 240; x += 8) EXPECT_GE(stage.red_at(x, 100), stage.red_at(x + 8, 100));
    const int half_way = stage.red_at(210, 100);
    EXPECT_NEAR(stage.red_at(160, 50), half_way, 3);
    stage.run("hall.lamp.light_strength = 2");
    EXPECT_NEAR(stage.red_at(210, 100) - 32, (half_way - 32) * 2, 3);
    stage.run(R"(hall.lamp.light_color = "#00ff00")");
    EXPECT_EQ(stage.picture().row(100)[160], 0xFF208020);
    stage.run("hall.lamp.opacity = 0");
    EXPECT_EQ(stage.picture().row(100)[160], 0xFF202020);
}

TEST(Light, AConeTurnsMirrorsAndIsCarried) {
    EffectsStage stage(dark_hall(plain_lamp + R"(, "light_spread": 40})"));
    const auto lit_sides = [&] {
        std::string sides;
        for (const auto& [name, x, y] : {std::tuple{'r', 190, 100}, {'d', 160, 130}, {'l', 130, 100}, {'u', 160, 70}})
            sides += stage.red_at(x, y) > 100 ? std::string(1, name) : "";
        return sides;
    };
    EXPECT_EQ(lit_sides(), "r");
    stage.run("hall.lamp.flip = true");
    EXPECT_EQ(lit_sides(), "l");
    stage.run("hall.lamp.flip = false");
    stage.run("hall.lamp.rotation = 90");
    EXPECT_EQ(lit_sides(), "d");
    stage.run("hall.lamp.light_direction = 180");
    EXPECT_EQ(lit_sides(), "u");
    stage.run("hall.lamp.light_spread = 250");
    EXPECT_EQ(stage.red_at(160, 130), 32);
    EXPECT_GT(stage.red_at(190, 100), 50);

    EffectsStage carried(dark_hall(R"("lamp": {"attached_to": "hero", "light_radius": 50})"));
    EXPECT_GT(carried.red_at(30, 150), 120);
    carried.run("hero.position = [250, 150]");
    EXPECT_GT(carried.red_at(250, 150), 120);
    EXPECT_EQ(carried.red_at(30, 150), 32);
    carried.run("hall.lamp.light_spread = 40");
    for (const bool left : {false, true}) {
        carried.run(left ? "hero.facing = \"left\"" : "hero.facing = \"right\"");
        EXPECT_EQ(carried.red_at(230, 150) > 100, left);
        EXPECT_EQ(carried.red_at(270, 150) > 100, !left);
    }
}

TEST(Light, StretchSquashesIt) {
    EffectsStage stage(dark_hall(plain_lamp + R"(, "stretch": [1, 0.5]})"));
    EXPECT_GT(stage.red_at(200, 100), 60);
    EXPECT_NEAR(stage.red_at(160, 120), stage.red_at(200, 100), 4);
    EXPECT_EQ(stage.red_at(160, 142), 32);
}

TEST(Light, APictureGivesItAShape) {
    EffectsStage stage(dark_hall(plain_lamp + R"(, "light_picture": "box.png"})"));
    EXPECT_NEAR(stage.red_at(238, 170), 96, 1);
    EXPECT_EQ(stage.red_at(242, 170), 32);
}

TEST(Light, HazeShowsInDaylightAndGoesBehindWhatIsInFront) {
    for (const std::string ambient : {"#ffffff", "#404040"}) {
        EffectsStage stage(R"("ambient_light": ")" + ambient +
                           R"(", "props": {"lamp": {"position": [160, 100], "light_radius": 80},
            "crate": {"picture": "box.png", "position": [140, 120]}})");
        EXPECT_GT(stage.red_at(162, 100), 180);
        EXPECT_EQ(stage.red_at(157, 100), 128);
    }
}

TEST(Light, AGlowingPropKeepsItsColoursBehindSomeoneInTheDark) {
    EffectsStage stage(dark_hall(R"("window": {"picture": "box.png", "position": [40, 140], "glow": 1})"));
    EXPECT_EQ(stage.red_at(50, 120), 128);
    EXPECT_EQ(stage.red_at(30, 120), 32);
    stage.run("hall.window.glow = 0.5");
    EXPECT_NEAR(stage.red_at(50, 120), 80, 1);
    stage.run("hall.window.baseline = 20");
    EXPECT_NEAR(stage.red_at(30, 120), 80, 1);
}

TEST(Light, PropsAddAndMultiply) {
    EffectsStage stage(R"("props": {"glass": {"picture": "box.png", "position": [160, 120], "blend": "multiply"}})");
    EXPECT_EQ(stage.red_at(160, 100), 64);
    stage.run(R"(hall.ambient_light = "#808080")");
    EXPECT_EQ(stage.red_at(160, 100), 32);
    stage.run(R"(hall.glass.blend = "add")");
    EXPECT_EQ(stage.red_at(160, 100), 64 + 128);
}

TEST(Light, AShadowIsTheCharactersOrTheRoomsOrTheGames) {
    EffectsStage stage(R"("props": {"crate": {"picture": "box.png", "position": [160, 120]}})");
    EXPECT_EQ(stage.marks(), 0);
    stage.run("game.shadow = 0.5");
    EXPECT_NEAR(stage.red_at(30, 150), 64, 2);
    EXPECT_EQ(stage.red_at(30, 149), 128);  // the hero stands on it
    EXPECT_EQ(stage.red_at(160, 120), 128);
    stage.run("hall.shadow = 0.25");
    EXPECT_NEAR(stage.red_at(30, 150), 96, 2);
    stage.run("hero.shadow = 0");
    EXPECT_EQ(stage.marks(), 0);
    stage.run("hall.crate.shadow = 1");
    stage.run("hall.crate.shadow_size = [200, 40]");
    EXPECT_LT(stage.red_at(190, 121), 5);
}

TEST(Light, AStillRoomSleepsUnlessAFlameIsInView) {
    EffectsStage stage(
        dark_hall(plain_lamp + R"(}, "window": {"picture": "box.png", "position": [40, 140], "glow": 1})"));
    stage.run("game.shadow = 0.5");
    stage.run(R"(game.tint = "#ff8080")");
    EXPECT_TRUE(stage.sleeps());
    const DrawList still = stage.shell.frame();
    stage.ticks(77);
    EXPECT_TRUE(stage.shell.frame() == still);

    stage.run("hall.lamp.light_flicker = 0.6");
    EXPECT_FALSE(stage.sleeps());
    const auto levels = [&] {
        std::set<int> seen;
        for (int i = 0; i < 20; ++i, stage.ticks(3)) seen.insert(stage.red_at(180, 100));
        return seen.size();
    };
    EXPECT_GT(levels(), 8U);
    stage.shell.settings.reduced_motion = true;
    EXPECT_EQ(levels(), 1U);
    EXPECT_TRUE(stage.sleeps());
    stage.shell.settings.reduced_motion = false;
    stage.run("hall.lamp.position = [900, 100]");
    EXPECT_TRUE(stage.sleeps());
}

TEST(Light, ALightOrEmitterWithNoPictureIsNotAThing) {
    const std::string props = R"("props": {"lamp": {"position": [160, 100], "light_radius": 0},
        "smoke": {"position": [160, 100], "particles": "smoke", "emitting": false},
        "torch": {"position": [60, 60], "light_radius": 0, "picture": "box.png"}})";
    EffectsStage stage(props);
    EXPECT_EQ(stage.marks(), 0);
    EXPECT_TRUE(stage.holds("not hall.lamp.clickable and not hall.smoke.clickable and hall.torch.clickable"));
}

TEST(Light, AnAuthorsOwnNamesComeFirst) {
    FilesInMemory files = effects_game(R"("props": {"shadow": {"picture": "box.png", "state": {"glow": "dim"}}})");
    files["game/game.script"] = "func flash():\n    hall.shadow.glow = \"bright\"\n";
    ShellDriver driver(content_of(files));
    driver.begin().run("flash()");
    driver.render();
    EXPECT_TRUE(driver.holds(R"(hall.shadow.glow == "bright" and game.flash == 0)"));
}

TEST(Light, ExtremeValuesDrawSomethingOrNothing) {
    EffectsStage stage(dark_hall(plain_lamp + R"(, "particles": "rain", "shadow": 1, "particle_count": 5})"));
    for (const char* change :
         {"light_radius = 100000", "light_haze = 1", "light_spread = 1", "light_direction = 1e300", "scale = 100",
          "particle_size = 4096", "particle_growth = 100", "particle_direction = -1e300", "particle_life = 600",
          "particle_gravity = [9000000, -9000000]", "shadow_size = [-5, 9000000]", "particle_area = [0, -4]",
          "rotation = 1e300", "stretch = [-9000000, 0]", "stretch = [9000000, 9000000]", "scale = 0"}) {
        stage.run(std::string("hall.lamp.") + change);
        stage.ticks(1);
        stage.picture();
    }
    EXPECT_THAT(stage.logged, IsEmpty());
    EXPECT_EQ(stage.red_at(160, 100), 32);
}

TEST(WholeRoom, ATintColoursEvenWhatGlowsAndLastsFromRoomToRoom) {
    EffectsStage stage(dark_hall(R"("window": {"picture": "box.png", "position": [160, 120], "glow": 1})"));
    stage.run(R"(game.tint = "#80ff00")");
    EXPECT_EQ(stage.picture().row(100)[160], 0xFF408000);
    stage.run("goto(yard)");
    stage.ticks(60);
    EXPECT_EQ(stage.red_at(160, 100), 128);
}

TEST(WholeRoom, AFlashDiesAwayAndIsFaintWithReducedMotion) {
    for (const bool reduced : {false, true}) {
        EffectsStage stage(dark_hall(""));
        stage.shell.settings.reduced_motion = reduced;
        stage.run("flash()");
        int last = stage.red_at(160, 100);
        EXPECT_NEAR(last, reduced ? 60 : 255, 5);
        for (int i = 0; i < 8; ++i) {
            stage.ticks(3);
            const int now = stage.red_at(160, 100);
            EXPECT_LE(now, last);
            last = now;
        }
        EXPECT_EQ(last, 32);
        EXPECT_TRUE(stage.sleeps());
    }
}

TEST(WholeRoom, ADissolveGoesFromWhatWasLastShown) {
    for (const char* script : {"goto(yard)", "redden()", "redden_meanwhile()"}) {
        FilesInMemory files = effects_game(R"("name": "Hall")");
        files["game/game.script"] =
            "func redden():\n    hall.background = \"red.png\"\n    dissolve(0.8)\n"
            "func redden_meanwhile():\n    hall.background = \"red.png\"\n    spawn dissolve(0.8)\n";
        ShellDriver driver(content_of(files));
        const auto middle = [&] {
            driver.shell.clock += 1;
            return driver.render().row(100)[160];
        };
        driver.begin().render();
        middle();
        driver.run(script);
        EXPECT_EQ(middle(), 0xFF808080) << script;
        driver.ticks(24);
        EXPECT_NEAR(middle() >> 8U & 255U, 64, 2);
        EXPECT_NEAR(middle() >> 16U & 255U, 192, 2);
        driver.resize(640, 400, 1);
        EXPECT_NEAR(driver.render().row(200)[630] >> 8U & 255U, 64, 2);
        driver.ticks(24);
        EXPECT_EQ(middle(), 0xFFFF0000);
        EXPECT_TRUE(waits_for_player(driver.session.world()));
    }
}

TEST(WholeRoom, ADissolveThatInterruptsAnotherDoesNotJump) {
    EffectsStage stage(R"("name": "Hall")");
    stage.run("goto(yard)");
    stage.ticks(24);
    const int half_way = stage.red_at(160, 100);
    stage.run("dissolve(2)");
    EXPECT_NEAR(half_way, 192, 2);
    EXPECT_EQ(stage.red_at(160, 100), half_way);
}

TEST(WholeRoom, ALoadInMidDissolveShowsTheNewRoomAndNothingOfTheGameThatWasLeft) {
    EffectsStage stage(R"("name": "Hall")");
    stage.run("goto(yard)");
    stage.ticks(10);
    stage.session.save("1");
    stage.shell.new_game();
    stage.ticks(5);
    EXPECT_EQ(stage.red_at(160, 100), 128);
    ASSERT_TRUE(stage.shell.load("1"));
    EXPECT_TRUE(stage.holds("game.dissolve > 0.5"));
    EXPECT_EQ(stage.red_at(160, 100), 255);
}

}  // namespace
}  // namespace dogear::shell

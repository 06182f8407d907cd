// Particles: their presets, how they start and stop, and that they follow from the tick alone.
#include "shell/effects/particles.hpp"

#include "effects_stage.hpp"
#include "painting.hpp"

namespace dogear::shell {
namespace {

std::string hall_with(const std::string& preset, const std::string& more = "") {
    return fmt::format(R"("props": {{"fx": {{"position": [160, 150], "particles": "{}"{}}}}})", preset, more);
}

class Presets : public testing::TestWithParam<std::tuple<const char*, bool>> {
protected:
    EffectsStage stage{hall_with(std::get<0>(GetParam())), std::get<1>(GetParam())};
};

TEST_P(Presets, MoveAndLookAfterALoadAsTheyDidAtTheSave) {
    stage.run("hall.fx.emitting = false");
    stage.ticks(3);
    stage.run("burst(hall.fx)");
    stage.ticks(9);
    const Image before = stage.picture();
    EXPECT_GT(stage.marks(), 20);
    stage.session.save("1");
    stage.ticks(10);
    EXPECT_FALSE(stage.picture().pixels == before.pixels);
    ASSERT_TRUE(stage.shell.load("1"));
    EXPECT_TRUE(stage.picture().pixels == before.pixels);
}

TEST_P(Presets, StopAndStartWithNoJumpAndThenTheRoomSleeps) {
    EXPECT_FALSE(stage.sleeps());
    const Image before = stage.picture();
    stage.run("hall.fx.emitting = false");
    EXPECT_TRUE(stage.picture().pixels == before.pixels);
    stage.ticks(9 * 60);
    EXPECT_EQ(stage.marks(), 0);
    EXPECT_TRUE(stage.sleeps());
    stage.run("hall.fx.emitting = true");
    EXPECT_EQ(stage.marks(), 0);
    EXPECT_FALSE(stage.sleeps());
    stage.ticks(120);
    EXPECT_GT(stage.marks(), 5);
}

TEST_P(Presets, StandStillWithReducedMotion) {
    stage.shell.settings.reduced_motion = true;
    const Image before = stage.picture();
    EXPECT_GT(stage.marks(), 20);
    stage.ticks(30);
    EXPECT_TRUE(stage.picture().pixels == before.pixels);
    EXPECT_TRUE(stage.sleeps());
}

INSTANTIATE_TEST_SUITE_P(Particles, Presets,
                         testing::Combine(testing::Values("rain", "snow", "smoke", "sparks", "dust"), testing::Bool()));

TEST(Particles, APresetGivesDefaultsThatSuitTheResolutionAndYieldToTheAuthors) {
    const auto game = [](const std::string& more) { return effects_game(hall_with("sparks", more)); };
    // It is 110 in a game that is 360 pixels high, and this one is 200.
    EXPECT_TRUE(plays(game(""), "expect hall.fx.particle_speed == 61.11 and hall.fx.particle_end_color != none"));
    EXPECT_TRUE(plays(game(R"(, "particle_speed": 7, "particle_color": "#00ff00")"),
                      "expect hall.fx.particle_speed == 7 and hall.fx.particle_end_color == none\n"
                      "do tween(hall.fx, \"particle_count\", 2, 1)\nexpect hall.fx.particle_count == 2"));
    EXPECT_THAT(text_of(load_files(effects_game(hall_with("hail"))).diagnostics),
                testing::AllOf(HasSubstr("game/rooms/hall.json:1:"), HasSubstr(R"(one of "rain", "snow")")));
}

TEST(Particles, TheAuthorsPictureKeepsItsSizeAndColours) {
    EffectsStage stage(
        hall_with("snow", R"(, "particle_picture": "red.png", "particle_count": 1, "particle_area": [0, 0],
        "particle_speed": 0, "particle_sway": 0, "particle_variety": 0, "particle_life": 2)"));
    EXPECT_EQ(stage.marks(), 32 * 20);
    EXPECT_EQ(stage.picture().row(150)[160], 0xFFFF0000);
}

TEST(Particles, WeatherFillsTheViewWhereverTheCameraIsAndSmokeOutOfViewCostsNothing) {
    for (const std::string preset : {"snow", "smoke"}) {
        EffectsStage stage(hall_with(preset) + R"(, "size": [3200, 2000])");
        const std::ptrdiff_t at_home = stage.marks();
        stage.run("game.camera = [2500, 1500]");
        EXPECT_NEAR(stage.marks(), preset == "snow" ? at_home : 0, at_home / 10.0);
        EXPECT_EQ(stage.sleeps(), preset == "smoke");
    }
}

TEST(Particles, RainSplashesOnlyOnTheGround) {
    EffectsStage stage(hall_with("rain") +
                       R"(, "walkable_areas": {"floor": {"polygon": [[0, 140], [320, 140], [320, 200], [0, 200]]}})");
    const Image with = stage.picture();
    stage.run("hall.fx.particle_splash = false");
    const Image& without = stage.picture();
    EXPECT_TRUE(std::equal(with.row(0), with.row(136), without.row(0)));
    EXPECT_FALSE(std::equal(with.row(140), with.row(199), without.row(140)));
}

TEST(Particles, InPixelArtTheyAreMadeOfTheGamesPixels) {
    for (const char* preset : {"rain", "snow", "smoke", "sparks"}) {
        EffectsStage stage(hall_with(preset), false);
        stage.resize(960, 600, 1);
        const Image& image = stage.picture();
        int split = 0;
        for (int y = 0; y < 600; ++y) {
            for (int x = 0; x < 960; ++x) split += image.row(y)[x] != image.row(y - y % 3)[x - x % 3] ? 1 : 0;
        }
        EXPECT_EQ(split, 0) << preset;
    }
}

TEST(Particles, NoneStraysBeyondItsReachOrOutlivesItsEmitter) {
    Chance chance{std::mt19937(4)};
    for (int round = 0; round < 300; ++round) {
        const Emitter emitter{.seed = chance.engine(),
                              .count = chance.real(0, 20),
                              .area = Affine::onto({{-20, -5}, {20, 5}}),
                              .life = chance.real(0.05, 3),
                              .speed = chance.real(0, 300),
                              .direction = chance.real(-7, 7),
                              .spread = chance.real(0, 6),
                              .gravity = {chance.real(-90, 90), chance.real(-90, 90)},
                              .sway = chance.real(0, 50),
                              .variety = chance.real(0, 1),
                              .fade_in = 0.1,
                              .fade_out = 0.1,
                              .splashes = chance.coin(),
                              .emitting = chance.coin(),
                              .switched = {chance.whole(0, 100), chance.whole(100, 200)},
                              .bursts = {chance.whole(0, 200)}};
        const Ticks now = chance.whole(200, 400);
        for (const Particle& particle : particles_at(emitter, now)) {
            EXPECT_TRUE(emitter.is_active(now));
            EXPECT_LE(length(particle.at), emitter.reach());
            EXPECT_TRUE(particle.opacity >= 0 && particle.opacity <= 1 && particle.size > 0);
        }
    }
}

}  // namespace
}  // namespace dogear::shell

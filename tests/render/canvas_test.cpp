#include "render/canvas.hpp"

#include <gmock/gmock.h>

#include <numbers>

#include "random_frames.hpp"
#include "shell/shell_driver.hpp"

namespace dogear {
namespace {

using testing::ElementsAre;

Image painted(const DrawList& frame, Rect size) {
    Canvas canvas(size.w, size.h);
    canvas.show(frame);
    return canvas.image();
}

DrawCommand solid(Rect where, Colour colour, Blend blend = Blend::normal) {
    return {.to = where, .visible = where, .colour = colour, .blend = blend};
}

TEST(Canvas, AddsAndMultiplies) {
    const Image image = painted(
        {solid({0, 0, 3, 1}, {200, 100, 0}), solid({0, 0, 1, 1}, {100, 100, 100}, Blend::add),
         solid({1, 0, 1, 1}, {255, 51, 0}, Blend::multiply), solid({2, 0, 1, 1}, {0, 0, 0, 51}, Blend::multiply)},
        {0, 0, 3, 1});
    EXPECT_THAT(image.pixels, ElementsAre(0xFFFFC864, 0xFFC81400, 0xFFA05000));
}

TEST(Canvas, ALayerFadesAsOnePicture) {
    const Rect all{0, 0, 3, 1};
    DrawCommand layer = solid(all, {255, 255, 255, 51});
    layer.layer = {solid({0, 0, 2, 1}, {255, 0, 0}), solid({1, 0, 1, 1}, {0, 255, 0})};
    EXPECT_THAT(painted({solid(all, {0, 0, 255}), layer}, all).pixels, ElementsAre(0xFF3300CC, 0xFF0033CC, 0xFF0000FF));
}

TEST(Canvas, ALightMapRepaintsOnlyAroundALightThatChanges) {
    const Rect all{0, 0, 2, 1};
    DrawCommand lights = solid(all, {}, Blend::multiply);
    lights.layer = {solid(all, {51, 51, 51})};
    Canvas canvas(2, 1);
    canvas.show({solid(all, {200, 200, 200}), lights});
    lights.layer.push_back(solid({1, 0, 1, 1}, {204, 51, 0}, Blend::add));
    EXPECT_THAT(canvas.show({solid(all, {200, 200, 200}), lights}), ElementsAre(Rect{1, 0, 1, 1}));
    EXPECT_THAT(canvas.image().pixels, ElementsAre(0xFF282828, 0xFFC85028));
}

TEST(Canvas, TurnsClockwiseAboutThePivot) {
    const ImagePtr image = image_from(2, 1, [](int x, int) { return x == 0 ? 0xFFFF0000 : 0xFF00FF00; });
    const Rect all{0, 0, 2, 2};
    const Affine turned = Affine::rotation(std::numbers::pi / 2, {1, 1}) * Affine::scaling(2, 1);
    EXPECT_THAT(painted({placed({image, image->whole()}, turned, all)}, all).pixels,
                ElementsAre(0xFF000000, 0xFFFF0000, 0xFF000000, 0xFF00FF00));
}

TEST(Canvas, APictureBetweenPixelsIsSharedBetweenThem) {
    const ImagePtr dot = image_from(3, 1, [](int x, int) { return x == 1 ? 0xFF0000C8 : 0xFF000000; });
    const Rect all{0, 0, 3, 1};
    EXPECT_THAT(painted({placed({dot, all}, Affine::onto({{0.25, 0}, {3.25, 1}}), all)}, all).pixels,
                ElementsAre(0xFF000000, 0xFF000096, 0xFF000032));
    EXPECT_FALSE(placed({dot, all}, Affine::onto({{1.001, 0}, {4.001, 1}}), all).placement);
}

TEST(Canvas, APlaceThatIsNowhereDrawsNothing) {
    for (const double size : {0.0, 1e-9, HUGE_VAL, std::nan("")})
        EXPECT_TRUE(placed({}, Affine::rotation(1, {}) * Affine::scaling(size, 9), {0, 0, 9, 9}).visible.empty());
}

TEST(Canvas, RepaintingWhatChangedEqualsPaintingAfresh) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        RandomFrames random(seed, true);
        DrawList frame = random.list(14);
        Canvas kept(RandomFrames::whole.w, RandomFrames::whole.h);
        for (int round = 0; round < 40; ++round) {
            for (int count = 0; count <= round % 3; ++count) random.change(frame);
            kept.show(frame);
            ASSERT_EQ(PictureDifference(kept.image(), painted(frame, RandomFrames::whole)).largest, 0)
                << seed << " " << round;
        }
    }
}

TEST(Canvas, ThousandsOfParticlesLeaveNoTrail) {
    const Rect all{0, 0, 330, 200};
    Canvas kept(all.w, all.h);
    for (int tick = 0; tick < 3; ++tick) {
        DrawList frame{solid(all, {20, 30, 40})};
        for (int i = 0; i < 2000; ++i) {
            const Point at{std::fmod(i * 7.3, 250) + 90, std::fmod(i * 3.7, 100) + tick * 50.3};
            frame.push_back(placed({.colour = {9, 9, 90}, .blend = Blend::add},
                                   Affine::rotation(0.3, at) * Affine::onto({at, at + Point{1, 6}}), all));
        }
        kept.show(frame);
        EXPECT_EQ(PictureDifference(kept.image(), painted(frame, all)).largest, 0);
    }
}

TEST(Canvas, AThumbnailKeepsPlacementsAndLayers) {
    const Rect all{0, 0, 40, 40};
    DrawCommand layer = solid(all, {255, 0, 0});
    layer.layer = {placed({}, Affine::rotation(std::numbers::pi / 2, {20, 20}) * Affine::scaling(20, 20), all)};
    EXPECT_THAT(paint_resized({layer}, 40, 2, 2).pixels, ElementsAre(0xFF000000, 0xFFFF0000, 0xFF000000, 0xFF000000));
}

TEST(Canvas, CursorsAndIconsGetStraightAlpha) {
    Image image(3, 1);
    image.pixels = {0x33331100, 0, 0xFF123456};
    EXPECT_THAT(with_straight_alpha(image).pixels, ElementsAre(0x33FF5500, 0, 0xFF123456));
}

TEST(Painter, PlacesSpritesBetweenPixelsAndGathersLayers) {
    shell::ShellDriver driver(
        shell::showcase("", {{"game/game.json", R"({"smooth": true, "resolution": [960, 540]})"}}));
    driver.shell.frame();
    shell::Painter& paint = driver.shell.ui().paint;
    const shell::Sprite sprite = shell::sprite_of(image_from(4, 2, [](int, int) { return 0xFFFFFFFF; }));
    paint.begin(960, 540);
    paint.layer(0.2, Blend::add, [&] {
        paint.placed_sprite(sprite, {10.25, 10, 4, 2}, {});
        paint.placed_sprite(sprite, {20, 20, 4, 2}, {.angle = std::numbers::pi / 2, .pivot = {0, 0}});
    });
    const DrawList frame = paint.end();
    ASSERT_EQ(frame.size(), 1U);
    EXPECT_EQ(frame[0].visible, (Rect{10, 10, 10, 14}));
    EXPECT_EQ(frame[0].colour.alpha, 51);
    EXPECT_EQ(frame[0].layer.at(0).to_canvas().origin, (Point{10.25, 10}));
    EXPECT_EQ(frame[0].layer.at(1).to, (Rect{18, 20, 2, 4}));
}

}  // namespace
}  // namespace dogear

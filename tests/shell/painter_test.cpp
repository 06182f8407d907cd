// The Painter's nine-slices, panels, pixel grid, clipping and replaying.
#include "painting.hpp"

namespace dogear::shell {
namespace {

Sprite patterned_sprite(int width, int height, const std::function<std::uint32_t(int, int)>& pixel) {
    const auto image = std::make_shared<Image>(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image->row(y)[x] = pixel(x, y);
    }
    return sprite_of(image);
}

RectF some_rect(Chance& chance) {
    const double most = chance.coin() ? 30 : 700;
    return {chance.real(-60, 700), chance.real(-60, 450), chance.real(0.1, most), chance.real(0.1, most)};
}

TEST(NineSlice, CoversItsRectangleExactlyOnceAndShowsNothingFromOutsideItsFrame) {
    Chance chance{std::mt19937(1)};
    Easel crisp;
    Easel smooth({}, R"("smooth": true)");
    for (int round = 0; round < 150; ++round) {
        Easel& easel = chance.coin() ? crisp : smooth;
        // The frame is half transparent, so a pixel that is covered twice is brighter. Red lies all round it.
        const Rect from{1, 1, chance.whole(1, 12), chance.whole(1, 12)};
        Sprite sprite = patterned_sprite(from.w + 2, from.h + 2, [&](int x, int y) {
            return from.intersection({x, y, 1, 1}).empty() ? 0xFFFF0000 : 0x80808080;
        });
        sprite = {sprite.image, from, {}, {1.0 * from.w, 1.0 * from.h}};
        const RectF rect = some_rect(chance);
        const std::array border{chance.real(0, 7), chance.real(0, 7), chance.real(0, 7), chance.real(0, 7)};
        const double times = std::array{1.0, 1.5, 2.0}[round % 3];
        const bool on_grid = chance.coin();
        const Image sliced = easel.picture(
            times, on_grid, [&] { easel.paint.nine_slice(sprite, rect, border, chance.real(0.2, 9), round % 2 == 0); });
        const Image filled = easel.picture(times, on_grid, [&] { easel.paint.fill(rect, {128, 128, 128}); });
        ASSERT_TRUE(sliced.pixels == filled.pixels) << "round " << round;
    }
}

TEST(NineSlice, KeepsItsCornersAndStretchesOrTilesTheRest) {
    Easel easel;
    const std::string rows[] = {"r#.r", "##.#", "r##r"};
    const Sprite sprite = patterned_sprite(4, 3, [&](int x, int y) {
        return rows[y][x] == 'r' ? 0xFFFF0000 : rows[y][x] == '#' ? 0xFFFFFFFF : 0;
    });
    const auto sketch = [&](const Sprite& frame, int width, int height, bool tiled) {
        const auto draw = [&] {
            easel.paint.nine_slice(frame, easel.units(0, 0, width, height), {1, 1, 1, 1},
                                   easel.paint.units_per_game_pixel(), tiled);
        };
        return sketch_of(easel.picture(1, true, draw), {0, 0, width, height});
    };
    EXPECT_EQ(sketch(sprite, 8, 4, false), "r###...r ####...# ####...# r######r ");
    EXPECT_EQ(sketch(sprite, 7, 4, true), "r#.#.#r ##.#.## ##.#.## r#####r ");
    EXPECT_EQ(sketch(sprite, 2, 2, true), "rr rr ");
    // A sheet has trimmed the left column off this frame.
    EXPECT_EQ(sketch({sprite.image, {1, 0, 3, 3}, {1, 0}, {4, 3}}, 6, 3, false), ".##..r .##..# .####r ");
    const auto large = [&] { easel.paint.nine_slice(sprite, easel.paint.screen(), {1, 1, 1, 1}, 1, true); };
    EXPECT_LT(easel.list(4, false, large).size(), 150U);
}

void draw_something(Painter& paint, Chance& chance, const Sprite& sprite) {
    const RectF rect = some_rect(chance);
    const auto channel = [&] { return static_cast<std::uint8_t>(chance.whole(40, 255)); };
    const Colour colour{channel(), channel(), channel(), channel()};
    const TextStyle style{chance.real(15, 60),
                          colour,
                          Align::centre,
                          chance.coin(),
                          chance.coin() ? black : clear,
                          3,
                          false,
                          chance.coin() ? tiny_font : "",
                          chance.coin()};
    const auto disc = [](Drawing& drawing) { drawing.fill(Path().circle({20, 20}, 18), {}); };
    switch (chance.whole(0, 10)) {
        case 0: return paint.fill(rect, colour);
        case 1: return paint.panel(rect, {colour, {}, chance.real(0, 30), chance.real(0, 6), chance.coin()});
        case 2: return paint.icon(icon::eye, rect, colour);
        case 3: return paint.sprite(sprite, rect, colour, chance.coin());
        case 4: return paint.placed_sprite(sprite, rect, {.angle = chance.real(0, 6)});
        case 5: return paint.nine_slice(sprite, rect, {2, 2, 2, 2}, chance.real(1, 8), chance.coin());
        case 6: return paint.image(sprite.image, rect);
        case 7: return paint.draw_shape("disc", rect, disc, colour);
        case 8: return paint.clip(rect.inset(-200));
        case 9: return paint.replay(paint.capture([&] { paint.fill(rect, colour); }), {rect.w, -7.3}, 0.5);
        default: return paint.draw_text(paint.measure(plain("¿Qué tal, Жанна? Fine."), style, rect.w + 60), rect, 12);
    }
}

TEST(PixelGrid, EveryGamePixelIsOneColour) {
    Chance chance{std::mt19937(2)};
    Easel easel({}, R"("smooth": true)");
    const Sprite sprite = patterned_sprite(7, 9, [&](int, int) { return 0xFF000000 | chance.engine(); });
    for (int round = 0; round < 20; ++round) {
        const int times = 2 + round % 2;
        const Image image = easel.picture(times, true, [&] {
            for (int count = 0; count < 20; ++count) draw_something(easel.paint, chance, sprite);
        });
        int strays = 0;
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x)
                strays += image.row(y)[x] != image.row(y - y % times)[x - x % times] ? 1 : 0;
        }
        ASSERT_EQ(strays, 0) << "round " << round;
        EXPECT_GT(std::set(image.pixels.begin(), image.pixels.end()).size(), 2U);
    }
}

TEST(PixelGrid, HasNoAntiAliasing) {
    Easel easel;
    const Image image = easel.picture(2, true, [&] {
        easel.paint.panel({10, 10, 300, 80}, {{255, 0, 0}, {}, 25});
        easel.paint.icon(icon::magnifier, {400, 10, 60, 60}, {});
        easel.paint.draw_text(plain("Sphinx of black quartz"), {10, 200, 800, 60},
                              {.size = 40, .outline = {255, 0, 0}});
    });
    EXPECT_THAT(std::set(image.pixels.begin(), image.pixels.end()),
                testing::ElementsAre(0xFF000000, 0xFFFF0000, 0xFFFFFFFF));
}

TEST(PixelGrid, SnapsOnlyWhileItIsOnAndClipsCanBeRestored) {
    Chance chance{std::mt19937(3)};
    Easel easel;
    Painter& paint = easel.paint;
    for (int round = 0; round < 200; ++round) {
        easel.list(chance.real(1, 5), round % 2 == 1, [&] {
            const RectF rect = some_rect(chance);
            const RectF snapped = paint.snapped(rect);
            EXPECT_EQ(paint.pixels(snapped), paint.pixels(rect));
            if (round % 2 == 0) {
                EXPECT_EQ(snapped.x, rect.x);
            } else {
                EXPECT_NEAR(std::remainder(snapped.right(), paint.units_per_game_pixel()), 0, 1e-9);
            }
            const auto cover = [&] { paint.fill(paint.screen(), {}); };
            paint.clip(rect);
            const DrawList clipped = paint.capture(cover);
            const RectF saved = paint.clipping();
            paint.unclip();
            paint.clip(saved);
            EXPECT_TRUE(paint.capture(cover) == clipped) << "round " << round;
        });
    }
    paint.begin(640, 400);
    EXPECT_FALSE(paint.uses_pixel_grid());
}

TEST(Panels, OfManySizesShareOneSmallImageAndLookAsIfDrawnWhole) {
    Easel easel;
    const PanelStyle style{{40, 90, 200}, {}, 12, 2, true};
    std::set<ImagePtr> images;
    for (double width = 500; width < 800; width += 7) {
        for (const DrawCommand& command : easel.list(4, false, [&] {
                 easel.paint.panel({9, 9, width, width / 2}, style);
             })) {
            if (command.image) images.insert(command.image);
        }
    }
    ASSERT_EQ(images.size(), 1U);
    EXPECT_LT((*images.begin())->width, 120);

    for (const bool on_grid : {false, true}) {
        const auto corner = [&](double side) {
            const Image image = easel.picture(2, on_grid, [&] {
                easel.paint.fill(easel.paint.screen(), {200, 200, 200});
                easel.paint.panel({20, 20, side * 2, side}, style);
            });
            std::vector<std::uint32_t> pixels;
            for (int y = 0; y < 70; ++y) pixels.insert(pixels.end(), image.row(y), image.row(y) + 70);
            return pixels;
        };
        EXPECT_TRUE(corner(130) == corner(520)) << on_grid;
    }
}

TEST(Replay, MovesAListAndFadesItAsOnePicture) {
    Easel easel;
    Painter& paint = easel.paint;
    const auto draw_at = [&](double x) {
        paint.clip(easel.units(x, 0, 30, 30));
        paint.fill(easel.units(x, 5, 50, 9), {255, 0, 0});
        paint.layer(1, Blend::normal, [&] { paint.fill(easel.units(x + 2, 2, 9, 9), {}); });
    };
    const auto captured = [&] { return paint.capture([&] { draw_at(0); }); };
    const auto replayed = [&](double opacity) { paint.replay(captured(), {easel.units(40, 0, 0, 0).x, 0}, opacity); };
    EXPECT_THAT(easel.list(2, true, captured), IsEmpty());
    EXPECT_TRUE(easel.list(2, true, [&] { replayed(1); }) == easel.list(2, true, [&] { draw_at(40); }));
    EXPECT_EQ(easel.picture(1, true, [&] { replayed(0.5); }).row(7)[44], 0xFF7F7F7F);
}

}  // namespace
}  // namespace dogear::shell

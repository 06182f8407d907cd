// Lighting a draw list, and the row arithmetic that the CPU does it with.
#include "render/lighting.hpp"

#include <gtest/gtest.h>

#include "render/cpu/row_blender.hpp"
#include "shell/painting.hpp"

namespace dogear {
namespace {

using shell::Chance;

double blended_level(double below, double source, double alpha, Blend mode) {
    if (mode == Blend::multiply) return below * (source / 255 + 1 - alpha);
    return std::min(255.0, source + below * (mode == Blend::add ? 1 : 1 - alpha));
}

TEST(RowBlender, AgreesWithRealArithmeticAtEveryLength) {
    Chance chance{std::mt19937(3)};
    const auto byte = [&](unsigned most = 255) {
        return static_cast<std::uint8_t>(chance.whole(0, static_cast<int>(most)));
    };
    const auto pixel = [&] {
        const std::uint32_t alpha = chance.coin() ? byte() : chance.coin() ? 255 : 0;
        return alpha << 24U | byte(alpha) * 65'536U | byte(alpha) * 256U | byte(alpha);
    };
    for (int round = 0; round < 600; ++round) {
        const int count = round % 11;
        const auto mode = static_cast<Blend>(round % 3);
        const Colour tint = chance.coin() ? Colour{} : Colour{byte(), byte(), byte(), byte()};
        std::vector<std::uint32_t> source(count);
        std::vector<std::uint32_t> before(count + 1);
        std::ranges::generate(source, pixel);
        std::ranges::generate(before, pixel);
        std::vector<std::uint32_t> after = before;
        RowBlender(tint, mode)(after.data(), source.data(), count);
        ASSERT_EQ(after.back(), before.back());
        for (int i = 0; i < count; ++i) {
            for (const auto& [shift, level] :
                 {std::pair{0U, tint.blue}, {8U, tint.green}, {16U, tint.red}, {24U, 255}}) {
                const double over = (source[i] >> shift & 255U) * (level / 255.0) * (tint.alpha / 255.0);
                const double alpha = (source[i] >> 24U) / 255.0 * (tint.alpha / 255.0);
                ASSERT_NEAR(after[i] >> shift & 255U, blended_level(before[i] >> shift & 255U, over, alpha, mode), 2.5)
                    << round;
            }
        }
    }
}

// The right answer is to light each command by itself, and to draw them in order.
TEST(Lighting, WhatGlowsIgnoresTheDarkAndStaysInItsPlace) {
    constexpr Rect area{0, 0, 96, 64};
    Chance chance{std::mt19937(8)};
    for (int round = 0; round < 120; ++round) {
        const auto level = [&](int most) { return static_cast<std::uint8_t>(chance.whole(0, most)); };
        const auto random_box = [&](int most) {
            const Rect to = area.intersection(
                {chance.whole(0, 90), chance.whole(0, 60), chance.whole(1, most), chance.whole(1, most)});
            return DrawCommand{.to = to, .visible = to};
        };
        DrawCommand lamp = random_box(60);
        lamp.colour.red = level(255);
        lamp.blend = Blend::add;
        Lighting lighting{area, {level(200), 0, 0}, {lamp}};
        DrawList scene;
        for (int i = 0; i <= round % 30; ++i) {
            DrawCommand& one = scene.emplace_back(random_box(round % 2 == 0 ? 60 : 12));
            if (chance.whole(0, 3) == 0) one.blend = chance.coin() ? Blend::add : Blend::multiply;
            one.colour = {level(one.blend == Blend::add ? 20 : 150), 0, 0, chance.coin() ? level(255) : Colour{}.alpha};
            lighting.glow.push_back(chance.coin() ? 0 : chance.coin() ? 255 : level(255));
        }
        Canvas canvas(area.w, area.h);
        canvas.show(apply_lighting(scene, lighting));
        for (int i = 0; i < area.area(); i += 3) {
            const Rect pixel{i % area.w, i / area.w, 1, 1};
            const auto covers = [&](const DrawCommand& one) { return !one.visible.intersection(pixel).empty(); };
            const double light = std::min(255, lighting.ambient.red + (covers(lamp) ? lamp.colour.red : 0)) / 255.0;
            double red = 0;
            for (std::size_t n = 0; n < scene.size(); ++n) {
                const double alpha = scene[n].colour.alpha / 255.0;
                const double lit =
                    scene[n].blend == Blend::normal ? std::lerp(light, 1.0, lighting.glow[n] / 255.0) : 1;
                if (covers(scene[n]))
                    red = blended_level(red, scene[n].colour.red * alpha * lit, alpha, scene[n].blend);
            }
            ASSERT_NEAR(canvas.image().pixels[i] >> 16U & 255U, red, 6) << "round " << round << ", pixel " << i;
        }
    }
}

TEST(Lighting, CostsNoLayerUnlessOneIsNeeded) {
    constexpr Rect area{0, 0, 640, 360};
    const auto box = [](Rect to) { return DrawCommand{.to = to, .visible = to}; };
    const DrawList scene{box(area), box({10, 10, 20, 20}), box({300, 200, 50, 50})};
    EXPECT_EQ(apply_lighting(scene, {area, {}, {box(area)}, {0, 255}}), scene);
    const DrawList lit = apply_lighting(scene, {area, {90, 90, 90}, {}, {0, 255}});
    ASSERT_EQ(lit.size(), 4U);
    EXPECT_EQ(lit.back(), scene[1]);
    EXPECT_TRUE(std::ranges::all_of(lit, [](const DrawCommand& one) { return one.layer.empty(); }));
}

}  // namespace
}  // namespace dogear

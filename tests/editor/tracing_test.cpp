// Tracing polygons from masks.
#include "editor/rooms/tracing.hpp"

#include <gtest/gtest.h>

#include <random>

namespace dogear::editor {
namespace {

PixelMask mask_from(int side, const std::function<bool(Point)>& is_solid) {
    PixelMask mask{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) mask.solid.push_back(is_solid({x + 0.5, y + 0.5}) ? 1 : 0);
    }
    return mask;
}

bool any_area_holds(const std::vector<Area>& areas, Point p) {
    return std::ranges::any_of(areas, [p](const Area& area) { return area.contains(p); });
}

TEST(Tracing, FollowsNoiseExactlyWithNoTolerance) {
    std::mt19937 dice(19);
    for (unsigned round = 0; round < 40; ++round) {
        const PixelMask mask = mask_from(12, [&](Point) { return dice() % 10 < 2 + round % 8; });
        const std::vector<Area> areas = trace_mask(mask, 0);
        const PixelMask again = mask_from(12, [&](Point p) { return any_area_holds(areas, p); });
        ASSERT_EQ(again.solid, mask.solid) << "round " << round;
    }
}

TEST(Tracing, GivesBlobsFewCornersCloseToTheirEdges) {
    std::mt19937 dice(7);
    const auto roll = [&](unsigned low, unsigned span) { return 1.0 * low + static_cast<double>(dice() % span); };
    for (int round = 0; round < 20; ++round) {
        const Point middle{roll(30, 20), roll(30, 20)};
        const double outer = roll(20, 10);
        const double inner = roll(5, 6);
        const std::vector<Area> areas = trace_mask(
            mask_from(80, [&](Point p) { return distance(p, middle) < outer && distance(p, middle) > inner; }), 2);
        ASSERT_EQ(areas.size(), 1U);
        ASSERT_EQ(areas[0].holes.size(), 1U);
        EXPECT_LE(areas[0].outline.size(), 16U);
        EXPECT_FALSE(self_crossing(areas[0].outline));
        for (int sample = 0; sample < 200; ++sample) {
            const Point p{roll(0, 80), roll(0, 80)};
            const double away = distance(p, middle);
            if (std::abs(away - outer) < 3 || std::abs(away - inner) < 3) continue;
            EXPECT_EQ(areas[0].contains(p), away < outer && away > inner);
        }
    }
}

TEST(Tracing, DropsSpecksAndReadsPaintOnBlack) {
    Image image(30, 30);
    std::ranges::fill(image.pixels, 0xFF080808);
    for (int y = 10; y < 20; ++y) std::fill_n(image.row(y) + 5, 20, 0xFF0000FF);
    image.row(2)[2] = 0xFFFFFFFF;
    image.row(15)[15] = 0xFF000000;
    const Polygon block{{5, 10}, {25, 10}, {25, 20}, {5, 20}};
    EXPECT_EQ(trace_mask(painted_pixels(image, false), 1), (std::vector<Area>{{block, {}}}));
    EXPECT_EQ(trace_mask(painted_pixels(image, true), 1).at(0).holes.size(), 1U);
}

}  // namespace
}  // namespace dogear::editor

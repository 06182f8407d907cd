#include "render/drawing.hpp"

#include <gtest/gtest.h>

#include <numbers>
#include <random>

namespace dogear {
namespace {

constexpr double pi = std::numbers::pi;

// The painted area, in pixels.
double coverage(const Drawing& drawing) {
    double sum = 0;
    for (const std::uint32_t pixel : drawing.image()->pixels) sum += (pixel >> 24U) / 255.0;
    return sum;
}

Polygon many_sided(Point centre, double radius, int sides) {
    Polygon corners;
    for (int i = 0; i < sides; ++i)
        corners.push_back(centre + Point{std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides)} * radius);
    return corners;
}

TEST(Drawing, BlendsPremultipliedColours) {
    Drawing drawing(3, 1);
    drawing.fill(Path().rounded_rect(0, 0, 2, 1, 0), {255, 0, 0, 255});
    drawing.fill(Path().rounded_rect(1, 0, 2, 1, 0), {0, 0, 255, 128});
    EXPECT_EQ(drawing.image()->row(0)[0], 0xFFFF0000);
    EXPECT_EQ(drawing.image()->row(0)[1], 0xFF7F0080);
    EXPECT_EQ(drawing.image()->row(0)[2], 0x80000080);
}

TEST(Drawing, ShapesCoverTheirAreas) {
    std::mt19937 random(1);
    for (int round = 0; round < 30; ++round) {
        const double radius = 12 + static_cast<double>(random() % 100) / 10;
        const double width = 1 + static_cast<double>(random() % 40) / 10;
        const Path rings = Path().circle({25, 25}, radius).circle({25, 25}, 8);
        Drawing solid(100, 100, Affine::scaling(2, 2));
        solid.fill(rings, black);
        EXPECT_NEAR(coverage(solid) / (4 * pi * radius * radius), 1, 0.01);
        Drawing holed(100, 100, Affine::scaling(2, 2));
        holed.fill(rings, black, FillRule::even_odd);
        EXPECT_NEAR(coverage(holed) / (4 * pi * (radius * radius - 64)), 1, 0.01);
        Drawing line(100, 100, Affine::scaling(2, 2));
        line.stroke(Path().move_to({9, 9}).line_to({9 + radius * 0.6, 9 + radius * 0.8}), black, width);
        EXPECT_NEAR(coverage(line) / (4 * radius * width + pi * width * width), 1, 0.03);
    }
}

TEST(Drawing, ALineOfNoLengthIsADot) {
    Drawing drawing(20, 20);
    drawing.stroke(Path().move_to({10, 10}).line_to({10, 10}), black, 12);
    EXPECT_NEAR(coverage(drawing), pi * 36, 3);
}

TEST(Drawing, TakesMorePointsThanAFreeTypeOutline) {
    const Path path = Path().polygon(many_sided({500, 500}, 480, 70'000));
    Drawing filled(1000, 1000);
    filled.fill(path, black);
    EXPECT_NEAR(coverage(filled) / (pi * 480 * 480), 1, 0.001);
    Drawing stroked(1000, 1000);
    stroked.stroke(path, black, 10);
    EXPECT_NEAR(coverage(stroked) / (2 * pi * 480 * 10), 1, 0.1);
}

TEST(Drawing, TakesLongShallowEdges) {
    Drawing drawing(16'000, 12);
    drawing.fill(Path().polygon(Polygon{{0, 0}, {16'000, 0}, {16'000, 8}, {0, 10}}), faded(black, 0.6));
    EXPECT_NEAR(coverage(drawing) / (16'000 * 9 * 0.6), 1, 0.005);
}

TEST(Drawing, TakesPointsFarOutsideTheImage) {
    Drawing drawing(10, 10);
    drawing.fill_and_stroke(Path().rounded_rect(-1e12, -1e12, 2e12, 1e12 + 4, 0), black, black, 2);
    EXPECT_NEAR(coverage(drawing), 50, 0.5);
}

}  // namespace
}  // namespace dogear

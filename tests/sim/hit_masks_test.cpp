// A thing with no polygon is clicked on its opaque pixels.
#include "sim/interaction/picking.hpp"
#include "support/stage_games.hpp"

namespace dogear {
namespace {

FilesInMemory hoop_game(const std::string& hoop_keys = "") {
    const auto ring = [](int x, int y) { return std::abs(length({x - 99.5, y - 99.5}) - 95) < 3; };
    return stage_game(fmt::format(R"({{"props": {{"coin": {{"position": [450, 165], "picture": "coin.png"}},
        "hoop": {{"position": [450, 250], "picture": "hoop.png"{}}}, "wire": {{"position": [200, 150], "picture": "wire.png"}}}}}})",
                                  hoop_keys),
                      {{"assets/hoop.png", mask_picture(200, 200, ring)},
                       {"assets/coin.png", mask_picture(20, 20, [](int, int) { return true; })},
                       {"assets/wire.png", mask_picture(1, 100, [](int, int) { return true; })},
                       {"game/rooms/hall.script", "on click:\n    append(log, target.id)\n"}});
}

std::string hit_at(const FilesInMemory& game, Point point) {
    const auto content = content_of(game);
    const State state = new_state(*content, 0);
    const World world{*content, state};
    const ObjectId hit = pick(world, hit_shapes(world), point, {});
    return hit == ObjectId::none ? "" : (*content)[hit].id;
}

TEST(HitMasks, AClickGoesThroughClearPixelsWithAMarginForThinThings) {
    EXPECT_EQ(hit_at(hoop_game(), {450, 155}), "coin");
    EXPECT_EQ(hit_at(hoop_game(), {400, 150}), "");
    EXPECT_EQ(hit_at(hoop_game(), {355, 55}), "");
    EXPECT_EQ(hit_at(hoop_game(), {355, 150}), "hoop");
    EXPECT_EQ(hit_at(hoop_game(), {360, 150}), "hoop");
    EXPECT_EQ(hit_at(hoop_game(), {202.5, 100}), "wire");
    EXPECT_EQ(hit_at(hoop_game(), {206, 100}), "");
    EXPECT_TRUE(plays(hoop_game(), "click coin\nclick hoop\nexpect log == [\"coin\", \"hoop\"]\n"));
}

TEST(HitMasks, APolygonOrWordsOnThePictureTakeEveryClick) {
    for (const char* keys :
         {R"(, "interaction_polygon": [[-100, -200], [100, -200], [100, 0], [-100, 0]])", R"(, "text": "Jump")"}) {
        EXPECT_EQ(hit_at(hoop_game(keys), {450, 155}), "hoop");
        EXPECT_THAT(failure_of(hoop_game(keys), "click coin\n"), HasSubstr("wholly covered by 'hoop'"));
    }
}

TEST(HitMasks, TurnAndStretchWithThePictureAsPolygonsDo) {
    EXPECT_EQ(hit_at(hoop_game(R"(, "rotation": -90)"), {255, 250}), "hoop");
    EXPECT_EQ(hit_at(hoop_game(R"(, "rotation": -90)"), {545, 150}), "");
    EXPECT_EQ(hit_at(hoop_game(R"(, "stretch": [0.5, -0.5])"), {450, 347}), "hoop");
    const std::string arm =
        R"(, "interaction_polygon": [[0, -5], [50, -5], [50, 5], [0, 5]], "rotation": 90, "stretch": [2, 1])";
    EXPECT_EQ(hit_at(hoop_game(arm), {450, 345}), "hoop");
    EXPECT_EQ(hit_at(hoop_game(arm), {480, 250}), "");
}

TEST(HitMasks, WhatSomePointPicksIsExposedAndNothingElseIs) {
    Rng dice;
    int hidden = 0;
    for (int run = 0; run < 40; ++run) {
        const std::int64_t gap = dice.roll(0, 70);
        FilesInMemory game =
            stage_game(fmt::format(R"({{"props": {{"coin": {{"position": [{}, {}], "picture": "coin.png"}},
            "gate": {{"position": [300, 150], "baseline": 200, "anchor": [0.5, 0.5], "picture": "gate.png", "rotation": {}, "flip": {}}}}}}})",
                                   dice.roll(260, 340), dice.roll(120, 190), dice.roll(0, 359), dice.roll(0, 1) == 0),
                       {{"assets/gate.png", mask_picture(128, 128, [&](int x, int) { return x < 20 || x > 20 + gap; })},
                        {"assets/coin.png", mask_picture(16, 16, [](int x, int y) { return x > y; })}});
        const auto content = content_of(game);
        const State state = new_state(*content, 0);
        const World world{*content, state};
        const std::vector<HitShape> shapes = hit_shapes(world);
        const HitShape coin = hit_shape(world, content->at_path("rooms.hall.props.coin"));
        int picked = 0;
        for (int i = 0; i < 16 * 16; ++i) {
            const Point cell{i % 16 + 0.5, std::floor(i / 16.0) + 0.5};
            picked += pick(world, shapes, coin.box.low + cell, {}) == coin.id ? 1 : 0;
        }
        EXPECT_EQ(is_exposed(world, coin, shapes, picked > 0 ? 0 : 8), picked > 0) << run;
        hidden += picked == 0 ? 1 : 0;
    }
    EXPECT_GT(hidden, 5);
    EXPECT_LT(hidden, 35);
}

TEST(RoomSize, IsThatOfABackgroundWhichIsNotScaledToTheScreen) {
    Rng dice;
    const auto size_with = [&](int width, int height, const std::string& keys = "") {
        const auto content = content_of(stage_game(
            fmt::format(R"({{"background": "b.png"{}}})", keys),
            {{"assets/b.png", mask_picture(width, height, [&](int, int) { return dice.roll(0, 1) == 0; })}}));
        return content->default_value(content->at_path("rooms.hall"), Key::size).point();
    };
    EXPECT_EQ(size_with(1500, 360), (Point{1500, 360}));
    EXPECT_EQ(size_with(600, 500), (Point{640, 500}));
    EXPECT_EQ(size_with(1280, 720), (Point{640, 360}));
    EXPECT_EQ(size_with(100, 100), (Point{640, 360}));
    EXPECT_EQ(size_with(1500, 360, R"(, "size": [700, 360])"), (Point{700, 360}));
}

}  // namespace
}  // namespace dogear

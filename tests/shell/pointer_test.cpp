// What the shell tells scripts about the pointer, steering by keys and stick, and text on props.
#include "media/pictures/image_files.hpp"
#include "shell/shell_driver.hpp"

namespace dogear::shell {
namespace {

// The floor is an L: the top right is cut away.
std::shared_ptr<const Content> floor_game(const std::string& script, const std::string& more_keys = "") {
    return content_of(small_game(
        {{"game/game.json",
          R"({"id": "test", "resolution": [640, 360], "player": "hero", "globals": {"log": []})" + more_keys + "}"},
         {"game/rooms/hall.json",
          R"({"walkable_areas": {"floor": {"polygon": [[0, 200], [300, 200], [400, 280], [600, 280], [600, 350], [0, 350]]}},
              "props": {"vase": {"position": [560, 290]}, "sign": {"position": [200, 120], "text": "OPEN"}},
              "characters": {"hero": {"position": [100, 300]}}})"},
         {"game/rooms/hall.script", script}}));
}

Point hero_position(ShellDriver& driver) { return driver.session.world().position(driver.session.world().player()); }

TEST(PointerScripts, MotionChangesNothingUnlessAScriptAsks) {
    ShellDriver driver(floor_game(""));
    driver.begin();
    const State before = driver.session.state();
    for (const Point pixel : {Point{560, 280}, Point{20, 300}}) {
        driver.shell.point_at(pixel);
        driver.shell.frame();
    }
    EXPECT_EQ(driver.session.state().store.size(), before.store.size());
}

TEST(PointerScripts, HearHoversMovesAndPressesOnceEach) {
    ShellDriver driver(
        floor_game("on hover vase:\n    append(log, \"in\")\non unhover vase:\n    append(log, \"out\")\n"
                   "on pointer_move:\n    append(log, value)\non pointer_down:\n    append(log, \"down\")\non "
                   "pointer_up:\n    append(log, \"up\")\n"));
    driver.begin();
    for (const Point pixel : {Point{560, 280}, Point{560, 280}, Point{20, 300}}) {
        driver.shell.point_at(pixel);
        driver.shell.frame();
    }
    driver.shell.press({Button::act, Device::mouse});
    driver.shell.press({Button::release, Device::mouse});
    EXPECT_TRUE(driver.holds(R"(log == [[560, 280], "in", [20, 300], "out", "down", "up"])"));
    EXPECT_THAT(driver.logged, IsEmpty());
}

TEST(SteeringByKeys, GoesStraightStopsAtOnceAndIsOneUndo) {
    ShellDriver driver(floor_game("", R"(, "steering": true)"));
    driver.begin();
    Pointer& pointer = driver.shell.ui().pointer;
    pointer.arrows_held = {1, 0};
    driver.ticks(30);
    pointer.arrows_held = {};
    driver.ticks(2);
    const Point stopped = hero_position(driver);
    EXPECT_NEAR(stopped.x, 190, 7);
    EXPECT_EQ(stopped.y, 300);
    driver.ticks(30);
    EXPECT_EQ(hero_position(driver), stopped);
    driver.shell.undo();
    EXPECT_EQ(hero_position(driver), (Point{100, 300}));
}

TEST(SteeringByKeys, SlidesAlongAnEdgeAndPointsAtWhatItReaches) {
    ShellDriver driver(floor_game("on click vase:\n    append(log, 1)\n", R"(, "steering": true)"));
    driver.begin();
    driver.run("hero.position = [250, 220]");
    driver.shell.ui().pointer.stick_deflection = {1, 0};
    driver.ticks(300);
    EXPECT_GT(hero_position(driver).x, 590);
    driver.shell.ui().pointer.stick_deflection = {};
    driver.shell.frame();
    driver.ticks(2);
    driver.press(Button::act, Device::gamepad);
    driver.settle();
    EXPECT_TRUE(driver.holds("log == [1]"));
}

TEST(TextOnAProp, IsDrawnAndFollowsTheScript) {
    ShellDriver driver(floor_game(""));
    driver.begin();
    driver.ticks(60);
    const auto picture = [&] { return encode_png(driver.render()); };
    const std::string open = picture();
    driver.run(R"(hall.sign.text = "SHUT")");
    EXPECT_NE(picture(), open);
    driver.run(R"(hall.sign.text = "OPEN")");
    EXPECT_EQ(picture(), open);
}

}  // namespace
}  // namespace dogear::shell

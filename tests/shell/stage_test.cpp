// What is drawn.
#include <cstdlib>
#include <random>

#include "base/files.hpp"
#include "shell/window/display.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::ElementsAre;

std::uint32_t colour_at(const Image& image, int x, int y) { return image.row(y)[x] & 0xFFFFFFU; }

// The share of pixels that are plainly different, so that a font's smoothing may change.
double difference(const Image& a, const Image& b) {
    if (a.whole() != b.whole()) return 1;
    double count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const auto gap = [&](unsigned shift) {
            return std::abs(static_cast<int>(a.pixels[i] >> shift & 255U) -
                            static_cast<int>(b.pixels[i] >> shift & 255U));
        };
        count += std::max({gap(0), gap(8), gap(16)}) > 32 ? 1 : 0;
    }
    return count / static_cast<double>(a.pixels.size());
}

// After a change that is meant, run with DOGEAR_WRITE_PICTURES=1, and look at the new ones.
void expect_picture(const Image& image, const std::string& name) {
    const std::string file = source_path("tests/shell/pictures/" + name + ".png");
    if (std::getenv("DOGEAR_WRITE_PICTURES") != nullptr) write_file(file, encode_png(image));
    EXPECT_LT(difference(image, decode_image(file_text(file))), 0.001) << name;
}

SceneObject figure_of(ShellDriver& driver, const std::string& path) {
    driver.shell.frame();
    const Scene scene =
        scene_of(driver.session.world(), driver.shell.play.view, driver.shell.ui().paint.pictures, false);
    return *scene.find(driver.session.content().at_path(path));
}

TEST(Showcase, PlaysPassWithSavesAndSkipsEverywhere) {
    const std::string game = source_path("tests/games/showcase");
    const CommandResult ran =
        run_dogear(fmt::format("test '{0}' '{0}/plays' --save-everywhere --skip-everywhere", game));
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, testing::ContainsRegex("[1-9][0-9]* passed, 0 failed"));
}

TEST(Pictures, TheThreeInterfaces) {
    for (const std::string mod : {"", "verbs", "icon_bar"}) {
        ShellDriver driver(showcase(mod));
        driver.begin();
        for (const char* item : {"items.key", "apple, 2", "coin, 5"}) driver.run(fmt::format("add_item({})", item));
        driver.ticks(120);
        driver.press(Button::inventory);
        if (mod != "icon_bar") {
            driver.press(Button::act);
            driver.tab_to("rooms.garden.props.chest");
        }
        expect_picture(driver.render(), mod.empty() ? "two_click" : mod);
    }
}

TEST(Pictures, TheScreenshotStepNeedsNoDisplay) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"a.play", fmt::format("click exit\nscreenshot \"{}/a.png\"\n", folder.path())}});
    const CommandResult ran = run_command(fmt::format("env -u DISPLAY '{}' test '{}' '{}/a.play'", dogear_program(),
                                                      source_path("tests/games/showcase"), folder.path()));
    ASSERT_EQ(ran.status, 0) << ran.err;
    const Image image = decode_image(file_text(folder.path() + "/a.png"));
    EXPECT_EQ(image.whole(), (Rect{0, 0, 640, 360}));
    EXPECT_NEAR(colour_at(image, 320, 320) >> 16U, 0xe0, 6);  // the map, which is a JPEG
}

TEST(Pictures, ALoadInMidLineLooksAsTheSaveDid) {
    ShellDriver driver(showcase());
    driver.begin().run(R"(ada "One two three four five six seven eight nine ten eleven twelve.")");
    driver.ticks(20);
    const Image before = driver.render();
    driver.session.save("1");
    driver.ticks(12);
    driver.shell.notices = {};
    EXPECT_NE(driver.render().pixels, before.pixels);
    driver.shell.load("1");
    EXPECT_EQ(driver.render().pixels, before.pixels);
}

TEST(Pictures, MissingBrokenAndHugeOnesAreStandInsAndOneMessageEach) {
    std::string huge = file_text(source_path("tests/games/showcase/assets/key.png"));
    huge.replace(16, 4, std::string("\0\0\x40\x01", 4));
    ShellDriver driver(showcase("", {{"assets/key.png", huge},
                                     {"assets/chest.png", "\x89PNG and no more to speak of"},
                                     {"assets/flag.json", "{"}}));
    driver.begin().run("garden.tree.picture = \"go\" + \"ne.png\"");
    driver.render();
    driver.ticks(10);
    driver.render();
    EXPECT_THAT(driver.logged,
                testing::UnorderedElementsAre(HasSubstr("16385 by 8 pixels, and the limit is 16384"),
                                              HasSubstr("assets/chest.png"), HasSubstr("assets/flag.json"),
                                              HasSubstr("assets/gone.png")));
    driver.click("rooms.garden.props.key");
    driver.settle();
    EXPECT_TRUE(driver.holds("has_item(items.key)"));
}

TEST(Pictures, EveryShortenedFileIsRefused) {
    for (const char* name : {"key.png", "map.jpg", "study.webp"}) {
        const std::string bytes = file_text(source_path("tests/games/showcase/assets/") + name);
        EXPECT_GT(decode_image(bytes).width, 0);
        for (std::size_t length = 0; length < bytes.size(); ++length)
            EXPECT_THROW(decode_image(bytes.substr(0, length)), Error) << name << " " << length;
    }
}

TEST(Stage, ScaleDependsOnPositionAloneWhateverTheRoute) {
    std::vector<double> scales;
    for (const char* by_way_of : {"[700, 440]", "[950, 310]", "[1100, 400]"}) {
        ShellDriver driver(showcase());
        driver.begin();
        for (const char* where : {by_way_of, "[830, 380]"}) {
            driver.run(fmt::format("walk(ada, {})", where));
            driver.settle();
        }
        scales.push_back(figure_of(driver, "characters.ada").scale);
    }
    EXPECT_THAT(scales, ElementsAre(2, 2, 2));  // its own 4, by 1 for the depth, by the dip's half
}

TEST(Stage, ARegionTintsThoseWhoShareItsLight) {
    ShellDriver driver(showcase());
    driver.begin().run("ada.position = [700, 380]");
    driver.run("bo.position = [720, 380]");
    EXPECT_EQ(figure_of(driver, "characters.ada").tint, (Colour{0x80, 0x80, 0xff}));
    EXPECT_EQ(figure_of(driver, "characters.bo").tint, Colour{});
}

TEST(Stage, AFarLayerMovesLessThanTheRoom) {
    ShellDriver driver(showcase());
    driver.begin().run("ada.position = [720, 380]");
    EXPECT_EQ(figure_of(driver, "rooms.garden.props.hills").at.x, 200);
    EXPECT_EQ(figure_of(driver, "rooms.garden.props.chest").at.x, 330);
}

TEST(Stage, StrokesAreMirroredTintedAndFaded) {
    const auto image = std::make_shared<Image>(2, 1);
    image->pixels = {0xFFFFFFFF, 0};
    Canvas canvas(4, 1);
    const Rect all{0, 0, 4, 1};
    canvas.show(
        {{nullptr, {}, all, all, {0, 0, 255}}, {image, image->whole(), all, all, {255, 0, 0, 51}, true, false}});
    EXPECT_THAT(canvas.image().pixels, ElementsAre(0xFF0000FF, 0xFF0000FF, 0xFF3300CC, 0xFF3300CC));
}

TEST(Stage, APartOfAScaledPictureIsThatPartOfTheWhole) {
    std::minstd_rand dice(3);
    const auto upto = [&](int most) { return 1 + static_cast<int>(dice() % static_cast<unsigned>(most)); };
    const auto noise = std::make_shared<Image>(300, 200);
    for (std::uint32_t& pixel : noise->pixels) pixel = 0xFF000000 | static_cast<std::uint32_t>(dice());
    for (int round = 0; round < 300; ++round) {
        const int most = upto(4) == 1 ? 8 : upto(400);
        const Rect to{0, 0, upto(most), upto(most)};
        const DrawCommand command{noise,         {upto(9), upto(9), 200 + upto(90), 100 + upto(90)}, to, to, {},
                                  round % 2 == 0};
        const Rect part = to.intersection({upto(to.w) - 1, upto(to.h) - 1, upto(to.w), upto(to.h)});
        const Image whole = transformed_image(command, to);
        Image cut(part.w, part.h);
        for (int y = 0; y < part.h; ++y) std::copy_n(whole.row(part.y + y) + part.x, part.w, cut.row(y));
        ASSERT_EQ(difference(transformed_image(command, part), cut), 0) << round;
    }
}

TEST(Stage, AStillRoomRepaintsNothingAndSleeps) {
    ShellDriver driver(content_of(example_game()));
    driver.begin();
    Canvas canvas(640, 360);
    EXPECT_THAT(canvas.show(driver.shell.frame()), ElementsAre(Rect{0, 0, 640, 360}));
    driver.ticks(30);
    EXPECT_THAT(canvas.show(driver.shell.frame()), IsEmpty());
    EXPECT_GT(driver.shell.next_change_in(), 60);
    driver.click(Point{200, 300});
    driver.ticks(1);
    for (const Rect& part : canvas.show(driver.shell.frame())) EXPECT_LT(part.area(), 640 * 360 / 10);
    EXPECT_LE(driver.shell.next_change_in(), 1.0 / 60);
}

TEST(Stage, AWindowOfAnyShapeShowsTheWholeGame) {
    EXPECT_EQ(letterbox({640, 360}, 1000, 1000, true), (Rect{0, 218, 1000, 563}));
    EXPECT_EQ(letterbox({640, 360}, 1400, 800, false), (Rect{60, 40, 1280, 720}));
    EXPECT_EQ(letterbox({640, 360}, 320, 900, false), (Rect{0, 360, 320, 180}));
    EXPECT_EQ(letterbox({640, 360}, 1, 1, true), (Rect{0, 0, 1, 1}));
}

// Also a monkey for every screen, at every size.
TEST(Stage, RepaintingWhatChangedEqualsPaintingAfresh) {
    std::minstd_rand dice(7);
    for (const auto& [mod, width] : {std::pair{"", 640}, {"verbs", 333}, {"icon_bar", 500}, {"verbs", 2}, {"", 31}}) {
        ShellDriver driver(showcase(mod));
        driver.begin();
        const int height = width * 9 / 16;
        driver.shell.resize(width, height);
        Canvas kept(width, height);
        for (int round = 0; round < 200; ++round) {
            const auto button =
                static_cast<Button>(dice() % 3 == 0 ? 1 : dice() % (static_cast<int>(Button::erase) + 1));
            if (dice() % 2 == 0)
                driver.shell.point_at({static_cast<double>(dice() % width), static_cast<double>(dice() % height)});
            driver.shell.press({button, static_cast<Device>(dice() % 3), dice() % 4 == 0, dice() % 9, "é"});
            driver.shell.ui().pointer.showing_hotspots = dice() % 8 == 0;
            driver.shell.ui().pointer.grabbed_at.reset();
            driver.ticks(static_cast<int>(dice() % 40));
            const DrawList frame = driver.shell.frame();
            kept.show(frame);
            Canvas fresh(width, height);
            fresh.show(frame);
            // A large picture is scaled in parts until it settles, which may move an edge by a pixel.
            ASSERT_LT(difference(kept.image(), fresh.image()), width < 100 ? 0.05 : 0.004) << mod << round;
        }
        EXPECT_THAT(driver.logged, IsEmpty());
    }
}

}  // namespace
}  // namespace dogear::shell

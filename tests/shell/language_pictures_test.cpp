// A language's own pictures are drawn in place of the originals, and change nothing else.
#include "media/pictures/image_files.hpp"
#include "shell_driver.hpp"
#include "state/differences.hpp"

namespace dogear::shell {
namespace {

constexpr std::uint32_t red = 0xFFFF0000, green = 0xFF00FF00, blue = 0xFF0000FF;

// Squares of 40 pixels, side by side.
std::string squares_png(const std::vector<std::uint32_t>& colours) {
    Image image(40 * static_cast<int>(colours.size()), 40);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] = colours[i / 40 % colours.size()];
    return encode_png_with_alpha(image);
}

std::string grid_of(const std::string& image) {
    return R"({"image": ")" + image + R"(", "frame_size": [40, 40], "animations": {"idle": {"frames": [1]}}})";
}

FilesInMemory signs(FilesInMemory more) {
    more.insert({{"game/languages/fr.po", ""},
                 {"game/languages/de.po", ""},
                 {"assets/sign.png", squares_png({red})},
                 {"assets/art/neon.png", squares_png({blue, red})},
                 {"assets/art/neon.json", grid_of("neon.png")}});
    return small_game(more);
}

// The colour at a point in the author's language, in French, in German, and in the author's again.
std::vector<std::uint32_t> colours_seen(const FilesInMemory& files, const std::string& statement, int x = 100,
                                        int y = 180) {
    ShellDriver driver(content_of(signs(files)));
    driver.begin().run(statement);
    driver.render();
    driver.ticks(120);
    std::vector<std::uint32_t> seen;
    for (const char* code : {"", "fr", "de", ""}) {
        driver.shell.set_language(code);
        seen.push_back(driver.render().row(y)[x] | 0xFF000000U);
    }
    return seen;
}

const auto green_in_french = testing::ElementsAre(red, green, red, red);

TEST(LanguagePictures, PropsBackgroundsAndScreensChangeWithTheLanguage) {
    const FilesInMemory files{
        {"assets/languages/fr/sign.png", squares_png({green})},
        {"game/screens/poster.json",
         R"({"align": "top_left", "margin": 0, "style": "bare", "controls": {"a": {"type": "picture", "picture": "sign.png"}}})"}};
    EXPECT_THAT(colours_seen(files, R"(hall.lamp.picture = "sign.png")"), green_in_french);
    EXPECT_THAT(colours_seen(files, R"(hall.lamp.picture = "./sign.png")"), green_in_french);
    EXPECT_THAT(colours_seen(files, R"(hall.background = "sign.png")", 20, 20), green_in_french);
    EXPECT_THAT(colours_seen(files, "show_screen(poster)", 20, 20), green_in_french);
}

TEST(LanguagePictures, ASheetsImageOrTheWholeSheetIsReplaced) {
    const std::string show = R"(hall.lamp.picture = "art/neon.json")";
    EXPECT_THAT(colours_seen({{"assets/languages/fr/art/neon.png", squares_png({blue, green})}}, show),
                green_in_french);
    EXPECT_THAT(colours_seen({{"assets/languages/fr/art/other.png", squares_png({blue, green, blue})},
                              {"assets/languages/fr/art/neon.json", grid_of("other.png")}},
                             show),
                green_in_french);
}

TEST(LanguagePictures, ABrokenOneGivesWayToTheOriginal) {
    EXPECT_THAT(colours_seen({{"assets/languages/fr/sign.png", "?"}}, R"(hall.lamp.picture = "sign.png")"),
                testing::Each(red));
    EXPECT_THAT(colours_seen({{"assets/languages/fr/art/neon.png", squares_png({green})}},
                             R"(hall.lamp.picture = "art/neon.json")"),
                testing::Each(red));
}

TEST(LanguagePictures, ClicksHitTheSameThingsInEveryLanguage) {
    const auto content = content_of(
        signs({{"assets/languages/fr/sign.png", squares_png({green, green, green})},
               {"game/rooms/yard.json", R"({"props": {"sign": {"picture": "sign.png", "position": [300, 200]}}})"},
               {"game/rooms/yard.script", "on click sign nowalk:\n    n += 1\n"}}));
    std::vector<State> ends;
    for (const char* code : {"", "fr"}) {
        ShellDriver driver(content);
        driver.shell.set_language(code);
        driver.begin().run("goto(yard)");
        for (int x = 245; x < 360; x += 10) {
            driver.ticks(90);
            driver.render();
            driver.click(Point{static_cast<double>(x), 180});
        }
        driver.settle();
        EXPECT_TRUE(driver.holds("n == 4")) << code;
        ends.push_back(driver.session.state());
    }
    EXPECT_THAT(differences(*content, ends[0], ends[1]), IsEmpty());
}

}  // namespace
}  // namespace dogear::shell

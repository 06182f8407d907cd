// tests/games/skins under each of its skins, and what those need of the built-in styles and of the layout.
#include "shell/shell_driver.hpp"

namespace dogear::shell {
namespace {

std::string in_skins(const std::string& path) { return source_path("tests/games/skins/" + path); }

std::ptrdiff_t magenta_pixels(const Image& image) { return std::ranges::count(image.pixels, 0xFFFF00FFU); }

class Skin : public testing::TestWithParam<std::string> {
protected:
    static std::string mod() { return in_skins("mods/" + GetParam()); }
    static std::shared_ptr<const Content> skinned() { return open_game(in_skins(""), {mod()}).content; }
};

TEST_P(Skin, ChecksClean) {
    const CommandResult checked = run_dogear(fmt::format("check '{}' --mod '{}'", in_skins(""), mod()));
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
}

TEST_P(Skin, TheSamePlayWins) {
    EXPECT_TRUE(passes(run_play(skinned(), file_text(in_skins("plays/walkthrough.play")))));
}

TEST_P(Skin, DrawsEachMainScreenWithNoDiagnostic) {
    ShellDriver driver(skinned());
    driver.resize(640, 400, 1);
    driver.shell.settings.reduced_motion = true;
    std::vector<Image> seen;
    const auto draw = [&](const std::string& what) {
        driver.ticks(2);
        const Image& image = driver.render();
        EXPECT_THAT(driver.logged, IsEmpty()) << what;
        EXPECT_TRUE(std::ranges::none_of(seen, [&](const Image& other) { return other.pixels == image.pixels; }))
            << what << " looks like an earlier screen";
        seen.push_back(image);
    };
    const auto act = [&](const std::string& path) {
        ASSERT_EQ(driver.session.send(input::Act{"click", driver.session.content().at_path(path)}), "");
    };
    draw("the title");
    driver.begin();
    draw("the room");
    if (GetParam() == "painted") {
        driver.click(Point{608, 352});
        draw("the satchel");
        EXPECT_TRUE(driver.shell.runner.world().get(driver.shell.runner.screen("satchel"), Key::shown).truth());
        driver.click("characters.owl");
        draw("the coin");
        EXPECT_TRUE(driver.shell.runner.world().get(driver.shell.runner.screen("coin"), Key::shown).truth());
        driver.press(Button::cancel);
    }

    act("characters.owl");
    for (int left = 600; left > 0 && driver.said().empty(); --left) driver.ticks(1);
    EXPECT_THAT(driver.said(), HasSubstr("The gate shuts at dusk"));
    draw("speech");
    driver.settle();
    draw("the choices");
    ASSERT_EQ(driver.session.send(input::Choose{"leave"}), "");
    driver.settle();

    ASSERT_TRUE(driver.session.save("1", "By the owl"));
    for (const std::string menu : {"pause", "save", "load", "earlier", "settings", "history", "help"}) {
        driver.shell.runner.open_menu(menu);
        draw(menu);
        EXPECT_THAT(driver.shell.runner.menus(), testing::ElementsAre(driver.shell.runner.screen(menu)));
        driver.shell.runner.close_all_menus();
        driver.ticks(1);
    }

    driver.run("garden.gate.unbarred = true");
    act("rooms.garden.hotspots.gate");
    driver.settle();
    EXPECT_EQ(situation(driver.session.world()), Situation::screen);
    draw("the lock");
    driver.press(Button::cancel);
    driver.settle();
    driver.run(R"(end_game("through"))");
    draw("the ending");
}

INSTANTIATE_TEST_SUITE_P(Skins, Skin, testing::Values("pixel", "painted", "novel"),
                         [](const testing::TestParamInfo<std::string>& skin) { return skin.param; });

TEST(Restyling, APictureForEveryPanelAndButtonStaysOffThoseThatHaveNoBox) {
    Image magenta(1, 1);
    magenta.pixels[0] = 0xFFFF00FFU;
    ShellDriver driver(content_of(small_game({{"assets/panel.png", encode_png(magenta)},
                                              {"game/game.script", "on new_game:\n    choose(\"Yes\", \"No\")\n"},
                                              {"game/styles.json", R"({
        "screen": {"background_picture": "panel.png"},
        "button": {"background_picture": "panel.png", "hover": {"background_picture": "panel.png"}},
        "choices": {"background_picture": ""}, "corner_button": {"background_picture": ""}})"}})));
    driver.shell.settings.reduced_motion = true;
    driver.begin();
    driver.press(Button::down);
    EXPECT_EQ(magenta_pixels(driver.render()), 0);
    driver.shell.runner.open_menu("pause");
    driver.ticks(1);
    EXPECT_GT(magenta_pixels(driver.render()), 0);
}

TEST(Restyling, OnThePixelGridAListHasAScrollBarOnlyIfItIsTooLong) {
    const auto scroll_bar_pixels = [](int entries, double gap) {
        const std::string screen = fmt::format(R"json({{"shown": true, "controls": {{"all": {{"type": "list",
            "each": "range({})", "text": "Entry", "gap": {}, "track": "#ff00ff"}}}}}})json",
                                               entries, gap);
        const std::string game = R"({"resolution": [320, 200], "smooth": false, "theme": {"pixel_grid": true}})";
        ShellDriver driver(
            content_of(small_game({{"game/screens/entries.json", screen}}), {{{"game/game.json", game}}}));
        return magenta_pixels(driver.begin().render());
    };
    for (int tenths = 0; tenths < 10; ++tenths) EXPECT_EQ(scroll_bar_pixels(4, tenths / 10.0), 0) << tenths;
    EXPECT_GT(scroll_bar_pixels(40, 1), 0);
}

}  // namespace
}  // namespace dogear::shell

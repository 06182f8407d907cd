// A game's own screens, used as a player uses them.
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::shared_ptr<const Content> the_study() { return open_game(source_path("tests/games/screens")).content; }

// The small game, with the screen `desk` called or kept.
struct Desk : ShellDriver {
    Desk(const std::string& json, const std::string& script, Device by = Device::mouse, bool called = true)
        : ShellDriver(content_of(small_game({{"game/screens/desk.json", json},
                                             {"game/screens/desk.script", script},
                                             {"game/languages/ar.po", ""}})),
                      {.touch = by == Device::touch}) {
        device = by;
        begin().run(called ? "call_screen(desk)" : "show_screen(desk)");
    }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() { EXPECT_THAT(logged, IsEmpty()); }
};

class OwnScreens : public testing::TestWithParam<Device> {};
INSTANTIATE_TEST_SUITE_P(Devices, OwnScreens, testing::ValuesIn(all_devices),
                         [](const auto& test) { return device_name(test.param); });

TEST_P(OwnScreens, TheStudyIsSolvedByPickingUpAndDropping) {
    ShellDriver driver(the_study(), {.touch = GetParam() == Device::touch});
    driver.device = GetParam();
    driver.begin().use_thing("rooms.study.hotspots.letter");
    driver.settle();
    EXPECT_EQ(driver.control("hud.points").text, "Score: 5");
    driver.use_thing("rooms.study.hotspots.safe");
    driver.settle();
    for (const std::size_t digit : {4, 7, 1}) driver.use("keypad.digits", {digit});
    EXPECT_EQ(driver.control("keypad.display").text, "Code: 471");
    driver.use("keypad.digits", {1});
    driver.settle();
    driver.use("hud.notes");

    // The keyboard types into a field as soon as its focus is there.
    GetParam() == Device::keyboard ? void(driver.reach("notebook.margin")) : driver.use("notebook.margin");
    if (GetParam() == Device::gamepad) {
        driver.use("keyboard.shift");
        for (const std::size_t letter : {11, 12, 13}) driver.use("keyboard.letters", {letter});
        driver.press(Button::look, Device::gamepad);
        driver.use("keyboard.done");
    } else {
        driver.type("Q");
        driver.key('j');  // which is no shortcut now
        driver.type("W");
    }
    EXPECT_EQ(driver.control("notebook.margin").text, "QW");
    EXPECT_TRUE(driver.holds("remark == \"QW\""));

    driver.use("notebook.words", {1});
    driver.use("notebook.who_blank");
    driver.use("notebook.words", {0});
    driver.use("notebook.day_blank");
    driver.use("notebook.accuse");
    EXPECT_TRUE(driver.holds("ending() == \"solved\""));
    EXPECT_THAT(driver.logged, IsEmpty());
}

TEST(OwnScreens, AWordIsDraggedWithAHeldButtonOrAFingerAndCanBeLetGoAnywhere) {
    for (const Device device : {Device::mouse, Device::touch}) {
        ShellDriver driver(the_study(), {.touch = device == Device::touch});
        driver.device = device;
        driver.begin().run(R"(clues = ["a", "b"])");
        driver.run("call_screen(notebook)");
        const auto at = [&](const std::string& name, const Entries& entries = {}) {
            return driver.control("notebook." + name, entries).rect.centre();
        };
        driver.drag(at("words", {1}), at("back"));
        EXPECT_TRUE(driver.shows("notebook"));
        EXPECT_FALSE(driver.control("notebook.who_blank").usable) << "nothing is being carried";
        driver.drag(at("words", {1}), at("who_blank"));
        EXPECT_TRUE(driver.holds(R"(notebook.who == "b" and notebook.day == "?")"));
        if (device == Device::mouse) {
            driver.use("notebook.words", {0});
            driver.press(Button::back);
            EXPECT_FALSE(driver.control("notebook.day_blank").usable || driver.shell.in_menu());
            continue;
        }
        // A finger may rest before it moves.
        const Point blank = at("day_blank");
        driver.finger(FingerEvent::Phase::down, at("words", {0}));
        driver.ticks(40);
        driver.finger(FingerEvent::Phase::moved, blank);
        driver.finger(FingerEvent::Phase::up, blank);
        EXPECT_TRUE(driver.holds(R"(notebook.day == "a")"));
    }
}

TEST_P(OwnScreens, AnItemIsUsedOnAControl) {
    Desk desk(R"({"controls": {"lock": {"type": "label", "text": "A lock"}}})",
              "on use key on lock:\n  n += 1\n  close_screen()\n", GetParam());
    desk.run("add_item(key)");
    EXPECT_FALSE(desk.control("desk.lock").usable);
    desk.use("inventory.items", {0});
    desk.use("desk.lock");
    EXPECT_TRUE(desk.holds("n == 1"));
    EXPECT_EQ(desk.shell.play.hand.item, ObjectId::none);
    EXPECT_FALSE(desk.shows("desk"));
}

TEST_P(OwnScreens, EachDragOfASliderIsOneStepToUndo) {
    Desk desk(R"({"width": 300, "controls": {"dial": {"type": "slider", "binds": "n", "max": 10}}})", "", GetParam(),
              false);
    const RectF track = desk.control("desk.dial").track;
    const auto slide = [&](double from, double to, int presses) {
        if (points_directly(GetParam()))
            return desk.drag({track.x + track.w * from, track.centre().y}, {track.x + track.w * to, track.centre().y});
        desk.reach("desk.dial");
        desk.press(Button::act, GetParam());
        for (int i = 0; i < presses; ++i) desk.press(Button::right, GetParam());
    };
    slide(0.1, 0.5, 5);
    EXPECT_TRUE(desk.holds("n == 5"));
    slide(0.5, 1.2, 9);
    EXPECT_TRUE(desk.holds("n == 10"));
    desk.press(Button::undo);
    EXPECT_TRUE(desk.holds("n == 5"));
    desk.press(Button::undo);
    EXPECT_TRUE(desk.holds("n == 0 and desk.shown"));
}

constexpr const char* long_list = R"json({"controls": {"rows": {"type": "list", "each": "range(5000)", "rows": 5,
                                     "width": 200, "text": "Row {value}"}}})json";

TEST_P(OwnScreens, ALongListScrollsAndOnlyRowsNearThoseInViewAreBuilt) {
    Desk desk(long_list, "on click rows:\n  n = value\n", GetParam());
    for (std::size_t row = 0; row <= 30; row += 3) {
        if (GetParam() == Device::keyboard) {
            for (int i = 0; i < 3; ++i) desk.press(Button::down);
        }
        desk.reach("desk.rows", {row + 3});
    }
    desk.use("desk.rows", {33});
    EXPECT_TRUE(desk.holds("n == 33"));
    EXPECT_FALSE(desk.shows("desk.rows", {0}));
    EXPECT_LT(desk.controls().size(), 30U);
}

TEST(OwnScreens, TheKeyboardReachesAButtonThatIsScrolledOutOfView) {
    ShellDriver driver(showcase("", {{"game/screens/desk.json", R"({"state": {"signed": false}, "controls": {
        "first": {"type": "button", "text": "First"},
        "page": {"type": "pane", "height": 100, "width": 200, "controls": {
            "terms": {"type": "label", "text": "Terms", "height": 400}, "sign": {"type": "button", "text": "Sign"}}}}})"},
                                     {"game/screens/desk.script", "on click sign:\n    desk.signed = true\n"}}));
    driver.begin().run("call_screen(desk)");
    for (int tabs = 0; !driver.control("desk.sign").in_view(); ++tabs) {
        ASSERT_LT(tabs, 6);
        driver.press(Button::next);
    }
    driver.press(Button::act);
    EXPECT_TRUE(driver.holds("desk.signed"));
}

TEST(OwnScreens, AListIsScrolledByItsBarOrItsArrows) {
    Desk desk(long_list, "on click rows:\n  n = value\n");
    const RectF bar = desk.control("desk.rows").bar;
    desk.drag({bar.centre().x, bar.y + 2}, {bar.centre().x - 100, bar.bottom() + 50});
    EXPECT_TRUE(desk.holds("n == 0"));
    EXPECT_TRUE(desk.control("desk.rows", {4999}).in_view());

    Desk strip(edited(long_list, R"("rows": 5)", R"("layout": "row")"), "on click rows:\n  n = value + 1\n");
    const auto click_arrow = [&](std::size_t which) {
        strip.mouse_down(strip.control("desk.rows").arrows.at(which).centre());
        strip.mouse_up();
        return strip.control("desk.rows").scrolled;
    };
    EXPECT_GT(click_arrow(1), strip.control("desk.rows").rect.w / 3);
    EXPECT_EQ(click_arrow(0), 0);
    EXPECT_TRUE(strip.holds("n == 0"));
}

TEST(OwnScreens, AreMirroredForArabicUnlessTheySayNot) {
    Desk desk(R"({"align": "left", "layout": "row", "controls": {"a": {"type": "button", "text": "1"},
        "pad": {"type": "row", "mirror": false, "controls": {"b": {"type": "button", "text": "2"},
                                                             "c": {"type": "button", "text": "3"}}}}})",
              "");
    const auto x = [&](const std::string& name) { return desk.control("desk." + name).rect.centre().x; };
    const double before = x("a");
    EXPECT_LT(x("a"), x("b"));
    desk.shell.set_language("ar");
    EXPECT_NEAR(x("a"), desk.shell.ui().paint.screen().w - before, 0.01);
    EXPECT_GT(x("a"), x("c"));
    EXPECT_LT(x("b"), x("c"));
}

TEST(OwnScreens, ATransitionAsksForFramesOnlyWhileItLasts) {
    for (const std::string transition : {"fade", "slide_up"}) {
        Desk desk(
            fmt::format(R"({{"transition": "{}", "transition_time": 0.5, "width": 200, "height": 200}})", transition),
            "", Device::mouse, false);
        const auto after = [&](int ticks) {
            desk.ticks(ticks);
            return desk.render().pixels;
        };
        const auto shown = after(60);
        for (const std::string command : {"hide_screen(desk)", "show_screen(desk)"}) {
            desk.run(command);
            const auto start = after(0);
            const auto middle = after(15);
            EXPECT_LE(desk.shell.next_change_in(), 1.0 / 60);
            const auto end = after(20);
            EXPECT_GT(desk.shell.next_change_in(), 60);
            EXPECT_TRUE(middle != start && middle != end) << transition << " " << command;
            EXPECT_EQ(end == shown, command.starts_with("show"));
        }
        desk.shell.settings.reduced_motion = true;
        desk.run("hide_screen(desk)");
        EXPECT_TRUE(after(0) == after(60));
    }
}

TEST_P(OwnScreens, ATooltipIsShownWhileItsControlIsPointedAt) {
    Desk desk(R"({"controls": {"a": {"type": "button", "text": "A", "tooltip": "Up to {n + 3}"},
                               "b": {"type": "button", "text": "B"}}})",
              "", GetParam());
    for (const auto& [name, tip] : {std::pair{"desk.a", "Up to 3"}, {"desk.b", ""}}) {
        const Point at = desk.reach(name);
        if (GetParam() == Device::touch) desk.finger(FingerEvent::Phase::down, at);
        desk.shell.frame();
        EXPECT_EQ(string_of(desk.shell.layers.tooltip()), tip);
        desk.shell.cancel_touch();
    }
}

TEST(OwnScreens, AKeyThatTheGameHearsIsNotAShortcutAsWell) {
    Desk desk("{}", "on press \"s\", \"h\", \"escape\":\n  append(log, value)\n", Device::keyboard, false);
    desk.key('s');
    desk.key('h');
    desk.press(Button::back);
    EXPECT_TRUE(desk.holds(R"(log == ["s", "h", "escape"])"));
    EXPECT_EQ(desk.session.latest_slot().value_or("auto"), "auto");
    desk.key('p');
    ASSERT_THAT(desk.menus(), ElementsAre("pause"));
    desk.key('s');
    desk.press(Button::back);
    EXPECT_EQ(desk.session.latest_slot(), "quick") << "in a menu, the game hears nothing";
    EXPECT_TRUE(desk.holds("len(log) == 3"));
    EXPECT_FALSE(desk.shell.in_menu());
}

TEST_P(OwnScreens, CancelIsEscapeOrBOrAPressOutside) {
    Desk desk(R"({"width": 100, "height": 100})", "on press \"cancel\":\n  close_screen()\n", GetParam());
    const auto cancel = [&](Point at) {
        if (GetParam() == Device::touch) return desk.tap(at);
        if (GetParam() == Device::mouse) return desk.click(at * desk.shell.ui().paint.pixels_per_unit());
        desk.press(GetParam() == Device::gamepad ? Button::cancel : Button::back, GetParam());
    };
    if (points_directly(GetParam())) cancel(desk.control("desk").rect.centre());
    EXPECT_TRUE(desk.shows("desk"));
    cancel({50, 400});
    EXPECT_EQ(situation(desk.session.world()), Situation::free);
    EXPECT_FALSE(desk.shell.in_menu());
}

TEST(OwnScreens, WithoutCancelEscapePausesAndTheFocusComesBack) {
    Desk desk(R"({"controls": {"a": {"type": "button", "text": "A"}, "b": {"type": "button", "text": "B"}}})",
              "on click b:\n  open_menu(\"save\")\n", Device::keyboard);
    desk.reach("desk.b");
    desk.press(Button::back);
    EXPECT_THAT(desk.menus(), ElementsAre("pause"));
    desk.press(Button::back);
    desk.press(Button::act);
    EXPECT_THAT(desk.menus(), ElementsAre("save"));
    desk.use("cards.card", {0});
    desk.press(Button::act);
    EXPECT_EQ(desk.session.latest_slot(), "1");
    EXPECT_TRUE(desk.control("desk.b").usable);

    desk.run("open_menu(\"nowhere\")");
    desk.ticks(1);
    EXPECT_THAT(std::exchange(desk.logged, {}), ElementsAre(HasSubstr("no menu named 'nowhere'")));
}

TEST(OwnScreens, AControlWhoseExpressionFailsIsLeftOutAndReportedOnce) {
    Desk desk(R"({"controls": {"a": {"type": "label", "text": "{log[n]}"}, "b": {"type": "label", "text": "B"}}})", "");
    desk.shell.frame();
    EXPECT_FALSE(desk.shows("desk.a"));
    EXPECT_THAT(desk.texts(), Contains("B"));
    EXPECT_THAT(std::exchange(desk.logged, {}), ElementsAre(HasSubstr("game/screens/desk.json:1:")));
}

}  // namespace
}  // namespace dogear::shell

// What presses do during play.
#include "shell/stage/picking.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

TEST(Play, NoneOfTheInterfaceCoversTheExamplesRoom) {
    for (const char* interface : {"two_click", "verbs", "icon_bar", "verb_coin"}) {
        ShellDriver driver(
            content_of(example_game(), {{{"game/game.json", fmt::format(R"({{"interface": "{}"}})", interface)}}}));
        driver.begin().run("add_item(key)");
        driver.shell.frame();
        for (int x = 20; x <= 620; x += 10) {
            for (int y = 60; y <= 350; y += 10) {
                const Point at = driver.shell.play.view.to_screen({1.0 * x, 1.0 * y});
                for (const RectF& cover : driver.shell.ui().covers)
                    ASSERT_FALSE(cover.contains(at)) << interface << x << " " << y;
            }
        }
    }
}

TEST(Play, LeftActsRightLooksAndAClickOrFullStopEndsALine) {
    ShellDriver driver(content_of(example_game()));
    driver.begin().click(Point{225, 90}, Button::look);
    driver.ticks(1);
    EXPECT_EQ(driver.said(), "Nothing special.");
    driver.press(Button::end_line);
    driver.click(Point{120, 210});
    for (int i = 0; i < 600 && !driver.holds("has_item(key)"); ++i) driver.ticks(1);
    driver.click(Point{300, 340});
    EXPECT_EQ(situation(driver.session.world()), Situation::free);
    driver.click(Point{200, 340});
    driver.settle();
    EXPECT_TRUE(driver.holds("distance(will.position, [200, 340]) < 1"));
}

TEST(Play, ADoubleClickHurriesTheWalk) {
    ShellDriver driver(content_of(example_game()));
    driver.begin().click(Point{600, 340});
    driver.shell.press({Button::act, Device::mouse, true});
    EXPECT_TRUE(driver.holds("will.position[0] > 599 and living_room.rug_steps == 1"));
}

TEST(Play, EscapeSkipsASceneAndOtherwiseStopsTime) {
    ShellDriver driver(showcase());
    driver.begin().click("rooms.garden.props.tree");
    for (int i = 0; i < 600 && !in_cutscene(driver.session.world()); ++i) driver.ticks(1);
    driver.press(Button::back);
    EXPECT_TRUE(driver.holds("bo.emotion == \"cross\""));
    driver.press(Button::back);
    const Ticks paused_at = driver.session.state().tick;
    driver.ticks(10);
    EXPECT_EQ(driver.session.state().tick, paused_at);
    driver.press(Button::back);
    driver.ticks(10);
    EXPECT_EQ(driver.session.state().tick, paused_at + 10);
}

TEST(Play, AVerbFallsToClickUnlessTheTargetHasItsOwn) {
    ShellDriver driver(showcase("verbs"));
    driver.begin().number(6);  // push
    driver.click("rooms.garden.props.chest");
    driver.settle();
    EXPECT_TRUE(driver.holds("garden.chest.position[0] == 300"));
    driver.number(2);  // pick up
    driver.click("rooms.garden.props.key");
    driver.settle();
    driver.number(1);  // give
    driver.tab_to("items.key");
    driver.press(Button::act);
    driver.tab_to("characters.bo");
    EXPECT_EQ(string_of(sentence(driver.shell)), "Give Key to Bo");
    driver.press(Button::act);
    driver.settle();
    EXPECT_TRUE(driver.holds("has_item(items.key, bo)"));
}

TEST(Play, InTheIconBarARightClickTakesTheNextVerb) {
    ShellDriver driver(showcase("icon_bar"));
    driver.begin().click("rooms.garden.props.chest", Button::look);
    driver.click("rooms.garden.props.chest");
    driver.settle();
    EXPECT_EQ(driver.said(), "It is Chest.");
    EXPECT_EQ(driver.shell.play.hand.verb, "look");
}

TEST(Play, SettingsAndLanguageDecideHowLongALineStays) {
    const std::string text = "Good morning. The garden is open until the sun goes down, and not a minute longer.";
    const auto length = [&](Settings settings) {
        ShellDriver driver(showcase(), {.settings = std::move(settings)});
        driver.begin().run("keeper \"" + text + "\"");
        int ticks = 0;
        for (; ticks < 1000 && !waits_for_player(driver.session.world()); ++ticks) driver.ticks(1);
        return ticks;
    };
    EXPECT_EQ(length({}), reading_time(text));
    EXPECT_NEAR(length({.text_speed = 2}), length({}) / 2.0, 2);
    EXPECT_NEAR(length({.text_speed = 0.5}), length({}) * 2, 2);
    EXPECT_NEAR(
        length({.language = "ja"}),
        reading_time("おはようございます。庭は日が沈むまで開いていますが、それを過ぎたら一分たりとも待ちません。"), 1);
    EXPECT_EQ(length({.wait_for_click = true}), 1000);
}

TEST(Play, TheKeyboardAloneReachesTheEnding) {
    ShellDriver driver(showcase());
    const auto enter = [&] {
        driver.press(Button::act);
        driver.settle();
    };
    enter();  // New game
    driver.tab_to("characters.keeper");
    enter();
    enter();  // the birds, whose menu scrolls
    for (int i = 0; i < 7; ++i) driver.press(Button::down);
    enter();
    EXPECT_EQ(driver.said(), "Enough birds.");
    driver.number(4);
    driver.settle();
    // The edge of the screen is a stop, until the way out comes into view.
    for (int walks = 0; driver.holds("ada.position[0] < 900"); ++walks) {
        ASSERT_LT(walks, 6);
        const auto at_edge = [&] { return std::abs(driver.shell.ui().pointer.at.x - 936) < 0.01; };
        driver.press(Button::next);
        for (int i = 0; i < 40 && !at_edge(); ++i) driver.press(Button::next);
        ASSERT_TRUE(at_edge());
        enter();
    }
    driver.tab_to("rooms.garden.hotspots.exit");
    enter();
    driver.tab_to("rooms.map.hotspots.to_study");
    enter();
    enter();  // Yes
    for (const char* letter : {"{", "é", "x"}) driver.shell.press({.button = Button::text, .text = letter});
    driver.press(Button::erase);
    enter();
    EXPECT_TRUE(driver.holds(R"(ending() == "signed" and signed == "\{é")"));
}

TEST(Play, ByKeyboardThePointerReturnsToTheSpeaker) {
    ShellDriver driver(showcase());
    driver.begin().tab_to("characters.keeper");
    const Point keeper = driver.shell.ui().pointer.at;
    driver.press(Button::act);
    driver.settle();
    driver.shell.frame();
    EXPECT_NE(driver.shell.ui().pointer.at, keeper);
    driver.number(4);
    driver.settle();
    driver.shell.frame();
    EXPECT_EQ(driver.shell.ui().pointer.at, keeper);
}

TEST(Play, QuickClicksStayWithWhatTheFirstOneMet) {
    ShellDriver driver(showcase());
    driver.begin().session.save("1");
    driver.run("rung = true");
    const auto click_on = [&](const std::string& name, const Entries& entries, bool doubled) {
        driver.reach(name, entries);
        driver.shell.press({Button::act, Device::mouse, doubled});
    };
    driver.press(Button::pause);
    click_on("pause.load", {}, false);
    click_on("cards.card", {0}, true);
    EXPECT_TRUE(driver.holds("rung"));
    click_on("cards.card", {0}, false);
    EXPECT_TRUE(driver.holds("not rung"));
    driver.shell.press({Button::act, Device::mouse, true});
    EXPECT_EQ(situation(driver.session.world()), Situation::free);

    driver.run("start_dialog(chat)");
    driver.settle();
    for (int burst = 0; burst < 3; ++burst) click_on("choices.options", {0}, true);
    EXPECT_EQ(driver.shell.play.answers, 0);
}

TEST(Play, ARemarkInTheBackgroundLeavesThePointerOnItsChoice) {
    ShellDriver driver(showcase("", {{"game/game.script", "func mutter():\n    wait(20)\n    bo \"Hm.\"\n"}}));
    driver.begin().run("spawn mutter()");
    driver.run("start_dialog(chat)");
    driver.settle();
    for (int i = 0; i < 2; ++i) driver.press(Button::down);
    const Point second = driver.shell.ui().pointer.at;
    ASSERT_TRUE(driver.control("choices.options", {1}).rect.contains(second));
    driver.ticks(20 * ticks_per_second);
    ASSERT_EQ(driver.said(), "Hm.");
    driver.shell.frame();
    EXPECT_EQ(driver.shell.ui().pointer.at, second);
}

// How much of the sample's dog no wide panel is drawn over, after the statement.
double share_of_dog_left(const std::string& statement) {
    ShellDriver driver(open_game(source_path("")).content);
    driver.begin().ticks(60);
    driver.run(statement);
    driver.render();
    while (situation(driver.session.world()) == Situation::busy && in_dialog(driver.session.world())) driver.ticks(1);
    const Scene scene =
        scene_of(driver.session.world(), driver.shell.play.view, driver.shell.ui().paint.pictures, false);
    const DrawList frame = driver.shell.frame();
    const SceneObject& dog = *scene.find(driver.session.content().at_path("characters.parcel"));
    const auto drawn = std::ranges::find(frame, dog.sprite.image, &DrawCommand::image);
    if (drawn == frame.end()) fail("the dog is not drawn");
    std::int64_t hidden = 0;
    for (auto over = drawn + 1; over != frame.end(); ++over) {
        const Rect shared = over->visible.intersection(drawn->visible);
        if (!shared.empty() && over->visible.w > 500) hidden = std::max(hidden, shared.area());
    }
    return 1 - static_cast<double>(hidden) / static_cast<double>(drawn->visible.area());
}

TEST(Play, CaptionsAndTheDialogMenuKeepOffTheCharacters) {
    EXPECT_EQ(share_of_dog_left("start_dialog(ask_brill)"), 1);
    EXPECT_EQ(share_of_dog_left(R"(narrator "A line that is long enough to be as wide as a panel,\nand another.")"), 1);
}

TEST(Play, GoesOnAfterAReloadChangesEveryId) {
    ShellDriver driver(showcase());
    driver.begin().run("add_item(items.key)");
    driver.tab_to("items.key");
    driver.press(Button::act);
    driver.session.reload(showcase("", {{"game/rooms/attic.json", "{}"}, {"game/items/a.json", "{}"}}));
    driver.render();
    EXPECT_EQ(driver.shell.play.hand.item, ObjectId::none);
    driver.click("rooms.garden.props.chest", Button::look);
    driver.settle();
    EXPECT_EQ(driver.said(), "It is Chest.");
}

}  // namespace
}  // namespace dogear::shell

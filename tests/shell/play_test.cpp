// What presses do during play.
#include "seat.hpp"
#include "shell/stage/picking.hpp"

namespace dogear::shell {
namespace {

TEST(Play, NoneOfTheInterfaceCoversTheExamplesRoom) {
    for (const char* interface : {"two_click", "verbs", "icon_bar"}) {
        Seat seat(
            content_of(example_game(), {{{"game/game.json", fmt::format(R"({{"interface": "{}"}})", interface)}}}));
        seat.begin().run("add_item(key)");
        seat.shell.frame();
        for (int x = 20; x <= 620; x += 10) {
            for (int y = 60; y <= 350; y += 10) {
                const Point at = seat.shell.play.view.to_screen({1.0 * x, 1.0 * y});
                for (const Pane& cover : seat.shell.ui().covers)
                    ASSERT_FALSE(cover.contains(at)) << interface << x << " " << y;
            }
        }
    }
}

TEST(Play, LeftActsRightLooksAndAClickOrFullStopEndsALine) {
    Seat seat(content_of(example_game()));
    seat.begin().click(Point{225, 90}, Button::look);
    seat.ticks(1);
    EXPECT_EQ(seat.said(), "Nothing special.");
    seat.press(Button::end_line);
    seat.click(Point{120, 210});
    for (int i = 0; i < 600 && !seat.holds("has_item(key)"); ++i) seat.ticks(1);
    seat.click(Point{300, 340});
    EXPECT_EQ(situation(seat.session.world()), Situation::free);
    seat.click(Point{200, 340});
    seat.settle();
    EXPECT_TRUE(seat.holds("distance(will.position, [200, 340]) < 1"));
}

TEST(Play, ADoubleClickHurriesTheWalk) {
    Seat seat(content_of(example_game()));
    seat.begin().click(Point{600, 340});
    seat.shell.press({Button::act, Device::mouse, true});
    EXPECT_TRUE(seat.holds("will.position[0] > 599 and living_room.rug_steps == 1"));
}

TEST(Play, EscapeSkipsASceneAndOtherwiseStopsTime) {
    Seat seat(showcase());
    seat.begin().click("rooms.garden.props.tree");
    for (int i = 0; i < 600 && !in_cutscene(seat.session.world()); ++i) seat.ticks(1);
    seat.press(Button::back);
    EXPECT_TRUE(seat.holds("bo.emotion == \"cross\""));
    seat.press(Button::back);
    const Ticks paused_at = seat.session.state().tick;
    seat.ticks(10);
    EXPECT_EQ(seat.session.state().tick, paused_at);
    seat.press(Button::back);
    seat.ticks(10);
    EXPECT_EQ(seat.session.state().tick, paused_at + 10);
}

TEST(Play, AVerbFallsToClickUnlessTheTargetHasItsOwn) {
    Seat seat(showcase("verbs"));
    seat.begin().number(6);  // push
    seat.click("rooms.garden.props.chest");
    seat.settle();
    EXPECT_TRUE(seat.holds("garden.chest.position[0] == 300"));
    seat.number(2);  // pick up
    seat.click("rooms.garden.props.key");
    seat.settle();
    seat.number(1);  // give
    seat.tab_to("items.key");
    seat.press(Button::act);
    seat.tab_to("characters.bo");
    EXPECT_EQ(string_of(sentence(seat.shell)), "Give Key to Bo");
    seat.press(Button::act);
    seat.settle();
    EXPECT_TRUE(seat.holds("has_item(items.key, bo)"));
}

TEST(Play, InTheIconBarARightClickTakesTheNextVerb) {
    Seat seat(showcase("icon_bar"));
    seat.begin().click("rooms.garden.props.chest", Button::look);
    seat.click("rooms.garden.props.chest");
    seat.settle();
    EXPECT_EQ(seat.said(), "It is Chest.");
    EXPECT_EQ(seat.shell.play.hand.verb, "look");
}

TEST(Play, SettingsAndLanguageDecideHowLongALineStays) {
    const std::string text = "Good morning. The garden is open until the sun goes down, and not a minute longer.";
    const auto length = [&](Settings settings) {
        Seat seat(showcase(), {.settings = std::move(settings)});
        seat.begin().run("keeper \"" + text + "\"");
        int ticks = 0;
        for (; ticks < 1000 && !waits_for_player(seat.session.world()); ++ticks) seat.ticks(1);
        return ticks;
    };
    EXPECT_EQ(length({}), reading_time(text));
    EXPECT_NEAR(length({.text_speed = 2}), length({}) / 2.0, 2);
    EXPECT_NEAR(length({.text_speed = 0.5}), length({}) * 2, 2);
    EXPECT_LT(length({.language = "ja"}), length({}) - 60);
    EXPECT_EQ(length({.wait_for_click = true}), 1000);
}

TEST(Play, TheKeyboardAloneReachesTheEnding) {
    Seat seat(showcase());
    const auto enter = [&] {
        seat.press(Button::act);
        seat.settle();
    };
    enter();  // New game
    seat.tab_to("characters.keeper");
    enter();
    enter();  // the birds, whose menu scrolls
    for (int i = 0; i < 7; ++i) seat.press(Button::down);
    enter();
    EXPECT_EQ(seat.said(), "Enough birds.");
    seat.number(4);
    seat.settle();
    // The edge of the screen is a stop, until the way out comes into view.
    for (int walks = 0; seat.holds("ada.position[0] < 900"); ++walks) {
        ASSERT_LT(walks, 6);
        const auto at_edge = [&] { return std::abs(seat.shell.ui().pointer.at.x - 936) < 0.01; };
        seat.press(Button::next);
        for (int i = 0; i < 40 && !at_edge(); ++i) seat.press(Button::next);
        ASSERT_TRUE(at_edge());
        enter();
    }
    seat.tab_to("rooms.garden.hotspots.exit");
    enter();
    seat.tab_to("rooms.map.hotspots.to_study");
    enter();
    enter();  // Yes
    for (const char* letter : {"{", "é", "x"}) seat.shell.press({.button = Button::text, .text = letter});
    seat.press(Button::erase);
    enter();
    EXPECT_TRUE(seat.holds(R"(ending() == "signed" and signed == "\{é")"));
}

TEST(Play, QuickClicksStayWithWhatTheFirstOneMet) {
    Seat seat(showcase());
    seat.begin().session.save("1");
    seat.run("rung = true");
    const auto click_stop = [&](std::size_t stop, bool doubled) {
        seat.shell.frame();
        seat.shell.point_at(seat.shell.ui().stops.at(stop).centre() * seat.shell.ui().paint.pixels_per_unit());
        seat.shell.press({Button::act, Device::mouse, doubled});
    };
    seat.press(Button::pause);
    click_stop(2, false);  // Load
    click_stop(0, true);
    EXPECT_TRUE(seat.holds("rung"));
    click_stop(0, false);
    EXPECT_TRUE(seat.holds("not rung"));
    seat.shell.press({Button::act, Device::mouse, true});
    EXPECT_EQ(situation(seat.session.world()), Situation::free);

    seat.run("start_dialog(chat)");
    seat.settle();
    for (int burst = 0; burst < 3; ++burst) click_stop(0, true);
    EXPECT_EQ(seat.shell.play.answers, 0);
}

TEST(Play, ARemarkInTheBackgroundLeavesThePointerOnItsChoice) {
    Seat seat(showcase("", {{"game/game.script", "func mutter():\n    wait(20)\n    bo \"Hm.\"\n"}}));
    seat.begin().run("spawn mutter()");
    seat.run("start_dialog(chat)");
    seat.settle();
    for (int i = 0; i < 2; ++i) seat.press(Button::down);
    const Point second = seat.shell.ui().pointer.at;
    ASSERT_TRUE(seat.shell.ui().stops.at(1).contains(second));
    seat.ticks(20 * ticks_per_second);
    ASSERT_EQ(seat.said(), "Hm.");
    seat.shell.frame();
    EXPECT_EQ(seat.shell.ui().pointer.at, second);
}

// How much of the sample's dog no wide panel is drawn over, after the statement.
double share_of_dog_left(const std::string& statement) {
    Seat seat(open_game(source_path("")).content);
    seat.begin().ticks(60);
    seat.run(statement);
    seat.look();
    while (situation(seat.session.world()) == Situation::busy && in_dialog(seat.session.world())) seat.ticks(1);
    const Scene scene = scene_of(seat.session.world(), seat.shell.play.view, seat.shell.ui().paint.pictures, false);
    const Strokes frame = seat.shell.frame();
    const Figure& dog = *scene.find(seat.session.content().at_path("characters.parcel"));
    const auto drawn = std::ranges::find(frame, dog.sprite.image, &Stroke::image);
    if (drawn == frame.end()) fail("the dog is not drawn");
    std::int64_t hidden = 0;
    for (auto over = drawn + 1; over != frame.end(); ++over) {
        const Rect shared = over->shown.within(drawn->shown);
        if (!shared.empty() && over->shown.w > 500) hidden = std::max(hidden, shared.area());
    }
    return 1 - static_cast<double>(hidden) / static_cast<double>(drawn->shown.area());
}

TEST(Play, CaptionsAndTheDialogMenuKeepOffTheCharacters) {
    EXPECT_EQ(share_of_dog_left("start_dialog(ask_brill)"), 1);
    EXPECT_EQ(share_of_dog_left(R"(narrator "A line that is long enough to be as wide as a panel,\nand another.")"), 1);
}

TEST(Play, GoesOnAfterAReloadChangesEveryId) {
    Seat seat(showcase());
    seat.begin().run("add_item(items.key)");
    seat.tab_to("items.key");
    seat.press(Button::act);
    seat.session.reload(showcase("", {{"game/rooms/attic.json", "{}"}, {"game/items/a.json", "{}"}}));
    seat.look();
    EXPECT_EQ(seat.shell.play.hand.item, ObjectId::none);
    seat.click("rooms.garden.props.chest", Button::look);
    seat.settle();
    EXPECT_EQ(seat.said(), "It is Chest.");
}

}  // namespace
}  // namespace dogear::shell

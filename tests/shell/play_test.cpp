// What presses do during play.
#include <SDL.h>

#include "seat.hpp"
#include "shell/stage/picking.hpp"
#include "shell/window/devices.hpp"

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

TEST(Play, AGamepadPlaysAndCanBePulledOut) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, SDL_CONTROLLER_BUTTON_MAX, 0);
        const Owned<SDL_Joystick, SDL_JoystickClose> pad(SDL_JoystickOpen(index));
        Seat seat(showcase());
        Devices devices;
        const auto pump = [&] {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices.take(event, seat.shell, std::identity());
        };
        const auto tap = [&](SDL_GameControllerButton button) {
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(pad.get(), button, state);
                pump();
            }
            seat.settle();
        };
        pump();
        tap(SDL_CONTROLLER_BUTTON_A);
        ASSERT_TRUE(seat.session.playing());
        tap(SDL_CONTROLLER_BUTTON_BACK);
        EXPECT_TRUE(seat.holds("player == bo"));

        seat.run("signed = prompt(\"Name?\")");
        for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A})
            tap(button);
        EXPECT_TRUE(seat.holds("len(signed) == 1"));

        const double before = seat.shell.ui().pointer.at.x;
        SDL_JoystickSetVirtualAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTX, 32767);
        pump();
        seat.ticks(6);
        EXPECT_GT(seat.shell.ui().pointer.at.x, before + 50);
        SDL_JoystickDetachVirtual(index);
        pump();
        EXPECT_EQ(seat.shell.ui().pointer.drift, Point{});
    }
    SDL_Quit();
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

// Playing with fingers, on a phone that is held sideways.
#include "base/files.hpp"
#include "media/pictures/image_files.hpp"
#include "shell/stage/picking.hpp"
#include "shell/window/input_devices.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using FingerPhase = FingerEvent::Phase;

TEST(Gestures, AreToldApartByTimeAndDistance) {
    using enum Gesture::Kind;
    GestureRecogniser fingers;
    const auto at = [&](double time, FingerPhase phase, double x, std::int64_t finger = 0) {
        return fingers.handle({phase, {x, 0}, finger}, time).kind;
    };
    EXPECT_EQ(at(0, FingerPhase::down, 0), began);
    EXPECT_EQ(at(0.05, FingerPhase::moved, 6), none);
    EXPECT_EQ(at(0.1, FingerPhase::up, 6), tapped);
    at(0.2, FingerPhase::down, 10);
    EXPECT_EQ(at(0.3, FingerPhase::up, 10), double_tapped);
    at(0.4, FingerPhase::down, 100);
    EXPECT_EQ(at(0.5, FingerPhase::up, 100), tapped) << "too far for a double tap";

    at(1, FingerPhase::down, 100);
    EXPECT_EQ(fingers.pass_time(1.4).kind, none);
    EXPECT_EQ(fingers.pass_time(1.6).kind, held);
    EXPECT_EQ(fingers.pass_time(1.7).kind, none);
    EXPECT_EQ(at(2, FingerPhase::up, 100), ended);

    at(3, FingerPhase::down, 0);
    EXPECT_EQ(at(3.1, FingerPhase::moved, 30), dragged);
    EXPECT_EQ(at(3.2, FingerPhase::moved, 0), dragged);
    EXPECT_EQ(fingers.pass_time(4).kind, none);
    EXPECT_EQ(at(4, FingerPhase::down, 200, 1), began) << "a resting finger gives way";
    EXPECT_EQ(at(4, FingerPhase::up, 0), none);
    EXPECT_EQ(at(4, FingerPhase::down, 240, 2), none);
    EXPECT_EQ(at(4.1, FingerPhase::up, 200, 1), two_finger_tapped);
    EXPECT_EQ(at(4.1, FingerPhase::up, 240, 2), none);
}

// Positions are in layout units.
struct Phone : ShellDriver {
    static constexpr int density = 2;

    explicit Phone(std::shared_ptr<const Content> content, bool touch = true)
        : ShellDriver(std::move(content), {.settings = {.reduced_motion = true}, .touch = touch}) {
        device = Device::touch;
        resize(693, 390, density);
    }
    Ui& ui() {
        shell.frame();
        return shell.ui();
    }
    double css(double units) { return units * shell.ui().paint.pixels_per_unit() / density; }
    void tap_again(Point at) {
        finger(FingerPhase::down, at);
        finger(FingerPhase::up, at);
    }
    Scene scene() { return scene_of(session.world(), shell.play.view, ui().paint.pictures, true); }
    Point spot(const std::string& id) {
        ui();
        for (const ClickPoint& point : click_points_of(session.world(), scene(), shell.ui().covers)) {
            if (session.content()[point.id].id == id) return point.at;
        }
        fail("{} is not on screen", id);
    }
    // Finds a widget by what a finger that rests on it is told.
    Point widget(const std::string& name) {
        for (const RectF& stop : std::vector(ui().focus_stops)) {
            finger(FingerPhase::down, stop.centre());
            ui();
            const ObjectId item = shell.play.pointed_at;
            const std::string told = string_of(item != ObjectId::none ? shell.name_of(item) : shell.layers.tooltip());
            shell.cancel_touch();
            if (told == name) return stop.centre();
        }
        fail("there is no widget called {}", name);
    }
    // Run with DOGEAR_PHONE_PICTURES=FOLDER to look at the screens.
    void photograph(const std::string& name) {
        if (const char* folder = std::getenv("DOGEAR_PHONE_PICTURES"))
            write_file(fmt::format("{}/{}.png", folder, name), encode_png(render()));
    }
    void expect_finger_sized(const std::string& name) {
        photograph(name);
        const std::vector<RectF> stops = ui().focus_stops;
        EXPECT_THAT(stops, Not(IsEmpty())) << name;
        const std::vector<ShownControl> all = controls();
        for (const RectF& stop : stops) {
            // An entry that is cut off by the end of its list shows that there are more.
            const auto is_cut_off = [&](const ShownControl& one) {
                return one.window.contains(stop.centre()) && one.rect.contains(stop.centre()) &&
                       one.rect.bottom() > one.window.bottom() + 1;
            };
            if (std::ranges::any_of(all, is_cut_off)) continue;
            EXPECT_GE(css(std::min(stop.w, stop.h)), 42) << name << " at " << stop.x << ", " << stop.y;
            const RectF seen = stop.intersection(shell.ui().paint.screen());
            EXPECT_NEAR(seen.w * seen.h, stop.w * stop.h, 0.01) << name;
        }
    }
};

class Touch : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Interfaces, Touch, testing::Values("", "icon_bar", "verbs"));

TEST_P(Touch, ALongPressLooksAndADragOnlyNames) {
    Phone phone(showcase(GetParam()));
    phone.begin();
    const Point chest = phone.spot("chest");
    phone.finger(FingerPhase::down, phone.spot("tree"));
    phone.finger(FingerPhase::moved, chest);
    phone.ticks(60);
    phone.photograph("drag_" + GetParam());
    phone.ui();
    EXPECT_EQ(phone.shell.play.pointed_at, phone.session.content().at_path("rooms.garden.props.chest"));
    phone.finger(FingerPhase::up, chest);
    EXPECT_FALSE(phone.session.can_undo_action());
    phone.ui();
    EXPECT_EQ(phone.shell.play.pointed_at, ObjectId::none);

    phone.finger(FingerPhase::down, chest);
    phone.ticks(35);
    phone.photograph("long_press_" + GetParam());
    EXPECT_EQ(string_of(phone.shell.play.looked_at), "Chest");
    phone.finger(FingerPhase::up, chest);
    phone.settle();
    EXPECT_EQ(phone.said(), "It is Chest.");
}

TEST_P(Touch, HasAButtonForAllThatNeedsAKey) {
    Phone phone(showcase(GetParam()));
    phone.begin().run("add_item(items.key)");
    phone.run("add_item(coin, 12)");
    phone.settle();
    phone.tap(phone.widget("Show all hotspots"));
    EXPECT_TRUE(phone.shell.play.hotspots_shown);
    phone.expect_finger_sized("hotspots_" + GetParam());

    if (GetParam() == "icon_bar") phone.tap(phone.widget("Inventory"));
    phone.expect_finger_sized("items_" + GetParam());
    phone.tap(phone.widget("Key"));
    EXPECT_NE(phone.shell.play.hand.item, ObjectId::none);
    phone.expect_finger_sized("held_" + GetParam());
    phone.tap(phone.widget("Put the item back"));
    EXPECT_EQ(phone.shell.play.hand.item, ObjectId::none);

    phone.tap(phone.widget("Play as Bo"));
    phone.settle();
    EXPECT_TRUE(phone.holds("player == bo"));
    phone.tap(phone.widget("Menu"));
    phone.use("pause.undo");
    EXPECT_TRUE(phone.holds("player == ada"));

    phone.tap(phone.spot("tree"));
    for (int i = 0; i < 1000 && !in_cutscene(phone.session.world()); ++i) phone.ticks(1);
    phone.ticks(20);
    phone.photograph("cutscene_" + GetParam());
    ASSERT_TRUE(in_cutscene(phone.session.world()));
    phone.use("scene_buttons.skip");
    EXPECT_FALSE(in_cutscene(phone.session.world()));
}

TEST_P(Touch, ALongInventoryIsDragged) {
    FilesInMemory files;
    for (int i = 0; i < 30; ++i) files[fmt::format("game/items/i{}.json", i)] = R"({"name": "Thing"})";
    Phone phone(showcase(GetParam(), files));
    phone.begin();
    for (int i = 0; i < 30; ++i) phone.run(fmt::format("add_item(i{})", i));
    phone.settle();
    phone.ticks(1);
    if (GetParam() == "icon_bar") phone.tap(phone.widget("Inventory"));
    phone.expect_finger_sized("many_items_" + GetParam());
    const Point item = phone.widget("Thing");
    const double before = phone.control("inventory.items").scrolled;
    const double way = before > 0 ? 90 : -90;
    phone.drag(item, item + Point{way, way});
    EXPECT_NE(phone.control("inventory.items").scrolled, before);
    EXPECT_EQ(phone.shell.play.hand.item, ObjectId::none);
}

TEST(Phone, ATapActsOnReleaseAndIsDrawnToASmallThing) {
    Phone phone(showcase());
    phone.begin();
    Point beside = phone.spot("key");
    while (thing_at(phone.session.world(), phone.scene(), beside) != ObjectId::none) beside.x += 1;
    phone.tap(beside + Point{45, 0});
    phone.settle();
    EXPECT_TRUE(phone.holds("not has_item(items.key)")) << "out of reach, so it walks";
    phone.session.undo();
    phone.ticks(1);
    phone.ui();
    phone.finger(FingerPhase::down, beside + Point{15, 0});
    EXPECT_FALSE(phone.session.can_undo_action());
    phone.finger(FingerPhase::up, beside + Point{15, 0});
    phone.settle();
    EXPECT_TRUE(phone.holds("has_item(items.key)"));
}

TEST(Phone, ADoubleTapHurries) {
    Phone phone(showcase());
    phone.begin();
    phone.tap({850, 500});
    phone.ticks(2);
    EXPECT_EQ(situation(phone.session.world()), Situation::walking);
    phone.tap_again({855, 500});
    EXPECT_EQ(situation(phone.session.world()), Situation::free);
}

TEST(Phone, ANearMissPressesAButtonButADisabledOneDoesNothing) {
    Phone phone(showcase());
    const RectF new_game = phone.control("title.new_game").rect;
    phone.tap({new_game.x - 15, new_game.centre().y});
    ASSERT_FALSE(phone.shell.in_menu());
    phone.settle();
    phone.shell.runner.open_menu("pause");
    const RectF undo = phone.control("pause.undo").rect;
    phone.tap({undo.right() - 4, undo.centre().y});  // beside History
    EXPECT_THAT(phone.menus(), testing::ElementsAre("pause"));
}

TEST(Phone, EveryMenuOfTheSampleFitsAFinger) {
    Phone phone(open_game(source_path(".")).content);
    Shell& shell = phone.shell;
    phone.expect_finger_sized("title");
    phone.begin();
    phone.expect_finger_sized("sample");
    for (int i = 0; i < 9; ++i) {
        phone.run("plaques += 1");
        phone.session.save("1", "By the lighthouse");
    }
    phone.run("plaques += 1");
    shell.load("1");
    shell.notices = {};
    for (const char* name : {"pause", "save", "load", "earlier", "settings", "history", "hint_menu", "mods", "help"}) {
        shell.runner.open_menu(name);
        phone.expect_finger_sized(name);
        shell.runner.close_menu();
    }
    phone.run("end_game(\"delivered\")");
    phone.ticks(60);
    phone.expect_finger_sized("ending");
}

TEST(Phone, DraggingScrollsChoicesAndMovesSliders) {
    Phone phone(showcase());
    phone.begin().run("start_dialog(birds)");
    phone.settle();
    phone.expect_finger_sized("choices");
    const RectF row = phone.control("choices.options", {2}).rect;
    phone.drag(row.centre(), row.centre() - Point{0, 2.2 * row.h});
    EXPECT_EQ(situation(phone.session.world()), Situation::menu);
    const RectF list = phone.control("choices.options").rect;
    phone.tap({list.centre().x, list.y + row.h / 2});
    EXPECT_EQ(phone.said(), "The finch?");

    phone.shell.runner.open_menu("settings");
    const ShownControl speed = phone.control("settings.speed_slider");
    phone.drag(speed.track.centre(), {speed.rect.right(), speed.rect.y - 30});
    EXPECT_EQ(phone.shell.settings.text_speed, 2);
    EXPECT_FALSE(phone.ui().pointer.grabbed_at);
}

TEST(Phone, TextIsTypedAboveTheKeyboard) {
    Phone phone(showcase());
    phone.begin().run("signed = prompt(\"Your name?\")");
    phone.settle();
    const auto expect_in_top_half = [&](const std::string& name) {
        phone.expect_finger_sized(name);
        ASSERT_TRUE(phone.ui().typing);
        EXPECT_LT(phone.css(phone.ui().typing_in.bottom()), 195);
        for (const RectF& button : phone.ui().focus_stops) EXPECT_LT(phone.css(button.bottom()), 195);
    };
    phone.type("Ann");
    expect_in_top_half("prompt");
    phone.press(Button::act);
    phone.settle();
    EXPECT_TRUE(phone.holds("signed == \"Ann\""));
    EXPECT_TRUE(phone.ui().touch_mode());
    EXPECT_FALSE(phone.ui().paint.screen().contains(phone.ui().pointer.at));

    phone.session.save("1", "old");
    phone.shell.runner.open_menu("save");
    phone.use("cards.card", {0});
    phone.type("new");
    expect_in_top_half("describe");
    phone.use("describe_save.overwrite");
    EXPECT_EQ(phone.session.slots()[0].header.description, "new");
}

TEST(Phone, TouchModeFollowsTheLastDevice) {
    Phone phone(showcase(), false);
    EXPECT_FALSE(phone.ui().touch_mode());
    phone.use("title.new_game");
    EXPECT_FALSE(phone.shell.at_title());
    EXPECT_TRUE(phone.ui().touch_mode());

    InputDevices devices;
    const auto move_mouse = [&](Uint32 which) {
        devices.handle_event({.motion = {.type = SDL_MOUSEMOTION, .which = which}}, phone.shell, std::identity());
    };
    move_mouse(SDL_TOUCH_MOUSEID);
    EXPECT_TRUE(phone.ui().touch_mode());
    move_mouse(0);
    EXPECT_FALSE(phone.ui().touch_mode());
}

}  // namespace
}  // namespace dogear::shell

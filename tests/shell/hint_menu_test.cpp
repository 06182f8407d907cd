// The Hint button and its screen.
#include "hints/hinting.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::AllOf;
using testing::Contains;

class HintSeeker : public ShellDriver {
public:
    explicit HintSeeker(const FilesInMemory& mod = {}, Device by = Device::mouse)
        : ShellDriver(content_of(hints::well_game(), {mod}),
                      {.touch = by == Device::touch, .make_hint_table = hints::table_for_shell}) {
        device = by;
        begin();
    }

    void visit(std::initializer_list<const char*> things) {
        for (const char* path : things) {
            click(path);
            settle();
        }
    }
    void lose_the_key() {
        const Content& game = session.content();
        ASSERT_EQ(
            session.send(input::Act{"use", game.at_path("rooms.yard.hotspots.well"), game.find(Kind::item, "key")}),
            "");
        settle();
    }
    void ask() {
        shell.runner.open_menu("pause");
        use("pause.get_hint");
        wait_for_hint();
    }
};

TEST(HintMenu, TellsOneHintAtATimeWithEachDeviceAndChangesNothing) {
    for (const Device device : all_devices) {
        SCOPED_TRACE(device_name(device));
        HintSeeker player({}, device);
        const auto actions = player.session.undo_points().size();
        player.ask();
        EXPECT_THAT(player.texts(), Contains("There is somewhere new to go from here."));
        for (const char* next : {"Take a closer look at arch.", "Go by way of arch."}) {
            EXPECT_THAT(player.texts(), Not(Contains(next)));
            player.use("hint_menu.more");
            EXPECT_THAT(player.texts(), Contains(next));
        }
        player.use("hint_menu.done");
        EXPECT_FALSE(player.shell.in_menu());
        EXPECT_EQ(player.session.undo_points().size(), actions);
        EXPECT_THAT(player.logged, IsEmpty());
    }
}

// tests/players presses these same keys.
TEST(HintMenu, TakesTheRightArrowAndThenOnlyEnter) {
    HintSeeker player;
    player.press(Button::pause);
    player.press(Button::right);
    player.press(Button::right);
    player.press(Button::act);
    player.wait_for_hint();
    for (int presses = 0; presses < 3; ++presses) {
        EXPECT_THAT(player.menus(), Contains("hint_menu"));
        player.press(Button::act);
        player.ticks(1);
    }
    EXPECT_FALSE(player.shell.in_menu());
}

TEST(HintMenu, StartsAfreshAfterEachAction) {
    HintSeeker player;
    player.ask();
    player.use("hint_menu.more");
    player.shell.back_to_game();
    player.visit({"rooms.hall.hotspots.arch"});
    player.ask();
    EXPECT_THAT(player.texts(),
                AllOf(Contains("There is something to do right here."), Not(Contains("Take a closer look at mat."))));
}

TEST(HintMenu, UndoesALostGameToTheLatestMomentThatCanBeWon) {
    HintSeeker player;
    player.visit({"rooms.hall.hotspots.arch", "rooms.yard.hotspots.mat"});
    player.lose_the_key();
    player.visit({"rooms.yard.hotspots.porch"});
    player.ask();
    EXPECT_THAT(player.texts(), Contains("This game can no longer be won."));
    player.press(Button::act);
    EXPECT_FALSE(player.shell.in_menu());
    EXPECT_TRUE(player.holds("has_item(key) and hero.room == yard"));
}

TEST(HintMenu, LoadsASaveIfTheGameHasNoUndo) {
    HintSeeker player(FilesInMemory{{"game/game.json", R"({"undo": false})"}});
    player.visit({"rooms.hall.hotspots.arch", "rooms.yard.hotspots.mat"});
    player.session.save("1");
    player.lose_the_key();
    player.session.save("2");
    player.ask();
    EXPECT_THAT(player.texts(), Contains("It still can from an earlier save, in yard."));
    player.use("hint_menu.go_back");
    EXPECT_TRUE(player.holds("has_item(key)"));
}

TEST(HintMenu, SaysSoIfThereIsNoHint) {
    ShellDriver driver(content_of(hints::well_game()),
                       {.make_hint_table = [](const auto&, const auto&) { return ""; }});
    driver.begin().press(Button::pause);
    driver.use("pause.get_hint");
    driver.wait_for_hint();
    EXPECT_THAT(driver.texts(), Contains("There is no hint for this moment."));
}

TEST(HintMenu, HasNoButtonIfTheAuthorTurnsItOffOrThereIsNoTable) {
    HintSeeker turned_off(FilesInMemory{{"game/game.json", R"({"hints": false})"}});
    ShellDriver without_table(content_of(hints::well_game()));
    for (ShellDriver* driver : {static_cast<ShellDriver*>(&turned_off), &without_table.begin()}) {
        driver->press(Button::pause);
        EXPECT_TRUE(driver->shows("pause.resume"));
        EXPECT_FALSE(driver->shows("pause.get_hint"));
    }
}

}  // namespace
}  // namespace dogear::shell

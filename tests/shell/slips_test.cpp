// Recovering from slips through the menus, and being told when a save fails.
#include <csignal>
#include <filesystem>

#include "desktop.hpp"
#include "seat.hpp"
#include "shell/screens/screens.hpp"

namespace dogear::shell {
namespace {

void click_stop(Seat& seat, std::size_t stop) {
    seat.shell.frame();
    Ui& ui = seat.shell.ui();
    seat.click(ui.stops.at(stop).centre() * ui.paint.pixels_per_unit());
}

void click_last_stop(Seat& seat) {
    seat.shell.frame();
    click_stop(seat, seat.shell.ui().stops.size() - 1);
}

TEST(Slips, ANewGameIsUndoneFromThePauseMenu) {
    Seat seat(showcase("", {{"game/game.json", R"({"undo": false, "rewind": false})"}}));
    seat.begin().run("rung = true");
    seat.shell.leave_for_title();
    click_stop(seat, 1);
    ASSERT_TRUE(seat.holds("not rung"));
    seat.shell.open(pause_screen());
    click_last_stop(seat);
    EXPECT_TRUE(seat.holds("rung"));
    EXPECT_FALSE(seat.shell.in_menu());
}

TEST(Slips, TheUndoKeyTakesBackAQuickLoadOfASaveInMidAction) {
    Seat seat(showcase());
    seat.begin().run("wait(1)");
    seat.press(Button::quick_save);
    seat.settle();
    seat.run("rung = true");
    seat.press(Button::quick_load);
    ASSERT_TRUE(seat.holds("not rung"));
    seat.press(Button::undo);
    EXPECT_TRUE(seat.holds("rung"));
}

TEST(Slips, TheEarlierPageHasADisplacedGameWithItsPictureAfterARelaunch) {
    const auto disk = std::make_shared<MemoryDisk>();
    Seat first(showcase(), {}, disk);
    first.begin().run("rung = true");
    first.shell.quit();
    Seat second(showcase(), {}, disk);
    second.begin().shell.quit();

    Seat third(showcase(), {}, disk);
    EXPECT_EQ(decode_image(third.session.thumbnail(third.session.earlier().at(0).slot)).width, 320);
    third.shell.open(slots_screen(third.shell, false));
    click_last_stop(third);
    click_stop(third, 0);
    EXPECT_FALSE(third.shell.in_menu());
    EXPECT_TRUE(third.holds("rung"));
}

TEST(Slips, AGameOverIsNotQuickSavedAndOffersToTryAgain) {
    Seat seat(showcase("", {{"game/game.json", R"({"undo": false})"}}));
    seat.begin().run("rung = true");
    seat.run("game_over(\"eaten\")");
    seat.press(Button::quick_save);
    EXPECT_EQ(seat.session.slots().at(4).condition, SlotInfo::Condition::empty);
    click_stop(seat, 0);
    EXPECT_TRUE(seat.holds("rung and ending() == \"\""));
}

TEST(Slips, TheSamplesFullestHistoryIsUnderTwentyMegabytes) {
    constexpr std::size_t most_moments = 131;
    const auto disk = std::make_shared<MemoryDisk>();
    const auto content = open_game(source_path("")).content;
    ASSERT_TRUE(passes(run_play(content, file_text(source_path("tests/sample/plays/walkthrough.play")), disk, {})));
    Seat seat(content, {}, disk);
    std::set<std::string> rooms;
    for (const EarlierSave& save : seat.session.earlier()) {
        if (!rooms.insert(save.header.room).second) continue;
        ASSERT_TRUE(seat.session.load(save.slot));
        const std::size_t picture = seat.shell.thumbnail(seat.session.state())().size();
        EXPECT_LT(most_moments * (picture + save.stamp.size), 20'000'000U) << save.header.room;
    }
    EXPECT_GE(rooms.size(), 7U);
}

TEST(Quitting, AsksWhenTheGameCannotBeSaved) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"saves", "a file, where the folder should be"}});
    Seat seat(showcase(), {}, folder_disk(folder.path() + "/saves"));
    seat.begin().run("rung = true");
    for (const std::size_t cancel_or_try_again : {0, 1}) {
        seat.shell.quit();
        ASSERT_TRUE(seat.shell.in_menu());
        click_stop(seat, cancel_or_try_again);
        EXPECT_FALSE(seat.shell.quitting);
    }
    std::filesystem::remove(folder.path() + "/saves");
    click_stop(seat, 1);
    EXPECT_TRUE(seat.shell.quitting);
    EXPECT_EQ(seat.shell.saved_on_quitting, true);
    EXPECT_EQ(seat.session.latest_slot(), "auto");
}

TEST(Window, CtrlAndAltShortcutsOfOtherProgramsDoNothing) {
    Desktop desktop;
    desktop.launch("--new");
    desktop.hurry();
    desktop.double_click(120, 205);
    wait_until("the key", [&] {
        desktop.xdotool("key period");
        return holds(desktop.quick_save(), "has_item(key)");
    });
    desktop.hurry();
    desktop.double_click(200, 340);
    desktop.xdotool("key ctrl+l key alt+l key ctrl+F9 key ctrl+u key alt+z key super+l");
    EXPECT_TRUE(holds(desktop.hurry(), "distance(will.position, [200, 340]) < 2"));
}

TEST(Window, AFailedSaveKeepsAClosedWindowOpenAndASignalThenGivesStatusOne) {
    Desktop desktop;
    desktop.manage_windows();
    desktop.launch("--new");
    desktop.hurry();
    std::filesystem::create_directories(desktop.saves() + "/.save_auto.json.new/in_the_way");
    desktop.xdotool("search --name Locked windowactivate --sync");
    desktop.xdotool("key alt+F4");
    desktop.quick_save();
    EXPECT_EQ(desktop.stop(SIGTERM), 1);
}

}  // namespace
}  // namespace dogear::shell

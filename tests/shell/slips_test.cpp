// Recovering from slips through the menus, and being told when a save fails.
#include <csignal>
#include <filesystem>

#include "desktop.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

TEST(Slips, ANewGameIsUndoneFromThePauseMenu) {
    ShellDriver driver(showcase("", {{"game/game.json", R"({"undo": false, "rewind": false})"}}));
    driver.begin().run("rung = true");
    driver.shell.leave_for_title();
    driver.use("title.new_game");
    ASSERT_TRUE(driver.holds("not rung"));
    driver.shell.runner.open_menu("pause");
    driver.use("pause.undo_new_game");
    EXPECT_TRUE(driver.holds("rung"));
    EXPECT_FALSE(driver.shell.in_menu());
}

TEST(Slips, TheUndoKeyTakesBackAQuickLoadOfASaveInMidAction) {
    ShellDriver driver(showcase());
    driver.begin().run("wait(1)");
    driver.press(Button::quick_save);
    driver.settle();
    driver.run("rung = true");
    driver.press(Button::quick_load);
    ASSERT_TRUE(driver.holds("not rung"));
    driver.press(Button::undo);
    EXPECT_TRUE(driver.holds("rung"));
}

TEST(Slips, TheEarlierPageHasADisplacedGameWithItsPictureAfterARelaunch) {
    const auto disk = std::make_shared<MemoryDisk>();
    ShellDriver first(showcase(), {}, disk);
    first.begin().run("rung = true");
    first.shell.quit();
    ShellDriver second(showcase(), {}, disk);
    second.begin().shell.quit();

    ShellDriver third(showcase(), {}, disk);
    EXPECT_EQ(decode_image(third.session.thumbnail(third.session.earlier().at(0).slot)).width, 320);
    third.shell.runner.open_menu("load");
    third.use("load.earlier");
    third.use("cards.card", {0});
    EXPECT_FALSE(third.shell.in_menu());
    EXPECT_TRUE(third.holds("rung"));
}

TEST(Slips, AGameOverIsNotQuickSavedAndOffersToTryAgain) {
    ShellDriver driver(showcase("", {{"game/game.json", R"({"undo": false})"}}));
    driver.begin().run("rung = true");
    driver.run("game_over(\"eaten\")");
    driver.press(Button::quick_save);
    EXPECT_EQ(driver.session.slots().at(4).condition, SlotInfo::Condition::empty);
    driver.use("ending.try_again");
    EXPECT_TRUE(driver.holds("rung and ending() == \"\""));
}

TEST(Slips, TheSamplesFullestHistoryIsUnderTwentyMegabytes) {
    constexpr std::size_t most_moments = 131;
    const auto disk = std::make_shared<MemoryDisk>();
    const auto content = open_game(source_path("")).content;
    ASSERT_TRUE(passes(run_play(content, file_text(source_path("tests/sample/plays/walkthrough.play")), disk, {})));
    ShellDriver driver(content, {}, disk);
    std::set<std::string> rooms;
    for (const EarlierSave& save : driver.session.earlier()) {
        if (!rooms.insert(save.header.room).second) continue;
        ASSERT_TRUE(driver.session.load(save.slot));
        const std::size_t picture = driver.shell.thumbnail(driver.session.state())().size();
        EXPECT_LT(most_moments * (picture + save.stamp.size), 20'000'000U) << save.header.room;
    }
    EXPECT_GE(rooms.size(), 7U);
}

TEST(Quitting, AsksWhenTheGameCannotBeSaved) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"saves", "a file, where the folder should be"}});
    ShellDriver driver(showcase(), {}, folder_disk(folder.path() + "/saves"));
    driver.begin().run("rung = true");
    for (const char* button : {"not_saved.cancel", "not_saved.try_again"}) {
        driver.shell.quit();
        ASSERT_TRUE(driver.shell.in_menu());
        driver.use(button);
        EXPECT_FALSE(driver.shell.quitting);
    }
    std::filesystem::remove(folder.path() + "/saves");
    driver.use("not_saved.try_again");
    EXPECT_TRUE(driver.shell.quitting);
    EXPECT_EQ(driver.shell.saved_on_quitting, true);
    EXPECT_EQ(driver.session.latest_slot(), "auto");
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

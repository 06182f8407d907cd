// The slot, settings and mods screens.
#include "content/files/mods.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

void open_slots(ShellDriver& driver, bool saving) {
    driver.device = Device::keyboard;
    driver.shell.runner.open_menu(saving ? "save" : "load");
}

TEST(Arrows, KeepToRowsAndColumns) {
    const RectF wide{0, 0, 408, 50};
    const RectF left{0, 60, 200, 120};
    const RectF bin{165, 65, 30, 30};
    const RectF right{208, 60, 200, 120};
    const std::vector<RectF> focus_stops{wide, left, bin, right};
    EXPECT_EQ(next_focus_stop({wide, left, right}, left.centre(), Button::right), right.centre());
    EXPECT_EQ(next_focus_stop(focus_stops, left.centre(), Button::right), bin.centre());
    EXPECT_EQ(next_focus_stop(focus_stops, bin.centre(), Button::right), right.centre());
    EXPECT_EQ(next_focus_stop(focus_stops, left.centre(), Button::up), wide.centre());
    EXPECT_EQ(next_focus_stop(focus_stops, left.centre(), Button::down), std::nullopt);
}

TEST(Slots, SaveAsTypedWithAThumbnailThenLoad) {
    ShellDriver driver(showcase());
    driver.begin();
    open_slots(driver, true);
    driver.use("cards.card", {1});
    driver.type("{a} [b]\"é\"/");
    driver.press(Button::act);
    EXPECT_FALSE(driver.shell.in_menu());
    EXPECT_EQ(driver.session.slots()[1].header.description, "{a} [b]\"é\"/");
    EXPECT_EQ(decode_image(driver.session.thumbnail("2")).whole(), (Rect{0, 0, 320, 180}));

    driver.run("rung = true");
    open_slots(driver, false);
    driver.press(Button::act);  // it starts on the latest
    EXPECT_TRUE(driver.holds("not rung"));
}

TEST(Slots, ShowADescriptionAsPlainTextAndWholeWhenPointedAt) {
    const std::string typed = R"({a} [b]x[/b] "q" ../\ %s%n Привет 庭 باب, and so on)";
    ShellDriver driver(showcase(), {.settings = {.reduced_motion = true}});
    driver.begin().session.save("1", typed);
    open_slots(driver, false);
    driver.press(Button::next);
    const DrawList frame = driver.shell.frame();

    Ui& ui = driver.shell.ui();
    draw_tooltip(driver.shell, plain(typed));
    const DrawList expected = ui.paint.end();
    EXPECT_THAT(frame, testing::IsSupersetOf(expected));
    EXPECT_THAT(expected, Not(IsEmpty()));
}

TEST(Slots, OverwritingAndDeletingAreAskedFirst) {
    ShellDriver driver(showcase());
    driver.begin().session.save("1", "old");
    open_slots(driver, true);
    driver.use("cards.card", {0});
    EXPECT_THAT(driver.texts(), testing::Contains("This replaces “old”."));
    driver.press(Button::back);
    driver.use("cards.delete", {0});
    driver.press(Button::act);  // Cancel comes first
    EXPECT_EQ(driver.session.slots()[0].header.description, "old");
    driver.use("cards.delete", {0});
    driver.use("delete_save.delete");
    EXPECT_TRUE(driver.shows("cards.empty", {0}));
    EXPECT_EQ(driver.session.slots()[0].condition, SlotInfo::Condition::empty);
}

TEST(Slots, ANewerSaveIsReplacedOnlyFromTheSlotScreen) {
    const auto disk = std::make_shared<MemoryDisk>();
    for (const char* name : {"save_1.json", "save_quick.json"})
        disk->create(name, R"({"format": 999, "game": "showcase"})");
    ShellDriver driver(showcase(), {}, disk);
    driver.begin().press(Button::quick_save);
    EXPECT_THAT(driver.latest_notice(), HasSubstr("could not be saved"));
    open_slots(driver, true);
    driver.use("cards.card", {0});
    EXPECT_EQ(driver.session.slots()[0].condition, SlotInfo::Condition::foreign);
    driver.press(Button::act);
    EXPECT_EQ(driver.session.slots()[0].condition, SlotInfo::Condition::sound);
}

TEST(Slots, ManyAreScrolledThrough) {
    ShellDriver driver(showcase("", {{"game/game.json", R"({"save_slots": 20})"}}));
    driver.begin();
    open_slots(driver, true);
    EXPECT_FALSE(driver.control("cards.card", {19}).in_view());
    for (int page = 0; page < 3; ++page) driver.press(Button::scroll_down);
    EXPECT_TRUE(driver.control("cards.card", {19}).in_view());
    driver.use("cards.card", {19});
    driver.press(Button::act);
    EXPECT_EQ(driver.session.latest_slot(), "20");
}

TEST(Slots, LoadingAnEmptyOneIsANotice) {
    ShellDriver driver(showcase());
    driver.press(Button::quick_load);
    EXPECT_TRUE(driver.shell.at_title());
    EXPECT_EQ(driver.latest_notice(), "There is no saved game in that slot.");
}

TEST(Title, ContinueGoesOnFromWhereThePlayerLeft) {
    ShellDriver driver(showcase());
    driver.begin().run("rung = true");
    driver.shell.leave_for_title();
    driver.run("rung = false");
    driver.press(Button::act);
    EXPECT_FALSE(driver.shell.at_title());
    EXPECT_TRUE(driver.holds("rung"));
}

TEST(Settings, AreKeptWhenTheScreenClosesWithUnknownKeysAndWithoutFlags) {
    const auto disk = std::make_shared<MemoryDisk>();
    disk->create(
        "settings.json",
        R"({"from_the_future": [1, {"a": null}], "music_volume": 7, "text_size": "big", "mods": ["a", 1]} // mine)");
    AtomicFileStore store(disk);
    Diagnostics notes;
    Settings read = read_settings(store, notes);
    EXPECT_EQ(read, Settings{});
    EXPECT_EQ(notes.size(), 3U);
    EXPECT_THAT(text_of(notes), HasSubstr("settings.json:1:55: warning: this must be a number from 0 to 1"));

    read.fullscreen = true;  // as --fullscreen does
    ShellDriver driver(showcase(), {.settings = read, .save_settings = [&](auto& before, auto& now) {
                                        write_settings(store, before, now);
                                    }});
    driver.shell.runner.open_menu("settings");
    driver.device = Device::keyboard;
    driver.use("settings.choose_language");
    for (const Button button : {Button::down, Button::act}) driver.press(button);
    driver.reach("settings.speed_slider");
    // In Arabic, a slider rises to the left.
    for (const Button button : {Button::left, Button::back}) driver.press(button);
    EXPECT_EQ(read_settings(store, notes), (Settings{.language = "ar", .text_speed = 1.25}));
    EXPECT_THAT(disk->read("settings.json", 0, 9999), HasSubstr("from_the_future"));
}

TEST(Settings, ADamagedFileIsSetAsideAndNotLost) {
    const auto disk = std::make_shared<MemoryDisk>();
    disk->create("settings.json", "[oops");
    AtomicFileStore store(disk);
    Diagnostics notes;
    EXPECT_EQ(read_settings(store, notes), Settings{});
    EXPECT_FALSE(notes.empty() || has_errors(notes));
    write_settings(store, {}, {.volume = 0.5});
    EXPECT_EQ(read_settings(store, notes).volume, 0.5);
    EXPECT_EQ(disk->read("settings.json.damaged", 0, 99), "[oops");
}

TEST(ModsScreen, SwitchesAModOnAndRefusesABrokenOne) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"a/game/game.json", R"({"title": "Modded"})"}, {"b/game/game.script", "on on on"}});
    const auto open = [&](std::vector<std::string> ids) {
        for (std::string& id : ids) id.insert(0, folder.path() + "/");
        const LoadResult loaded = open_game(source_path("tests/games/showcase"), ids);
        if (has_errors(loaded.diagnostics)) throw LocatedError(loaded.diagnostics.at(0));
        return loaded.content;
    };
    ShellDriver driver(showcase(), {.mods_folder = folder.path(), .open_with_mods = open});
    driver.shell.runner.open_menu("mods");
    driver.device = Device::keyboard;
    driver.use("mods.switch", {0});
    driver.use("mods.switch", {1});
    EXPECT_THAT(driver.latest_notice(), HasSubstr("game.script:1:"));
    EXPECT_THAT(driver.shell.settings.mods, testing::ElementsAre("a"));
    EXPECT_EQ(driver.session.content().default_value(ObjectId::game, Key::title).text(), "Modded");
}

}  // namespace
}  // namespace dogear::shell

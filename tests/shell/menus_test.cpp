// The slot, settings and mods screens.
#include "content/mods.hpp"
#include "seat.hpp"
#include "shell/screens/screens.hpp"

namespace dogear::shell {
namespace {

std::string latest_notice(const Seat& seat) {
    return seat.shell.notices.all().empty() ? "" : string_of(seat.shell.notices.all().back().text);
}

void open_slots(Seat& seat, bool saving) { seat.shell.open(slots_screen(seat.shell, saving)); }

TEST(Arrows, KeepToRowsAndColumns) {
    const Pane wide{0, 0, 408, 50};
    const Pane left{0, 60, 200, 120};
    const Pane bin{165, 65, 30, 30};
    const Pane right{208, 60, 200, 120};
    const std::vector<Pane> stops{wide, left, bin, right};
    EXPECT_EQ(next_stop({wide, left, right}, left.centre(), Button::right), right.centre());
    EXPECT_EQ(next_stop(stops, left.centre(), Button::right), bin.centre());
    EXPECT_EQ(next_stop(stops, bin.centre(), Button::right), right.centre());
    EXPECT_EQ(next_stop(stops, left.centre(), Button::up), wide.centre());
    EXPECT_EQ(next_stop(stops, left.centre(), Button::down), std::nullopt);
}

TEST(Slots, SaveAsTypedWithAThumbnailThenLoad) {
    Seat seat(showcase());
    seat.begin();
    open_slots(seat, true);
    seat.pick(1);
    seat.shell.press({.button = Button::text, .text = "{a} [b]\"é\"/"});
    seat.press(Button::act);
    EXPECT_FALSE(seat.shell.in_menu());
    EXPECT_EQ(seat.session.slots()[1].header.description, "{a} [b]\"é\"/");
    EXPECT_EQ(decode_image(seat.session.thumbnail("2")).whole(), (Rect{0, 0, 320, 180}));

    seat.run("rung = true");
    open_slots(seat, false);
    seat.press(Button::act);  // it starts on the latest
    EXPECT_TRUE(seat.holds("not rung"));
}

TEST(Slots, ShowADescriptionAsPlainTextAndWholeWhenPointedAt) {
    const std::string typed = R"({a} [b]x[/b] "q" ../\ %s%n Привет 庭 باب, and so on)";
    Seat seat(showcase(), {.settings = {.reduced_motion = true}});
    seat.begin().session.save("1", typed);
    open_slots(seat, false);
    seat.press(Button::next);
    const Strokes frame = seat.shell.frame();

    Ui& ui = seat.shell.ui();
    ui.tip(plain(typed), ui.pointer.at);
    const Strokes expected = ui.paint.end();
    EXPECT_THAT(frame, testing::IsSupersetOf(expected));
    EXPECT_THAT(expected, Not(IsEmpty()));
}

TEST(Slots, OverwritingAndDeletingAreAskedFirst) {
    Seat seat(showcase());
    seat.begin().session.save("1", "old");
    open_slots(seat, true);
    seat.pick(0);
    seat.press(Button::back);
    seat.pick(1);             // its bin
    seat.press(Button::act);  // Cancel comes first
    EXPECT_EQ(seat.session.slots()[0].header.description, "old");
    seat.pick(1);
    seat.pick(1);
    EXPECT_EQ(seat.session.slots()[0].condition, SlotInfo::Condition::empty);
}

TEST(Slots, ANewerSaveIsReplacedOnlyFromTheSlotScreen) {
    const auto disk = std::make_shared<MemoryDisk>();
    for (const char* name : {"save_1.json", "save_quick.json"})
        disk->create(name, R"({"format": 999, "game": "showcase"})");
    Seat seat(showcase(), {}, disk);
    seat.begin().press(Button::quick_save);
    EXPECT_THAT(latest_notice(seat), HasSubstr("could not be saved"));
    open_slots(seat, true);
    seat.pick(0);
    EXPECT_EQ(seat.session.slots()[0].condition, SlotInfo::Condition::foreign);
    seat.press(Button::act);
    EXPECT_EQ(seat.session.slots()[0].condition, SlotInfo::Condition::sound);
}

TEST(Slots, ManyComeInPages) {
    Seat seat(showcase("", {{"game/game.json", R"({"save_slots": 20})"}}));
    seat.begin();
    open_slots(seat, true);
    seat.press(Button::scroll_up);
    seat.pick(1);
    seat.press(Button::act);
    EXPECT_EQ(seat.session.latest_slot(), "20");
}

TEST(Slots, LoadingAnEmptyOneIsANotice) {
    Seat seat(showcase());
    seat.press(Button::quick_load);
    EXPECT_TRUE(seat.shell.at_title());
    EXPECT_EQ(latest_notice(seat), "There is no saved game in that slot.");
}

TEST(Title, ContinueGoesOnFromWhereThePlayerLeft) {
    Seat seat(showcase());
    seat.begin().run("rung = true");
    seat.shell.leave_for_title();
    seat.run("rung = false");
    seat.press(Button::act);
    EXPECT_FALSE(seat.shell.at_title());
    EXPECT_TRUE(seat.holds("rung"));
}

TEST(Settings, AreKeptWhenTheScreenClosesWithUnknownKeysAndWithoutFlags) {
    const auto disk = std::make_shared<MemoryDisk>();
    disk->create(
        "settings.json",
        R"({"from_the_future": [1, {"a": null}], "music_volume": 7, "text_size": "big", "mods": ["a", 1]} // mine)");
    Vault vault(disk);
    Diagnostics notes;
    Settings read = read_settings(vault, notes);
    EXPECT_EQ(read, Settings{});
    EXPECT_EQ(notes.size(), 3U);
    EXPECT_THAT(text_of(notes), HasSubstr("settings.json:1:55: warning: this must be a number from 0 to 1"));

    read.fullscreen = true;  // as --fullscreen does
    Seat seat(showcase(), {.settings = read,
                           .keep_settings = [&](auto& before, auto& now) { write_settings(vault, before, now); }});
    seat.shell.open(settings_screen(seat.shell));
    for (const Button button : {Button::down, Button::right, Button::down, Button::right, Button::back})
        seat.press(button);
    EXPECT_EQ(read_settings(vault, notes), (Settings{.language = "ar", .text_speed = 1.25}));
    EXPECT_THAT(disk->read("settings.json", 0, 9999), HasSubstr("from_the_future"));
}

TEST(Settings, ADamagedFileIsSetAsideAndNotLost) {
    const auto disk = std::make_shared<MemoryDisk>();
    disk->create("settings.json", "[oops");
    Vault vault(disk);
    Diagnostics notes;
    EXPECT_EQ(read_settings(vault, notes), Settings{});
    EXPECT_FALSE(notes.empty() || has_errors(notes));
    write_settings(vault, {}, {.volume = 0.5});
    EXPECT_EQ(read_settings(vault, notes).volume, 0.5);
    EXPECT_EQ(disk->read("settings.json.damaged", 0, 99), "[oops");
}

TEST(ModsScreen, SwitchesAModOnAndRefusesABrokenOne) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"a/game/game.json", R"({"title": "Modded"})"}, {"b/game/game.script", "on on on"}});
    const auto open = [&](std::vector<std::string> ids) {
        for (std::string& id : ids) id.insert(0, folder.path() + "/");
        const Loaded loaded = open_game(source_path("tests/games/showcase"), ids);
        if (has_errors(loaded.diagnostics)) throw Refusal(loaded.diagnostics.at(0));
        return loaded.content;
    };
    Seat seat(showcase(), {.mods_folder = folder.path(), .open_with_mods = open});
    seat.shell.open(mods_screen(seat.shell));
    seat.pick(0);
    seat.pick(1);
    EXPECT_THAT(latest_notice(seat), HasSubstr("game.script:1:"));
    EXPECT_THAT(seat.shell.settings.mods, testing::ElementsAre("a"));
    EXPECT_EQ(seat.session.content().standard(ObjectId::game, Key::title).text(), "Modded");
}

}  // namespace
}  // namespace dogear::shell

// The real program in a real window.
#include <csignal>
#include <filesystem>

#include "desktop.hpp"
#include "shell_driver.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear::shell {
namespace {

std::string play_example(const std::string& environment, const std::string& arguments) {
    return fmt::format("env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER {} timeout 60 '{}' play '{}' {}",
                       environment, dogear_program(), source_path("tests/games/example"), arguments);
}

TEST(Window, TakeAnItemSaveInMidDialogRestartLoadAndWin) {
    Desktop desktop;
    write_files(desktop.saves(), {{"settings.json", R"({"wait_for_click": true})"}});
    desktop.launch("--new");
    EXPECT_THAT(desktop.xdotool("search --name Locked getwindowgeometry"), HasSubstr("640x360"));
    const auto click = [&](int x, int y, bool with_key = false) -> Session& {
        if (with_key) desktop.xdotool("mousemove 320 26 click 1");
        desktop.double_click(x, y);
        return desktop.hurry();
    };
    desktop.hurry();
    ASSERT_TRUE(holds(click(120, 205), "has_item(key)"));
    click(320, 285, true);
    click(575, 150, true);
    ASSERT_TRUE(holds(click(580, 200), "room == kitchen"));
    click(380, 220);
    desktop.xdotool("key 1");
    wait_until("the player to speak", [&] { return !lines_on_screen(desktop.quick_save().world()).empty(); });
    desktop.xdotool("key period");
    ASSERT_EQ(lines_on_screen(desktop.quick_save().world()).at(0).text(), "Flatterer. Take these.");
    desktop.stop(SIGKILL);

    desktop.launch("");
    desktop.xdotool("key l");
    ASSERT_EQ(lines_on_screen(desktop.quick_save().world()).at(0).text(), "Flatterer. Take these.");
    desktop.hurry();
    for (const char* key : {"key 1", "key 2", "key 2"}) {
        desktop.xdotool(key);
        desktop.hurry();
    }
    desktop.double_click(575, 150);
    const auto latest = [&] { return desktop.stored("quick").latest_slot().value_or(""); };
    wait_until("the ending", [&] {
        desktop.xdotool("key period");
        return latest().ends_with("_ending");
    });
    EXPECT_EQ(desktop.stop(SIGTERM), 0);
    EXPECT_TRUE(holds(desktop.stored(latest()), R"(profile.times_won == 1 and score == 30 and ending() == "")"));
}

TEST(Window, TheKeyboardAloneWithNoSoundDeviceThenSigtermAutosaves) {
    Desktop desktop;
    desktop.launch("", "SDL_AUDIODRIVER=none_such");
    desktop.xdotool("key Return");
    desktop.hurry();
    desktop.xdotool("key Left key Left key Left key Return");
    EXPECT_TRUE(holds(desktop.hurry(), "has_item(key)"));
    desktop.xdotool("key Escape key Down key Return key Return type 'slush 1.'");
    desktop.xdotool("key Return");
    wait_until("slot 1", [&] { return std::filesystem::exists(desktop.saves() + "/save_1.json"); });
    EXPECT_EQ(desktop.stored("1").slots()[0].header.description, "slush 1.");
    EXPECT_EQ(desktop.stop(SIGTERM), 0);
    EXPECT_TRUE(holds(desktop.stored("auto"), "has_item(key)"));
}

TEST(Window, ARecordingRepeatsThePlayExactlyInAWindowOfAnotherShape) {
    Desktop desktop;
    write_files(desktop.saves(), {{"settings.json", R"({"text_speed": 2})"}});
    // A library that SDL loads and unloads leaks 240 bytes in this test, and by then has no name to suppress.
    desktop.launch("--new --record '" + desktop.path("my.play") + "'",
                   "SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "
                   "ASAN_OPTIONS=detect_leaks=0");
    desktop.xdotool("search --name Locked windowsize --sync 320 360 mousemove 100 100");
    desktop.hurry();
    desktop.double_click(60, 192);  // the vase, at half size and 90 down
    desktop.hurry();
    desktop.xdotool("mousemove 112 137 click 1");  // the clock
    desktop.quick_save();
    desktop.xdotool("key Escape key u key l mousemove 200 260 click 1");
    desktop.quick_save();
    EXPECT_EQ(desktop.stop(SIGTERM), 0);

    Session& played = desktop.stored("auto");
    EXPECT_TRUE(holds(played, "has_item(key) and living_room.clock.times_clicked == 1"));
    PlayRunner replay(played.shared_content(), {});
    replay.run(Source("my.play", file_text(desktop.path("my.play"))));
    ASSERT_TRUE(passes(replay.result));
    EXPECT_EQ(list_differences(played.content(), replay.session().state(), played.state()), "");
}

TEST(Window, PracticeWritesNoSlot) {
    Desktop desktop;
    desktop.launch("--new --practice --record '" + desktop.path("my.play") + "'");
    desktop.xdotool("key s");
    wait_until("the save", [&] { return file_text(desktop.path("my.play")).find("save quick") != std::string::npos; });
    EXPECT_EQ(desktop.stop(SIGINT), 0);
    EXPECT_FALSE(std::filesystem::exists(desktop.saves()));
}

TEST(Window, AClosedTerminalOrALostDisplayAutosaves) {
    Desktop desktop;
    desktop.launch("--new");
    desktop.hurry();
    desktop.double_click(120, 205);
    desktop.hurry();
    EXPECT_EQ(desktop.stop(SIGHUP), 0);
    EXPECT_TRUE(holds(desktop.stored("auto"), "has_item(key)"));

    // Xlib ends the program with SDL still running.
    desktop.launch("--load auto", "SDL_AUDIODRIVER=dummy ASAN_OPTIONS=detect_leaks=0");
    desktop.hurry();
    desktop.double_click(200, 340);
    desktop.hurry();
    desktop.xdotool("search --name Locked windowkill");
    EXPECT_EQ(desktop.stop(0), 1);
    EXPECT_TRUE(holds(desktop.stored("auto"), "distance(will.position, [200, 340]) < 2"));
}

TEST(Window, UnderAWindowManagerItTakesAnyShapeFillsTheScreenAndQuitsWhileMinimised) {
    Desktop desktop;
    desktop.manage_windows();
    desktop.launch("--new");
    desktop.hurry();
    const auto window = [&](const std::string& command) { return desktop.xdotool("search --name Locked " + command); };
    const auto wait_for_size = [&](const std::string& size) {
        wait_until(size, [&] { return window("getwindowgeometry").ends_with(" " + size + "\n"); });
    };
    for (const auto& [wide, high] : {std::pair{1, 1}, {3000, 20}, {20, 3000}, {320, 300}}) {
        window(fmt::format("windowsize {} {}", wide, high));
        wait_for_size(fmt::format("{}x{}", wide, high));
        desktop.xdotool("key h Escape");
        desktop.quick_save();
    }
    desktop.xdotool("key F11");
    wait_for_size("640x360");
    desktop.quick_save();
    desktop.double_click(120, 205);
    EXPECT_TRUE(holds(desktop.hurry(), "has_item(key)"));
    desktop.xdotool("key F11");
    wait_for_size("320x300");

    window("windowminimize --sync");
    EXPECT_EQ(desktop.stop(SIGTERM), 0);
    EXPECT_TRUE(holds(desktop.stored("auto"), "has_item(key)"));
}

TEST(Window, BrokenModsAndALostLanguageInTheSettingsAreReportedAndPlayGoesOn) {
    Desktop desktop;
    write_files(desktop.saves(), {{"settings.json", R"({"language": "xx", "mods": ["a", "b"]})"}});
    write_files(desktop.path("data/dogear/" + content_of(example_game())->game_id() + "/mods"),
                {{"a/game/game.script", "on on"}, {"b/game/game.script", "on on"}, {"c/mod.json", "{}"}});
    desktop.launch("2>'" + desktop.path("log") + "'");
    // Mods, on the title screen; then the third.
    desktop.xdotool("key Tab Tab Tab Tab Return Down Down Return Escape");
    wait_until("the settings",
               [&] { return file_text(desktop.saves() + "/settings.json").find("\"c\"") != std::string::npos; });
    EXPECT_THAT(file_text(desktop.path("log")), HasSubstr("game/game.script:1:"));
    EXPECT_THAT(file_text(desktop.path("log")),
                HasSubstr("settings.json:1:1: warning: this game has no language 'xx'"));
}

#ifndef __SANITIZE_ADDRESS__  // which cannot start under a cap on memory
TEST(Window, RunningOutOfMemoryUndoesTheActionAndAutosaves) {
    const TemporaryFolder folder;
    const FilesInMemory game = small_game({{"game/game.script", R"(on new_game:
  n = 1
  start_timer("hog", 0.1)
on timeout hog:
  n = 2
  word = "x"
  while len(word) < 400000:
    word += word
  hoard()
func hoard():
  let kept = []
  while len(kept) < 200:
    append(kept, word + "y")
  hoard()
)"}});
    write_files(folder.path(), game);
    const CommandResult ran = run_command(
        fmt::format("ulimit -v 1000000; env SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy XDG_DATA_HOME='{1}' "
                    "timeout 60 '{0}' play '{1}' --new --saves '{1}/s'",
                    dogear_program(), folder.path()));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("not enough memory"));
    EXPECT_TRUE(passes(run_play(content_of(game), "load auto\nexpect n == 1 and word == \"\"",
                                folder_disk(folder.path() + "/s"), {})));
}
#endif

TEST(Window, WhatCannotStartIsAClearError) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"save_2.json", "{"}});
    for (const auto& [arguments, cause] : {std::pair{"--new", "cannot open a window"},
                                           {"--load 1", "save_1.json"},
                                           {"--load 2", "save_2.json:1:"},
                                           {"--load 9", "9"},
                                           {"--language xx", "no language 'xx'"}}) {
        const CommandResult ran = run_command(
            play_example("XDG_RUNTIME_DIR=" + folder.path(), fmt::format("--saves '{}' {}", folder.path(), arguments)));
        EXPECT_EQ(ran.status, 1) << arguments;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace dogear::shell

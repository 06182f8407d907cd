// Follows docs/tutorial.md: a game is made, solved and exported with nothing but the mouse and keys.
#include <csignal>
#include <filesystem>

#include "editor/readable_screen.hpp"
#include "shell/assets.hpp"
#include "support/command_line_fixture.hpp"

namespace dogear::editor {
namespace {

class WholeGame : public CommandLineFixture {
protected:
    // The real players are built after these tests, so a copy of the program is installed beside a stand-in for one.
    // Another stand-in, for the browser, notes the address that it is given.
    void SetUp() override {
        const std::string version = dogear("--version").out;
        write_files(in("share/dogear/players/web"),
                    {{"index.html", "<title>{{title}}</title>\n{{game}}"},
                     {"engine.wasm.gz", "engine"},
                     {"licences.txt", "licences"},
                     {"version.txt", version.substr(7, version.size() - 8)}});  // "dogear 1.0\n"
        write_files(folder.path(), {{"bin/xdg-open", "#!/bin/sh\necho \"$1\" > \"$HOME/address\"\n"}, {"log", ""}});
        const CommandResult installed = shell(
            fmt::format("chmod +x bin/xdg-open && ln -s '{0}' share/dogear/fonts && (ln '{1}' bin || cp '{1}' bin)",
                        shell::installed_path("fonts"), dogear_program()));
        ASSERT_EQ(installed.status, 0) << installed.err;
        screen.xdotool("mousemove 640 360");
        editor.emplace(fmt::format(
            "env -C '{0}' {1} SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy HOME='{0}' XDG_DATA_HOME='{0}/data' "
            "XDG_CACHE_HOME='{0}/cache' PATH='{0}/bin':\"$PATH\" bin/dogear edit 2>>'{0}/log'",
            folder.path(), screen.variable()));
    }

    void TearDown() override {
        const int status = editor ? editor->stop(SIGTERM) : 0;
        EXPECT_TRUE(status == 0 && !HasFailure()) << status << "\n" << file_text(in("log"));
    }

    void wait_for_log(const std::string& part) {
        std::size_t found = 0;
        wait_until(part, [&] { return (found = file_text(in("log")).find(part, read_)) != std::string::npos; });
        read_ = found + part.size();
    }

    // Presses a form's button, and waits until it has done its work.
    void confirm(const std::string& button) {
        screen.click(button);
        wait_for_log(": wrote");
        screen.wait_until_gone("Cancel");
    }

    void bring_in_picture(const std::string& name) {
        screen.click("Assets");
        screen.click("type its path");
        screen.enter(source_path("docs/pictures/tutorial/" + name));
    }

    // The points are in the window. Any will do that are over the room.
    void draw_hotspot(const std::string& id, Box box) {
        screen.click("Draw");
        screen.click("A new hotspot");
        screen.wait_for("Click each corner");
        for (const Point corner : {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}})
            screen.click(corner);
        screen.xdotool("key Return");
        screen.wait_for("Its id");
        screen.enter(id);
        wait_for_log(id + ": wrote");
        screen.wait_until_gone("Cancel");
        screen.click("Room");
    }

    void make_the_tearoom() {
        screen.click("Game");
        screen.click("Rename");
        screen.wait_for("Its id");
        screen.enter("tearoom");
        wait_for_log("rename room first_room to tearoom: wrote");
        screen.wait_until_gone("Cancel");
        bring_in_picture("tearoom.png");
        screen.click("s background");
        confirm("Make it");
        draw_hotspot("teapot", {{560, 140}, {620, 185}});
        screen.click("Pick up");
        confirm("Write it");
    }

    void make_the_beach() {
        bring_in_picture("beach.png");
        confirm("Make it");
        wait_for_log("jumped to beach");
        screen.click("Exit");
        screen.wait_for("Drag a box round the way out");
        screen.xdotool("mousemove 20 270 mousedown 1 mousemove 90 400 mouseup 1");
        confirm("Join the rooms");
        draw_hotspot("boat", {{625, 335}, {745, 400}});
        screen.click("Win");
        confirm("Write it");
        screen.click("Needs item");
        confirm("Write it");
    }

    ReadableScreen screen;
    std::optional<Process> editor;

private:
    std::size_t read_ = 0;
};

TEST_F(WholeGame, IsMadeSolvedAndExportedThroughTheWindow) {
    screen.wait_for("Create");
    screen.enter("Low Tide");
    make_the_tearoom();
    make_the_beach();

    screen.click("Tools");
    screen.wait_for("no problems found");
    screen.click("Solve");
    wait_for_log("solve: solvable");
    screen.click("Keep");
    wait_for_log("wrote plays/walkthrough.play");
    screen.click("Run plays");
    wait_for_log("plays: 1 passed, 0 failed");
    screen.xdotool("key ctrl+e");
    wait_for_log("exports/low_tide-web.zip");
    screen.click("Try in a browser");
    wait_until("the browser",
               [&] { return std::filesystem::exists(in("address")) && file_text(in("address")).ends_with('\n'); });

    const CommandResult page =
        shell("no_proxy='*' python3 -c 'import urllib.request as web; print(web.urlopen(input()).read())' < address");
    EXPECT_THAT(page.out, HasSubstr("<title>Low Tide</title>")) << page.err;
    EXPECT_TRUE(open_layer(in("Low Tide/exports/low_tide-web.zip")).top_names.contains("index.html"));
    EXPECT_THAT(file_text(in("Low Tide/plays/walkthrough.play")), HasSubstr("use teapot on boat"));
    const LoadResult made = open_game(in("Low Tide"));
    EXPECT_EQ(made.content->all(Kind::room).size(), 2U);
    EXPECT_TRUE(passes(run_play(made.content, "click to_beach\nclick boat\nexpect ending() == \"\"",
                                std::make_shared<MemoryDisk>(), {})));
    EXPECT_EQ(editor->stop(SIGTERM), 0);
    editor.reset();
    EXPECT_EQ(shell("find . -name 'save_*' -o -name 'profile*'").out, "") << "the editor plays for practice";
}

}  // namespace
}  // namespace dogear::editor

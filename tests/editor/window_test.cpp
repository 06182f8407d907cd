// The editor and hot reload as an author meets them: through a real window.
#include <csignal>

#include "editor/editor_fixture.hpp"
#include "media/pictures/image.hpp"
#include "support/x_server.hpp"

namespace dogear::editor {
namespace {

constexpr std::uint32_t panel_colour = 0x1B1E25;
constexpr std::uint32_t error_colour = 0x581216;

std::string plain_picture(std::uint32_t colour) {
    Image image(640, 360);
    std::ranges::fill(image.pixels, 0xFF000000 | colour);
    return encode_png(image);
}

class EditorWindow : public EditorFixture {
protected:
    void launch() {
        save("assets/back.png", plain_picture(0x204060));
        save("assets/other.png", plain_picture(0x602040));
        change(room_file, "\"Living room\",", "\"Living room\", \"background\": \"back.png\", // the wall");
        save("log", "");
        screen.xdotool("mousemove 640 300");
        game.emplace(
            fmt::format("env {0} SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy XDG_DATA_HOME='{1}/data' '{2}' play '{1}' "
                        "--dev --new 2>>'{1}/log'",
                        screen.variable(), folder.path(), dogear_program()));
        wait_for_wall(0x204060);
    }

    void TearDown() override {
        if (game) {
            EXPECT_EQ(game->stop(SIGTERM), 0) << text("log");
        }
    }

    // The game's own window is 640 by 360, in the middle of the screen.
    void wait_for_wall(std::uint32_t colour) {
        wait_until(fmt::format("a wall of {:06x}", colour), [&] { return screen.pixel(720, 330) == colour; });
    }

    void open_editor() {
        screen.xdotool("key F1");
        wait_until("the panels",
                   [&] { return screen.pixel(2, 718) == panel_colour && screen.pixel(1278, 2) == panel_colour; });
    }

    // Gives what has been logged since the last call.
    std::string wait_for_log(const std::string& part) {
        std::string fresh;
        try {
            wait_until(part, [&] { return (fresh = text("log").substr(read_)).find(part) != std::string::npos; });
        } catch (const Error& error) {
            fail("{}; the log has:\n{}", error.what(), fresh);
        }
        read_ += fresh.find(part) + part.size();
        return fresh;
    }

    // With the panels open, the room is 890 pixels wide.
    static Point in_window(Point room) { return room * (890.0 / 640) + Point{0, 24}; }
    void click(Point at, int button = 1) {
        screen.xdotool(fmt::format("mousemove {:.0f} {:.0f} click {}", at.x, at.y, button));
    }
    // 32 pixels of the window are 23 of the room.
    void drag(Point from, int right, int down) {
        screen.xdotool(fmt::format("mousemove {:.0f} {:.0f} mousedown 1 mousemove_relative -- {} {} mouseup 1", from.x,
                                   from.y, right * 32, down * 32));
    }
    void enter(const std::string& line) {
        screen.xdotool(fmt::format("type --delay 0 '{}'", line));
        screen.xdotool("key Return");
    }

    XServer screen{1280, 720};
    std::optional<Process> game;

private:
    std::size_t read_ = 0;
};

TEST_F(EditorWindow, ShowsSavedFilesAndErrors) {
    launch();
    save("assets/back.png", plain_picture(0x406020));
    wait_for_wall(0x406020);
    change(room_file, "back.png", "other.png");
    wait_for_wall(0x602040);

    for (const std::string file : {room_file, "assets/other.png"}) {
        const std::string good = text(file);
        save(file, good.substr(0, 40));
        wait_for_log(file + ":");
        wait_until("the error", [&] { return screen.pixel(957, 183) == error_colour; });
        EXPECT_EQ(screen.pixel(720, 330), 0x602040U);
        save(file, good);
        wait_until("the error to go", [&] { return screen.pixel(957, 183) != error_colour; });
    }
}

TEST_F(EditorWindow, DragsAddsDeletesAndUndoes) {
    launch();
    open_editor();
    const std::string before = text();
    drag(in_window({120, 200}), 1, 0);
    wait_for_log("vase.position: wrote");
    EXPECT_EQ(text(), edited(before, "[120, 230]", "[143, 230]"));
    drag(in_window({143 - 15, 230 - 50}), -1, -1);
    wait_for_log("vase.interaction_polygon: wrote");
    drag(in_window({143, 255}), 0, 1);
    wait_for_log("vase.walk_to_point: wrote");
    EXPECT_THAT(text(), HasSubstr("[[-38, -73], [15, -50], [15, 0], [-15, 0]],\n      \"walk_to_point\": [0, 48]"));
    screen.xdotool("mousemove 500 60 key Delete");
    wait_for_log("cannot delete prop vase");
    screen.xdotool("key Escape");

    click({500, 60}, 3);
    click({540, 76});
    enter("lamp");
    wait_for_log("add prop lamp: wrote");
    EXPECT_THAT(text(), HasSubstr("    },\n    \"lamp\": {\n      \"position\": ["));
    screen.xdotool("mousemove 700 60 key Delete");
    wait_for_log("delete prop lamp: wrote");

    screen.xdotool("key ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
    wait_for_log("undo 'set rooms.living_room.props.vase.position': wrote");
    EXPECT_EQ(text(), before);
    screen.xdotool("key ctrl+y");
    wait_for_log("redo 'set rooms.living_room.props.vase.position': wrote");
}

TEST_F(EditorWindow, EditsHolesAndFieldsAndThenPlays) {
    launch();
    open_editor();
    click({250, 400});
    drag(in_window({320, 350}), 0, -1);
    wait_for_log("floor.polygon: wrote");
    EXPECT_THAT(text(), HasSubstr("[620, 350], [320, 327], [20, 350]]"));
    click({250, 400}, 3);
    click({300, 436});
    wait_for_log("floor.holes: wrote");
    EXPECT_THAT(text(), HasSubstr("[280, 320]], [[170, 260], [190, 260], [190, 280], [170, 280]]]"));

    // Leaving a field by pressing on something else writes the field, and nothing more.
    const std::string before = text();
    click({1180, 364});
    screen.xdotool("type --delay 0 Boards");
    drag(in_window({120, 200}), 1, 0);
    wait_for_log("floor.name: wrote");
    screen.xdotool("key F4");
    enter("living_room.vase.times_clicked");
    wait_for_log("clicked\n0");
    EXPECT_EQ(edited(text(), ",\n      \"name\": \"Boards\"", ""), before);

    screen.xdotool("key Escape F2");
    wait_until("the game to take a look at the clock", [&] {
        click(in_window({225, 95}), 3);  // the first may only end a line
        screen.xdotool("key F4");
        enter("living_room.clock.times_right_clicked");
        wait_for_log("right_clicked\n");
        return !wait_for_log("\n").starts_with('0');
    });
}

TEST_F(EditorWindow, InspectsRunsLinesAndJumps) {
    launch();
    open_editor();
    click({1000, 70});
    enter("kitch");
    wait_for_log("jumped to kitchen");

    click({1203, 45});  // the State tab
    click({1000, 70});
    enter("rooms.living_room");
    click({1180, 367});  // times_knocked
    enter("\"many\"");
    wait_for_log("a number");
    click({1180, 367});
    enter("6 * 7");
    wait_for_log("times_knocked = 6 * 7");

    screen.xdotool("key F4");
    enter("[room, living_room.times_knocked]");
    wait_for_log("[rooms.kitchen, 42]");
}

}  // namespace
}  // namespace dogear::editor

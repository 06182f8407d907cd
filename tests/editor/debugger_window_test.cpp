// The Debug tab as an author meets it: through a real window.
#include <csignal>

#include "editor/editor_fixture.hpp"
#include "support/x_server.hpp"

namespace dogear::editor {
namespace {

class DebuggerWindow : public EditorFixture {
protected:
    // The past has an amber frame.
    bool shows_the_past() const { return screen.pixel(1, 300) == 0xFFCD6E; }

    void click(int x, int y) { screen.xdotool(fmt::format("mousemove {} {} click 1", x, y)); }
    void enter(const std::string& line) {
        screen.xdotool(fmt::format("type --delay 0 '{}'", line));
        screen.xdotool("key Return");
    }
    void wait_for_log(const std::string& part) {
        wait_until(part, [&] { return text("log").find(part) != std::string::npos; });
    }
    // Waits until the Debug tab's last button shows, with no dialog dimming it.
    void wait_for_tab() {
        wait_until("the Debug tab", [&] { return screen.pixel(1268, 694) == 0x3A4150; });
    }
    // Each question is numbered, so that its answer can be told from earlier ones.
    void expect_answer(const std::string& expression, const std::string& value) {
        screen.xdotool("key F4");
        enter(fmt::format("[{}, {}]", ++questions, expression));
        wait_for_log(fmt::format("\n[{}, ", questions));
        screen.xdotool("key Escape");
        EXPECT_THAT(text("log"), HasSubstr(fmt::format("\n[{}, {}]", questions, value)));
    }

    XServer screen{1280, 720};
    int questions = 0;
};

TEST_F(DebuggerWindow, StopsStepsSavesAPlayAndOpensIt) {
    save("game/rooms/living_room.script", "func count():\n    score = 1\n    score = 2\n    score = 3\n");
    save("log", "");
    screen.xdotool("mousemove 640 300");
    Process game(
        fmt::format("env {0} SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy XDG_DATA_HOME='{1}/data' '{2}' play "
                    "'{1}' --dev --new 2>>'{1}/log'",
                    screen.variable(), folder.path(), dogear_program()));
    wait_for_log("F1 opens");
    screen.xdotool("key F1");
    wait_until("the panels", [&] { return screen.pixel(2, 718) == 0x1B1E25 && screen.pixel(1278, 2) == 0x1B1E25; });
    screen.xdotool("key shift+F10");
    wait_for_log("no earlier breakpoint");
    wait_for_tab();

    click(1100, 240);  // line 3
    screen.xdotool("key F4");
    enter("spawn living_room.count()");
    wait_until("the breakpoint", [&] { return shows_the_past(); });
    screen.xdotool("key Escape");
    expect_answer("score", "1");
    click(1015, 127);  // step over
    expect_answer("score", "2");
    click(899, 72);  // the start of the timeline
    expect_answer("score", "0");
    click(1248, 101);  // Now
    expect_answer("score", "3");

    click(1100, 701);
    enter("counted");
    wait_for_log("wrote plays/counted.play");
    EXPECT_THAT(text("plays/counted.play"), HasSubstr("expect globals.score == 3"));
    wait_for_tab();
    EXPECT_FALSE(shows_the_past());
    click(1220, 701);
    enter(path("plays/counted.play"));
    wait_for_log("opened ");
    wait_until("the play", [&] { return shows_the_past(); });
    EXPECT_EQ(game.stop(SIGTERM), 0) << text("log");
}

}  // namespace
}  // namespace dogear::editor

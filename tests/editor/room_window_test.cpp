// The tools for making rooms, driven by the window's own events. SDL's dummy driver is used, since xdotool cannot drop
// a file on a window.
#include "editor/editor.hpp"
#include "editor/editor_fixture.hpp"
#include "media/pictures/image.hpp"
#include "shell/window/main_loop.hpp"
#include "support/x_server.hpp"

namespace dogear::editor {
namespace {

class RoomWindow : public EditorFixture {
protected:
    RoomWindow() {
        for (const auto& [name, value] : {std::pair{SDL_HINT_VIDEODRIVER, "dummy"},
                                          {SDL_HINT_RENDER_DRIVER, "software"},
                                          {SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"},
                                          {SDL_HINT_AUDIODRIVER, "dummy"}})
            SDL_SetHintWithPriority(name, value, SDL_HINT_OVERRIDE);
        save("game/screens/map.json", R"({ "style": "bare", "width": 640, "height": 360,
  "controls": { "go": { "type": "button", "text": "Go", "at": [100, 100], "width": 80, "height": 40 } } })");
        open();
        display_.emplace(session->content(), false, true);
        shell_.emplace(*session, shell::ShellOptions{.audio_output = mixer_});
        overlay_ = make_editor(session->content(), true);
        shell_->new_game();
        session->finish();
        loop_.emplace(*shell_, *display_, *mixer_, overlay_.get(), 1024);
        loop_->run_frame();
        SDL_SetWindowSize(display_->window(), 1030, 530);  // which leaves 640 by 360 for the room
        settle();
    }

    void TearDown() override {
        loop_.reset();
        for (const char* name :
             {SDL_HINT_VIDEODRIVER, SDL_HINT_RENDER_DRIVER, SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_HINT_AUDIODRIVER})
            SDL_ResetHint(name);
    }

    // The editor takes some frames over each event, and counts frames, not time.
    void settle(int frames = 6) {
        for (int frame = 0; frame < frames; ++frame) {
            wait_until("the pictures", [&] {
                loop_->run_frame();
                return !loop_->loading();
            });
        }
    }
    void send(SDL_Event event, int frames) {
        ASSERT_EQ(SDL_PushEvent(&event), 1);
        settle(frames);
    }
    void point_at(int x, int y) { send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}, 2); }
    void drag(int x, int y, int to_x, int to_y) {
        point_at(x, y);
        send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}}, 1);
        if (x != to_x || y != to_y) point_at(to_x, to_y);
        send({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = to_x, .y = to_y}}, 6);
    }
    void click(int x, int y) { drag(x, y, x, y); }
    void press(SDL_Scancode key) {
        const SDL_Keysym symbol{key, SDL_GetKeyFromScancode(key), 0, 0};
        send({.key = {.type = SDL_KEYDOWN, .keysym = symbol}}, 6);
        send({.key = {.type = SDL_KEYUP, .keysym = symbol}}, 2);
    }
    void type(const char* words) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, words, sizeof event.text.text);
        send(event, 2);
    }
    void drop(const std::string& file) {
        send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path(file).c_str())}}, 6);
    }

    // The middles of the tool bar's buttons.
    static constexpr int draw_button = 80, exit_button = 170, depth_button = 220, screen_button = 400;

private:
    std::optional<shell::Display> display_;
    std::shared_ptr<shell::Mixer> mixer_ = std::make_shared<shell::Mixer>();
    std::optional<shell::Shell> shell_;
    std::shared_ptr<shell::Overlay> overlay_;
    std::optional<shell::MainLoop> loop_;
};

TEST_F(RoomWindow, MakesARoomOfADroppedPictureAndJoinsIt) {
    save("desk/Back Yard.png", encode_png(Image(320, 180)));
    drop("desk/Back Yard.png");
    type("kitchen");
    press(SDL_SCANCODE_RETURN);  // refused, since there is one
    EXPECT_FALSE(std::filesystem::exists(path("assets/Back Yard.png")));
    type("yard");
    press(SDL_SCANCODE_RETURN);
    ASSERT_EQ(ask("[room, room.background]"), R"([rooms.yard, "Back Yard.png"])");
    EXPECT_EQ(text("assets/Back Yard.png"), text("desk/Back Yard.png"));

    click(exit_button, 12);
    drag(10, 150, 60, 300);
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(ask("yard.to_kitchen.interaction_polygon"), "[[10, 150], [60, 150], [60, 300], [10, 300]]");
    EXPECT_THAT(text("game/rooms/kitchen.script"), HasSubstr("on click to_yard:\n    goto(yard, from_kitchen)\n"));
}

TEST_F(RoomWindow, ZoomsAboutThePointerAndDrawsAPolygon) {
    point_at(400, 100);
    type("+");
    click(draw_button, 12);
    click(draw_button + 20, 58);
    click(400, 100);
    click(460, 100);
    click(300, 300);
    press(SDL_SCANCODE_BACKSPACE);
    click(460, 190);
    click(400, 100);
    type("stain");
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(ask("living_room.stain.interaction_polygon"), "[[400, 100], [440, 100], [440, 160]]");
}

TEST_F(RoomWindow, DragsAFigureAndAControl) {
    click(depth_button, 12);
    drag(416, 340, 416, 320);
    EXPECT_THAT(ask("living_room.depth_scale"), testing::EndsWith("[330, 1]]"));
    drag(416, 240, 416, 195);
    EXPECT_THAT(ask("living_room.depth_scale"), testing::EndsWith("[330, 1.5]]"));

    click(screen_button, 12);
    click(screen_button, 38);
    drag(120, 120, 220, 150);
    EXPECT_THAT(text("game/screens/map.json"), HasSubstr(R"("at": [200, 130], "width": 80, "height": 40)"));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(ask("map.shown"), "false");
}

}  // namespace
}  // namespace dogear::editor

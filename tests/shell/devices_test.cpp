// The window's loop in this process, on SDL's dummy video driver, while devices come and go.
#include <imgui.h>

#include <filesystem>

#include "editor/editor.hpp"
#include "shell/window/main_loop.hpp"
#include "shell_driver.hpp"
#include "support/x_server.hpp"

namespace dogear::shell {
namespace {

class Hardware : public testing::Test {
protected:
    Hardware() {
        for (const auto& [name, value] : {std::pair{SDL_HINT_VIDEODRIVER, "dummy"},
                                          {SDL_HINT_RENDER_DRIVER, "software"},
                                          {SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"},
                                          {SDL_HINT_AUDIODRIVER, "disk"},
                                          {SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"}})
            SDL_SetHintWithPriority(name, value, SDL_HINT_OVERRIDE);
        // This sound device is plugged in while the file's folder exists.
        SDL_setenv("SDL_DISKAUDIOFILE", (speaker + "/out.raw").c_str(), 1);
        display.emplace(session.content(), false, false);
        mixer = std::make_shared<Mixer>();
        shell.emplace(session, ShellOptions{.audio_output = mixer});
    }

    void start(bool with_editor = false) {
        if (with_editor) overlay = editor::make_editor(session.content());
        shell->new_game();
        session.finish();
        loop.emplace(*shell, *display, *mixer, overlay.get(), 1024);
        turn();
    }

    // With an event, so that it does not sleep.
    void turn(Uint32 type = SDL_USEREVENT) { push({.type = type}); }
    void push(SDL_Event event) {
        ASSERT_EQ(SDL_PushEvent(&event), 1);
        loop->run_frame();
    }
    void tell_window(SDL_WindowEventID what) { push({.window = {SDL_WINDOWEVENT, 0, 0, static_cast<Uint8>(what)}}); }
    void turn_until(const std::string& what, const std::function<bool()>& condition) {
        wait_until(what, [&] {
            turn();
            return condition();
        });
    }

    SDL_Surface& screen() { return *SDL_GetWindowSurface(display->window()); }
    std::string pixels() {
        return {static_cast<char*>(screen().pixels), static_cast<std::size_t>(screen().pitch) * screen().h};
    }
    bool sounding() const {
        const std::string file = speaker + "/out.raw";
        return std::filesystem::exists(file) && file_text(file).find_first_not_of('\0') != std::string::npos;
    }

    void plug_in_gamepad() {
        pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, SDL_CONTROLLER_BUTTON_MAX, 0);
        ASSERT_GE(pad_index, 0) << SDL_GetError();
        turn();
    }
    SDL_Joystick* pad() const { return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad_index)); }
    void tap(SDL_GameControllerButton button) {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            ASSERT_EQ(SDL_JoystickSetVirtualButton(pad(), button, state), 0);
            SDL_PumpEvents();
            turn();
        }
    }

    TemporaryFolder folder;
    std::string speaker = folder.path() + "/speaker";
    int pad_index = -1;
    std::optional<Display> display;
    std::shared_ptr<Mixer> mixer;
    Session session{showcase(), {}};
    std::optional<Shell> shell;
    std::shared_ptr<Overlay> overlay;
    std::optional<MainLoop> loop;
};

TEST_F(Hardware, AStillFrameIsShownAgainAfterTheRendererLosesIt) {
    start();
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    turn();
    const std::string shown = pixels();
    for (const Uint32 loss : {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET}) {
        SDL_FillRect(&screen(), nullptr, 0);
        turn();
        ASSERT_TRUE(pixels() != shown);
        turn(loss);
        EXPECT_TRUE(pixels() == shown) << loss;
    }
}

TEST_F(Hardware, AFingersPositionIsAFractionOfTheWindow) {
    start();
    for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP})
        push({.tfinger = {.type = type, .touchId = 1, .fingerId = 7, .x = 0.95F, .y = 0.07F}});
    EXPECT_TRUE(shell->in_menu());
    EXPECT_TRUE(shell->ui().touch_mode());
}

TEST_F(Hardware, TheEditorsLettersComeBackAfterTheRenderDeviceIsLost) {
    start(true);
    push({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_F3}}});
    for (int frame = 0; frame < 8; ++frame) turn();
    const std::string shown = pixels();
    const ImFontAtlas& letters = *ImGui::GetIO().Fonts;
    const std::vector<std::uint32_t> nothing(static_cast<std::size_t>(letters.TexWidth) * letters.TexHeight);
    SDL_UpdateTexture(static_cast<SDL_Texture*>(letters.TexID), nullptr, nothing.data(), letters.TexWidth * 4);
    turn();
    ASSERT_TRUE(pixels() != shown);
    turn(SDL_RENDER_DEVICE_RESET);
    EXPECT_TRUE(pixels() == shown);
}

TEST_F(Hardware, TheEditorShowsTheMouseAfterPlayByKeyboard) {
    start(true);
    push({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_TAB}}});
    ASSERT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    push({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_F1}}});
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
}

TEST_F(Hardware, SoundFollowsADeviceThatIsPluggedInPulledOutAndReplaced) {
    start();
    const auto caught_up = [&] {
        mixer->start(1, SoundRole::voice, "", 0, {});
        wait_until("the mixer", [&] { return mixer->voice_length(1).has_value(); });
    };
    const auto unplug = [&] {
        SDL_AudioDeviceID open = 1;
        while (open < 16 && SDL_GetAudioDeviceStatus(open) != SDL_AUDIO_PLAYING) ++open;
        push({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = open}});
    };
    for (int round = 0; round < 2; ++round) {
        caught_up();
        ASSERT_FALSE(sounding());
        std::filesystem::create_directory(speaker);
        turn(SDL_AUDIODEVICEADDED);
        turn_until("sound", [&] { return sounding(); });

        std::filesystem::remove(speaker + "/out.raw");
        turn(SDL_AUDIODEVICEADDED);    // a second one does not interrupt the first
        turn(SDL_AUDIODEVICEREMOVED);  // nor does its removal
        caught_up();
        EXPECT_FALSE(std::filesystem::exists(speaker + "/out.raw"));
        unplug();
        turn_until("sound on the other device", [&] { return sounding(); });

        std::filesystem::remove_all(speaker);
        unplug();
    }
}

TEST_F(Hardware, TimeStandsStillWithoutTheFocusUnlessThePlayerSaysOtherwise) {
    start();
    shell->ui().pointer.grabbed_at = Point{};
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    EXPECT_FALSE(shell->ui().pointer.grabbed_at);
    const Ticks lost_at = session.state().tick;
    turn_until("a few ticks' time", [&, from = shell->clock] { return shell->clock > from + 0.1; });
    EXPECT_EQ(session.state().tick, lost_at);
    tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
    turn_until("the game to go on", [&] { return session.state().tick > lost_at; });

    shell->settings.pause_in_background = false;
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    turn_until("the game to go on", [&, from = session.state().tick] { return session.state().tick > from + 2; });
}

TEST_F(Hardware, AGamepadPlaysAndTypes) {
    start();
    plug_in_gamepad();
    tap(SDL_CONTROLLER_BUTTON_BACK);
    session.finish();
    EXPECT_TRUE(holds(session, "player == bo"));
    run(session, "signed = prompt(\"Name?\")");
    // Open the keyboard, type its first key, close it, and go on to OK.
    for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START,
                              SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A})
        tap(button);
    session.finish();
    EXPECT_TRUE(holds(session, "len(signed) == 1"));
}

TEST_F(Hardware, TextInputIsOnOnlyInAFieldWhichUsesTheClipboard) {
    start();
    const auto key = [&](SDL_Keycode code, Uint16 modifiers = 0) {
        push({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}});
    };
    EXPECT_FALSE(SDL_IsTextInputActive());
    run(session, "signed = prompt(\"Name?\")");
    turn();
    EXPECT_TRUE(SDL_IsTextInputActive());
    SDL_SetClipboardText("Ada\nByron\n");
    key(SDLK_v, KMOD_LCTRL);
    key(SDLK_LEFT, KMOD_LCTRL | KMOD_LSHIFT);
    key(SDLK_x, KMOD_LCTRL);
    key(SDLK_HOME);
    key(SDLK_v, KMOD_LCTRL);
    push({.edit = {.type = SDL_TEXTEDITING, .text = "unfinished"}});
    push({.text = {.type = SDL_TEXTINPUT, .text = ", "}});
    key(SDLK_END);
    key(SDLK_BACKSPACE);
    key(SDLK_RETURN);
    session.finish();
    EXPECT_TRUE(holds(session, "signed == \"Byron, Ada\""));
    turn();
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(Hardware, ScreensHearOfTheMousesReleaseWhileTheDragIsStillKnown) {
    session.reload(showcase("", {{"game/screens/desk.json", R"({"state": {"heard": []}, "style": "bare whole",
        "layout": "row", "controls": {"card": {"type": "button", "draggable": true, "width": "fill"},
                                      "tray": {"type": "button", "width": "fill"}}})"},
                                 {"game/screens/desk.script", R"(on drop card on tray:
    append(heard, "drop")
on press "j", "pad_y":
    append(heard, value)
)"}}));
    start();
    run(session, "call_screen(desk)");
    const auto mouse = [&](Uint32 type, Uint8 button, int x) {
        push({.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = x, .y = screen().h / 2}});
        push({.button = {.type = type, .button = button, .x = x, .y = screen().h / 2}});
    };
    mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 9);
    mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 9);
    mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, screen().w - 9);
    EXPECT_TRUE(holds(session, "desk.heard == []"));
    mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, screen().w - 9);
    EXPECT_FALSE(shell->ui().pointer.down || shell->ui().pointer.grabbed_at);
    for (const Uint8 repeat : {Uint8{0}, Uint8{1}})
        push({.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = {.sym = SDLK_j}}});
    plug_in_gamepad();
    tap(SDL_CONTROLLER_BUTTON_Y);
    EXPECT_TRUE(holds(session, R"(desk.heard == ["drop", "j", "pad_y"])"));
}

TEST_F(Hardware, AGamepadPulledOutLetsGoOfWhatItHeldAndCanComeBack) {
    start();
    const Pointer& pointer = shell->ui().pointer;
    for (int round = 0; round < 2; ++round) {
        plug_in_gamepad();
        shell->point_at({10, 100});
        SDL_JoystickSetVirtualAxis(pad(), SDL_CONTROLLER_AXIS_LEFTX, 32767);
        SDL_JoystickSetVirtualButton(pad(), SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
        turn_until("the pointer to drift", [&] { return pointer.at.x > 60 && pointer.showing_hotspots; });
        SDL_JoystickDetachVirtual(pad_index);
        turn();
        EXPECT_EQ(pointer.stick_deflection, Point{});
        EXPECT_FALSE(pointer.showing_hotspots);
    }
}

TEST_F(Hardware, AGamepadKeepsTheScreenAwake) {
    start();
    plug_in_gamepad();
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
}

TEST_F(Hardware, ASceneKeepsTheScreenAwake) {
    start();
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    run(session, "wait(30)");
    turn();
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
}

TEST_F(Hardware, TheWindowsTitleFollowsAReload) {
    start();
    session.reload(showcase("", {{"game/game.json", R"({"title": "100% {new}"})"}}));
    turn();
    EXPECT_STREQ(SDL_GetWindowTitle(display->window()), "100% {new}");
}

}  // namespace
}  // namespace dogear::shell

// Translates SDL's mouse, touch, keyboard and gamepad events into presses and pointer movement for a Shell.
#pragma once

#include <SDL.h>

#include "base/owned.hpp"
#include "shell/window/keyboard.hpp"

namespace dogear::shell {

class InputDevices {
public:
    // See Keyboard for `always_takes_text`.
    explicit InputDevices(bool always_takes_text = false);
    // `to_canvas` converts a mouse event's coordinates to the canvas's pixels.
    void handle_event(const SDL_Event& event, Shell& shell, const std::function<Point(Point)>& to_canvas);
    // Call this after each frame. It notes the window's size, and tells the system when and where text is being typed,
    // for an input method or an on-screen keyboard.
    void update_window(Shell& shell, SDL_Window* window, const std::function<Point(Point)>& to_window);

private:
    void handle_gamepad_event(const SDL_Event& event, Shell& shell);

    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> gamepads_;
    Point stick_;
    SDL_Point window_size_{};  // a finger's position comes as a fraction of this
    Keyboard keyboard_;
};

}  // namespace dogear::shell

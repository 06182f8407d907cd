// Translates SDL's mouse, keyboard and gamepad events into presses and pointer movement for a Shell.
#pragma once

#include <SDL.h>

#include "base/owned.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {

class InputDevices {
public:
    // `to_canvas` converts a mouse event's coordinates to the canvas's pixels.
    void handle_event(const SDL_Event& event, Shell& shell, const std::function<Point(Point)>& to_canvas);

private:
    void handle_gamepad_event(const SDL_Event& event, Shell& shell);

    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> gamepads_;
    Point stick_;
    bool key_was_shortcut_ = false;  // stops a shortcut's letter from being typed into a field that it opened
};

}  // namespace dogear::shell

// The mouse, the keyboard and gamepads: SDL's events → presses.
#pragma once

#include <SDL.h>

#include "shell/owned.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {

class Devices {
public:
    // `to_canvas` takes a mouse event's coordinates.
    void take(const SDL_Event& event, Shell& shell, const std::function<Point(Point)>& to_canvas);

private:
    void take_gamepad(const SDL_Event& event, Shell& shell);

    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> gamepads_;
    Point stick_;
    bool key_was_shortcut_ = false;  // so the text that follows it is not typed into a field that it opened
};

}  // namespace dogear::shell

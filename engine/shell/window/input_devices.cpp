#include "shell/window/input_devices.hpp"

#include "base/text.hpp"

namespace dogear::shell {
namespace {

struct Binding {
    int code = 0;
    Button button = Button::none;
};

constexpr std::array keys_at_any_time{
    Binding{SDLK_RETURN, Button::act},       Binding{SDLK_KP_ENTER, Button::act},
    Binding{SDLK_ESCAPE, Button::back},      Binding{SDLK_UP, Button::up},
    Binding{SDLK_DOWN, Button::down},        Binding{SDLK_LEFT, Button::left},
    Binding{SDLK_RIGHT, Button::right},      Binding{SDLK_TAB, Button::next},
    Binding{SDLK_PAGEUP, Button::scroll_up}, Binding{SDLK_PAGEDOWN, Button::scroll_down},
    Binding{SDLK_BACKSPACE, Button::erase},  Binding{SDLK_F5, Button::quick_save},
    Binding{SDLK_F9, Button::quick_load},    Binding{SDLK_F11, Button::fullscreen},
};
constexpr std::array keys_unless_typing{
    Binding{SDLK_s, Button::quick_save},    Binding{SDLK_l, Button::quick_load},
    Binding{SDLK_PERIOD, Button::end_line}, Binding{SDLK_u, Button::undo},
    Binding{SDLK_h, Button::history},       Binding{SDLK_c, Button::switch_hero},
    Binding{SDLK_i, Button::inventory},     Binding{SDLK_v, Button::next_verb},
    Binding{SDLK_x, Button::look},          Binding{SDLK_KP_PERIOD, Button::end_line},
    Binding{SDLK_p, Button::pause},
};
constexpr std::array mouse_buttons{Binding{SDL_BUTTON_LEFT, Button::act}, Binding{SDL_BUTTON_RIGHT, Button::look},
                                   Binding{SDL_BUTTON_MIDDLE, Button::middle}};
constexpr std::array gamepad_buttons{
    Binding{SDL_CONTROLLER_BUTTON_A, Button::act},
    Binding{SDL_CONTROLLER_BUTTON_B, Button::cancel},
    Binding{SDL_CONTROLLER_BUTTON_X, Button::look},
    Binding{SDL_CONTROLLER_BUTTON_START, Button::back},
    Binding{SDL_CONTROLLER_BUTTON_BACK, Button::switch_hero},
    Binding{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::inventory},
    Binding{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::next_verb},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
};

Button bound_to(std::span<const Binding> bindings, int code) {
    const auto found = std::ranges::find(bindings, code, &Binding::code);
    return found == bindings.end() ? Button::none : found->button;
}

bool is_combination(const SDL_Keysym& key) { return (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0; }

Press press_for(const SDL_Keysym& key, bool typing) {
    // On a keyboard with no Latin letters, a key means what it would on an English one.
    const bool by_scancode = key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const int meant = by_scancode ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
    Press press{bound_to(keys_at_any_time, key.sym), Device::keyboard};
    // Alt+Enter and Ctrl+Z are ours. Any other such combination was meant for the desktop or another program.
    if (is_combination(key)) {
        if ((key.mod & (KMOD_CTRL | KMOD_GUI)) == 0 && press.button == Button::act)
            return {Button::fullscreen, Device::keyboard};
        if ((key.mod & (KMOD_ALT | KMOD_GUI)) == 0 && meant == SDLK_z && !typing)
            return {Button::undo, Device::keyboard};
        return {Button::none, Device::keyboard};
    }
    if (press.button == Button::next && (key.mod & KMOD_SHIFT) != 0) press.button = Button::previous;
    if (typing || press.button != Button::none) return press;
    press.button = bound_to(keys_unless_typing, meant);
    for (const int one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (key.scancode >= one && key.scancode < one + 9)
            press = {Button::number, Device::keyboard, false, static_cast<std::size_t>(key.scancode - one)};
    }
    return press;
}

// Shift with an arrow key moves the pointer freely, to reach a spot of floor that is not a focus stop.
bool nudge(Ui& ui, const SDL_Keysym& key, Button button) {
    constexpr double step = 20;
    if ((key.mod & KMOD_SHIFT) == 0 || !is_arrow(button)) return false;
    const auto along = [&](Button less, Button more) { return button == more ? step : button == less ? -step : 0; };
    const Point from = ui.paint.screen().contains(ui.pointer.at) ? ui.pointer.at : ui.paint.screen().centre();
    ui.move_pointer(from + Point{along(Button::left, Button::right), along(Button::up, Button::down)},
                    Device::keyboard);
    return true;
}

bool repeats(Button button) { return (button >= Button::up && button <= Button::end_line) || button == Button::erase; }

// SDL can make mouse events out of touches, and touches out of a mouse or a laptop's touchpad.
bool is_imitation(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return event.motion.which == SDL_TOUCH_MOUSEID;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return event.button.which == SDL_TOUCH_MOUSEID;
        case SDL_FINGERDOWN: {
            const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.tfinger.touchId);
            return event.tfinger.touchId == SDL_MOUSE_TOUCHID || type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
                   type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
        }
        default: return false;
    }
}

}  // namespace

InputDevices::InputDevices() { SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); }

void InputDevices::update_window(Shell& shell, SDL_Window* window, const std::function<Point(Point)>& to_window) {
    SDL_GetWindowSize(window, &window_size_.x, &window_size_.y);
    const Ui& ui = shell.ui();
    if (std::exchange(was_typing_, ui.typing) == ui.typing) return;
    if (!ui.typing) {
        // With a real keyboard it stays on. Otherwise letters typed straight after opening a field would be lost.
        if (ui.touch_mode() || SDL_HasScreenKeyboardSupport() == SDL_TRUE) SDL_StopTextInput();
        return;
    }
    const Point corner = to_window(Point{ui.typing_in.x, ui.typing_in.y} * ui.paint.pixels_per_unit());
    const Point size =
        to_window(Point{ui.typing_in.right(), ui.typing_in.bottom()} * ui.paint.pixels_per_unit()) - corner;
    SDL_Rect field{static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
                   static_cast<int>(size.y)};
    SDL_SetTextInputRect(&field);
    SDL_StartTextInput();
}

void InputDevices::handle_event(const SDL_Event& event, Shell& shell, const std::function<Point(Point)>& to_canvas) {
    if (is_imitation(event)) return;
    Pointer& pointer = shell.ui().pointer;
    const auto point_at = [&](int x, int y) { shell.point_at(to_canvas({x + 0.5, y + 0.5})); };
    const auto touch = [&](FingerEvent::Phase phase) {
        const SDL_TouchFingerEvent& finger = event.tfinger;
        shell.touch(
            {phase, to_canvas({1.0 * finger.x * window_size_.x, 1.0 * finger.y * window_size_.y}), finger.fingerId});
    };
    switch (event.type) {
        case SDL_DROPFILE: {
            const Owned<char, SDL_free> path(event.drop.file);
            if (path) shell.import_saves(path.get());
            return;
        }
        case SDL_FINGERDOWN: return touch(FingerEvent::Phase::down);
        case SDL_FINGERMOTION: return touch(FingerEvent::Phase::moved);
        case SDL_FINGERUP: return touch(FingerEvent::Phase::up);
        case SDL_MOUSEMOTION: return point_at(event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONUP: pointer.grabbed_at.reset(); return;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && pointer.moved_by == Device::mouse) pointer.at = {-1, -1};
            // The mouse button will be released in another window, so this one will not hear of it.
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                pointer.grabbed_at.reset();
                shell.cancel_touch();
            }
            return;
        case SDL_MOUSEBUTTONDOWN:
            point_at(event.button.x, event.button.y);
            return shell.press({bound_to(mouse_buttons, event.button.button), Device::mouse, event.button.clicks >= 2});
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) shell.press({event.wheel.y > 0 ? Button::scroll_up : Button::scroll_down});
            return;
        case SDL_KEYUP:
            pointer.showing_hotspots = pointer.showing_hotspots && event.key.keysym.sym != SDLK_SPACE;
            return;
        case SDL_KEYDOWN: {
            const bool typing = shell.ui().typing;
            const Press press = press_for(event.key.keysym, typing);
            key_was_shortcut_ = !typing && press.button != Button::none && press.button != Button::act;
            if (event.key.keysym.sym == SDLK_SPACE && !typing && !is_combination(event.key.keysym))
                pointer.showing_hotspots = true;
            if (press.button == Button::none || nudge(shell.ui(), event.key.keysym, press.button)) return;
            if (event.key.repeat == 0 || repeats(press.button)) shell.press(press);
            return;
        }
        case SDL_TEXTINPUT:
            if (shell.ui().typing && !std::exchange(key_was_shortcut_, false))
                shell.press({.button = Button::text, .device = Device::keyboard, .text = repair_utf8(event.text.text)});
            return;
        default: handle_gamepad_event(event, shell);
    }
}

void InputDevices::handle_gamepad_event(const SDL_Event& event, Shell& shell) {
    constexpr double dead_zone = 0.2;
    Pointer& pointer = shell.ui().pointer;
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* opened = SDL_GameControllerOpen(event.cdevice.which))
            gamepads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(opened);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        gamepads_.erase(event.cdevice.which);
        stick_ = pointer.stick_deflection = {};
        pointer.showing_hotspots = false;
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? stick_.x : stick_.y) = event.caxis.value / 32768.0;
        // The speed falls away near the stick's centre, which helps with small targets.
        pointer.stick_deflection =
            stick_ * (std::max(0.0, std::min(length(stick_), 1.0) - dead_zone) / (1 - dead_zone));
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        if (event.cbutton.button == SDL_CONTROLLER_BUTTON_Y) pointer.showing_hotspots = down;
        if (!down) return;
        pointer.moved_by = Device::gamepad;
        shell.press({bound_to(gamepad_buttons, event.cbutton.button), Device::gamepad});
    }
}

}  // namespace dogear::shell

#include "shell/window/input_devices.hpp"

namespace dogear::shell {
namespace {

struct Binding {
    int code = 0;
    Button button = Button::none;
    std::string_view name{};
};

constexpr std::array mouse_buttons{Binding{SDL_BUTTON_LEFT, Button::act}, Binding{SDL_BUTTON_RIGHT, Button::look},
                                   Binding{SDL_BUTTON_MIDDLE, Button::middle}};
constexpr std::array gamepad_buttons{
    Binding{SDL_CONTROLLER_BUTTON_A, Button::act, "pad_a"},
    Binding{SDL_CONTROLLER_BUTTON_B, Button::cancel, "pad_b"},
    Binding{SDL_CONTROLLER_BUTTON_X, Button::look, "pad_x"},
    Binding{SDL_CONTROLLER_BUTTON_Y, Button::none, "pad_y"},
    Binding{SDL_CONTROLLER_BUTTON_START, Button::back, "pad_start"},
    Binding{SDL_CONTROLLER_BUTTON_BACK, Button::switch_hero, "pad_select"},
    Binding{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::inventory, "pad_lb"},
    Binding{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::next_verb, "pad_rb"},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up, "pad_up"},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down, "pad_down"},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left, "pad_left"},
    Binding{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right, "pad_right"},
};

Press bound_press(std::span<const Binding> bindings, int code, Device device) {
    const auto found = std::ranges::find(bindings, code, &Binding::code);
    if (found == bindings.end()) return {Button::none, device};
    return {.button = found->button, .device = device, .key = std::string(found->name)};
}

// The screens hear of it while the drag is still known. A press may replace the Ui, so the pointer is found afresh.
void release_mouse(Shell& shell) {
    if (shell.ui().pointer.down) shell.press({Button::release, Device::mouse});
    shell.ui().pointer.down = false;
    shell.ui().pointer.grabbed_at.reset();
}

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

InputDevices::InputDevices(bool always_takes_text) : keyboard_(always_takes_text) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
}

void InputDevices::update_window(Shell& shell, SDL_Window* window, const std::function<Point(Point)>& to_window) {
    SDL_GetWindowSize(window, &window_size_.x, &window_size_.y);
    const Ui& ui = shell.ui();
    const Point corner = to_window(Point{ui.typing_in.x, ui.typing_in.y} * ui.paint.pixels_per_unit());
    const Point size =
        to_window(Point{ui.typing_in.right(), ui.typing_in.bottom()} * ui.paint.pixels_per_unit()) - corner;
    keyboard_.update(ui, {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
                          static_cast<int>(size.y)});
}

void InputDevices::handle_event(const SDL_Event& event, Shell& shell, const std::function<Point(Point)>& to_canvas) {
    if (is_imitation(event) || keyboard_.handle_event(event, shell)) return;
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
        case SDL_MOUSEMOTION:
            // An overlay may have taken the button's release.
            if (pointer.down && (event.motion.state & SDL_BUTTON_LMASK) == 0) release_mouse(shell);
            return point_at(event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT) release_mouse(shell);
            return;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && pointer.moved_by == Device::mouse) pointer.at = {-1, -1};
            // The mouse button will be released in another window, so this one will not hear of it.
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                pointer.grabbed_at.reset();
                pointer.down = false;
                shell.cancel_touch();
            }
            return;
        case SDL_MOUSEBUTTONDOWN: {
            point_at(event.button.x, event.button.y);
            Press press = bound_press(mouse_buttons, event.button.button, Device::mouse);
            press.double_click = event.button.clicks >= 2;
            press.shift = (SDL_GetModState() & KMOD_SHIFT) != 0;
            pointer.down = pointer.down || press.button == Button::act;
            return shell.press(press);
        }
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) shell.press({event.wheel.y > 0 ? Button::scroll_up : Button::scroll_down});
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
        shell.press(bound_press(gamepad_buttons, event.cbutton.button, Device::gamepad));
    }
}

}  // namespace dogear::shell

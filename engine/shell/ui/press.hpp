// The player's input, in a form that does not depend on the device.
//
// There is always a pointer. The arrow keys and the D-pad move it from one focus stop (a widget or a clickable thing)
// to the next, and Enter clicks. So code that handles the mouse handles the keyboard and gamepads as well. A finger
// is a pointer too, but only while it touches the screen.
#pragma once

#include <optional>
#include <string>

#include "base/geometry.hpp"

namespace dogear::shell {

enum class Device : std::uint8_t { mouse, keyboard, gamepad, touch };

// Whether the device points straight at things, rather than moving a focus between them.
inline bool points_directly(Device device) { return device == Device::mouse || device == Device::touch; }

// A logical button. window/keyboard.cpp and input_devices.cpp bind the physical keys and buttons to these.
enum class Button : std::uint8_t {
    none,
    act,
    look,
    middle,
    back,    // Esc
    cancel,  // a gamepad's B: like `back`, but it never skips a scene or opens the menu
    pause,
    up,
    down,
    left,
    right,
    next,
    previous,
    scroll_up,
    scroll_down,
    end_line,
    quick_save,
    quick_load,
    undo,
    history,
    switch_hero,
    inventory,
    next_verb,
    fullscreen,
    number,
    text,
    erase,
    release,  // the left mouse button has been let go
    // The rest come only while a text field is active.
    erase_forward,
    home,
    end,
    select_all,
    compose,  // an input method's unfinished `text`, with its caret at character `number`
    copy,     // the window does these three itself, with the system's clipboard and Button::text or erase
    cut,
    paste,
};

inline bool is_arrow(Button button) { return button >= Button::up && button <= Button::right; }
inline bool is_navigation(Button button) { return button >= Button::up && button <= Button::previous; }

struct Press {
    Button button = Button::none;
    Device device = Device::mouse;
    bool double_click = false;
    std::size_t number = 0;
    std::string text{};
    // The key's name, such as "j", "?", "page_up", "f2" or "pad_a", even if `button` is none. A key has no name with
    // Ctrl, Alt or the system's key. While typing, only Enter, Esc and the function keys have one.
    std::string key{};
    bool shift = false;    // in a text field, it extends the selection
    bool by_word = false;  // Ctrl is held
};

struct Pointer {
    Point at{-1, -1};  // in layout units
    Device moved_by = Device::mouse;
    std::optional<Point> grabbed_at{};  // where a drag on a slider or scroll bar began
    std::optional<Point> swiped_to{};   // how much of a finger's drag has been turned into scrolling
    bool showing_hotspots = false;      // the key that shows all hotspots is held down
    Point stick_deflection{};           // the gamepad stick's deflection, from -1 to 1 on each axis
    Point arrows_held{};                // likewise, for the arrow keys
    bool down = false;                  // the left mouse button is held
};

}  // namespace dogear::shell

// What the player did, whichever device it came from.
//
// There is always a pointer. The arrow keys and the D-pad move it from one stop to the next, and Enter clicks,
// so everything that a mouse can do needs no second mechanism.
#pragma once

#include <optional>
#include <string>

#include "base/geometry.hpp"

namespace dogear::shell {

enum class Device : std::uint8_t { mouse, keyboard, gamepad };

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
};

inline bool is_arrow(Button button) { return button >= Button::up && button <= Button::right; }
inline bool is_navigation(Button button) { return button >= Button::up && button <= Button::previous; }

struct Press {
    Button button = Button::none;
    Device device = Device::mouse;
    bool doubled = false;  // the second click of two
    std::size_t number = 0;
    std::string text{};
};

struct Pointer {
    Point at{-1, -1};  // in units
    Device moved_by = Device::mouse;
    std::optional<Point> grabbed_at;  // on a slider or scroll bar, while the button stays down
    bool revealing = false;           // the key that shows all hotspots is down
    Point drift;                      // a stick's push, up to 1 each way
};

}  // namespace dogear::shell

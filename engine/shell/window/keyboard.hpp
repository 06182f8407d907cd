// Turns SDL's key and text events into presses, and tells the system when text is being typed.
//
// Text input is on only while a field is active, because an input method swallows keys while it is. But SDL says what
// a key with Shift means, such as "?", only in a text event. So those events alone are also let through while Shift is
// held.
#pragma once

#include <SDL.h>

#include "shell/shell.hpp"

namespace dogear::shell {

// `typed` is the text that the key gave, if that is known.
Press press_for(SDL_Keysym key, bool typing, std::string_view typed = "");

class Keyboard {
public:
    // `always_takes_text` leaves text input on. An overlay has fields of its own, and in a browser an input method
    // works only in the page's field.
    explicit Keyboard(bool always_takes_text);
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard();

    // Returns whether the event was the keyboard's.
    bool handle_event(const SDL_Event& event, Shell& shell);
    // Call this after each frame. `field` is where text is being typed, in the window's coordinates.
    void update(const Ui& ui, SDL_Rect field);

private:
    void handle_key(const SDL_KeyboardEvent& event, Shell& shell);
    void follow_typing(const Ui& ui);

    bool always_takes_text_;
    bool was_typing_ = false;
    SDL_Rect field_{};
    int keys_without_text_ = 0;  // how many of the queued keys were read before text input was turned on
};

}  // namespace dogear::shell

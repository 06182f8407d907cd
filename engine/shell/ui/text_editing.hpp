// The editing model of a one-line text field: its caret and selection, and what each press does to them and to the
// text. It knows nothing of fonts or the screen. text_field.hpp draws the field, and handles the pointer.
#pragma once

#include <algorithm>
#include <string_view>

#include "shell/ui/press.hpp"

namespace dogear::shell {

// Positions are in bytes, and lie between grapheme clusters. A new state puts the caret at the end of the text.
struct TextFieldState {
    std::size_t caret = 0;
    std::size_t anchor = 0;             // the selection's other end
    std::size_t length = 0;             // of the text, when it was last seen
    double scroll = 0;                  // how much of a long text lies left of the field, in layout units
    bool dragging = false;              // the mouse is selecting
    bool swiping = false;               // a finger is
    std::string composition{};          // what an input method is putting together, which is not yet in the text
    std::size_t composition_caret = 0;  // in characters

    std::size_t selection_start() const { return std::min(caret, anchor); }
    std::size_t selection_size() const { return std::max(caret, anchor) - selection_start(); }
};

// Makes one line of pasted text. Line breaks and tabs become single spaces, and other control characters go.
std::string as_one_line(std::string_view text);

class TextEditor {
public:
    // The text must be UTF-8, but may have changed since the state was last used. A caret at its end stays there.
    TextEditor(std::string& text, TextFieldState& state, std::size_t max_characters);

    // Returns whether this is an editing press. In right-to-left text, the left arrow moves toward the end.
    bool apply(const Press& press, bool right_to_left = false);
    void move_to(std::size_t position, bool selecting);
    // Selects the word, or the run of spaces or punctuation, that has this byte in it.
    void select_word(std::size_t position);

private:
    std::size_t next_stop(bool forward, bool by_word) const;
    void step(bool forward, const Press& press);
    void erase(bool forward, bool by_word);
    void replace_selection(std::string_view with);

    std::string& text_;
    TextFieldState& state_;
    std::size_t max_characters_;
};

}  // namespace dogear::shell

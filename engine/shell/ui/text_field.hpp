// A one-line text field. Its caret does not blink, so an idle field needs no frames. text_editing.hpp has the model.
#pragma once

#include "shell/ui/text_editing.hpp"
#include "shell/ui/ui.hpp"

namespace dogear::shell {

struct TextFieldLook {
    TextStyle text;
    Colour hint;
    Colour caret;
    Colour selection;
    std::size_t max_characters = 80;
};

// Draws the text, hint, selection, composition and caret inside `rect`, with no background. If `active`, it sets
// ui.typing and ui.typing_in, and consumes the editing presses, but not Up, Down, Tab, Enter or Esc.
//
// A click or drag inside places the caret or selects, even if the field is not yet active. It does not consume
// Button::act, so call this before whatever does. Returns whether it changed `text`, which others may change too.
bool text_field(Ui& ui, RectF rect, std::string& text, TextFieldState& state, const TextFieldLook& look,
                const Text& hint, bool active);

}  // namespace dogear::shell

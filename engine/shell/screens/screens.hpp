// The built-in menus. Each `_screen` function makes a Screen to pass to Shell::open.
#pragma once

#include "shell/shell.hpp"

namespace dogear::shell {

// The title and ending screens take the place of the room, so other menus open on top of them.
void show_title(Shell& shell);
void show_ending(Shell& shell);

Screen pause_screen();
Screen slots_screen(Shell& shell, bool saving);
Screen earlier_screen(Shell& shell);
Screen settings_screen(Shell& shell);
Screen mods_screen(Shell& shell);
Screen history_screen();
Screen credits_screen();
Screen controls_screen();

// The wording and options of a modal window. These windows are in modals.cpp.
struct ModalPrompt {
    Text title{};
    Text message{};
    Text confirm{};
    Text hint{};  // placeholder text for an empty field
    bool can_cancel = false;
};
enum class Reply : std::uint8_t { none, yes, no };
// Runs a text prompt. With a gamepad, it also shows an on-screen keyboard.
Reply ask_for_text(Ui& ui, const ModalPrompt& prompt, std::string& text);
// Asks for confirmation. Cancel has the focus at first.
Screen confirm_screen(ModalPrompt prompt, std::function<void(Shell&)> if_confirmed);
// Shown when the player is leaving and the game could not be saved.
Screen not_saved_screen(const std::string& reason, std::string_view leave_anyway, std::function<void(Shell&)> try_again,
                        std::function<void(Shell&)> leave);
// Draws a Back button at the foot of a window, and returns the rest of that row.
RectF back_button(Shell& shell, RectF& inside);
// How much that takes off the window.
inline double back_row_height(const Ui& ui) { return ui.target(44) + 14; }

}  // namespace dogear::shell

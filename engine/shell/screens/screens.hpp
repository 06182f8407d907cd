// The menus.
#pragma once

#include "shell/shell.hpp"

namespace dogear::shell {

// These two lie under the others, as the room does.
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

// ask.cpp
struct Question {
    Text title{};
    Text message{};
    Text confirm{};
    Text hint{};  // in an empty field
    bool can_cancel = false;
};
enum class Reply : std::uint8_t { none, yes, no };
// With a gamepad, it also shows letters to pick.
Reply ask_for_text(Ui& ui, const Question& question, std::string& text);
// Cancel is the first choice.
Screen confirm_screen(Question question, std::function<void(Shell&)> if_confirmed);
// For when the player is leaving, and the game could not be saved.
Screen not_saved_screen(const std::string& reason, std::string_view leave_anyway, std::function<void(Shell&)> try_again,
                        std::function<void(Shell&)> leave);
// At the foot of a window. Gives what is left of that row, on either side.
Pane back_button(Shell& shell, Pane& inside);

}  // namespace dogear::shell

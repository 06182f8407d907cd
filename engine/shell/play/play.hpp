// The screen while a game is being played: the room, speech, and one of three interfaces.
#pragma once

#include "shell/play/caption_placer.hpp"
#include "shell/play/verbs.hpp"
#include "shell/stage/scene.hpp"
#include "shell/ui/ui.hpp"

namespace dogear::shell {

class Shell;

// The state of the play screen. None of it is part of the game's state, and a load or an undo resets it.
struct PlayScreenState {
    Hand hand;
    CameraLag camera;
    RoomView view;                         // as of the latest frame
    std::optional<ObjectId> last_clicked;  // the target of the last action's click; `none` means the floor
    ObjectId pointed_at = ObjectId::none;  // the thing or inventory item under the pointer
    Text hint;                             // the tooltip of the button under the pointer
    ObjectId gained = ObjectId::none;      // the newest item, whose slot glows for a moment
    double gained_at = 0;
    std::size_t first_item = 0;    // the scroll position of the inventory
    std::size_t first_choice = 0;  // the scroll position of the dialog menu
    std::string choices;           // the ids in the dialog menu, to notice when it changes
    std::int64_t answers = 0;      // counts answers, to tell one question from the next
    CaptionPlacer menu_placer;
    CaptionPlacer caption_placer;
    bool bag_open = false;
    bool hotspots_shown = false;  // by touch mode's button, until the next action
    Text looked_at;               // the name of what a long press is on, until the finger lifts
    std::string typed;
};

inline double bar_height(const Ui& ui) { return ui.target(54) + 10; }
// The height of the menu and skip buttons that appear at the top while the interface is hidden.
inline double corner_height(const Ui& ui) { return ui.target(36) + 12; }

// play.cpp
void show_play(Shell& shell);

// click_actions.cpp
// Handles the pointer being over a thing in the room or an inventory item, and any click on it.
void point_at_target(Shell& shell, ObjectId target);
void point_into_room(Shell& shell, const Scene& scene);
// Handles the presses that select a verb, or put down the selected verb and item.
void handle_verb_keys(Shell& shell);
// The sentence that describes what a click would do, such as "Use key on door".
Text sentence(Shell& shell);

// finger_aim.cpp
// Returns the point that a finger of this size was probably aimed at, given the widgets of the latest pass.
Point aim_finger(Shell& shell, Point at, double finger);

// hud_widgets.cpp. A function that takes a `strip` cuts the space that it needs off that strip.
void show_items(Shell& shell, RectF rect, std::size_t columns, std::size_t rows);
std::size_t count_items(const World& world);
void show_party(Shell& shell, RectF& strip);
void show_money(Shell& shell, RectF& strip);
// In touch mode, the button that shows all hotspots comes with it.
void show_menu_button(Shell& shell, RectF& strip);
// The width of the arrows that show_items adds when its items do not all fit.
inline double item_arrows_width(const Ui& ui, std::size_t rows) {
    return (ui.target(28) + 4) * (ui.touch_mode() && rows == 1 ? 2 : 1);
}
// With no pointer to carry the item in hand, touch mode shows it on a button that puts it down.
void show_held_item_button(Shell& shell, RectF& strip);
void draw_item(Shell& shell, ObjectId item, RectF rect);

// interfaces.cpp
RectF space_for_room(const Content& content, const Ui& ui);
// The part of the room that the interface's bar leaves free.
RectF clear_of_bar(const Content& content, const Ui& ui, RectF space);
// The interface is hidden during a conversation, a prompt or a cutscene.
bool interface_is_hidden(const World& world);
void show_interface(Shell& shell);

// speech.cpp
double speech_size(Shell& shell);
void draw_speech(Shell& shell, const Scene& scene);
void draw_bubble(Shell& shell, const Text& text, Colour colour, Point mouth, RectF within,
                 std::size_t revealed = SIZE_MAX);
// Holds or ends the line being spoken, when the player's settings, language or a voice clip decide its length.
void pace_speech(Shell& shell);

// dialog_menu.cpp
void show_choices(Shell& shell, const Scene& scene);
void show_prompt(Shell& shell);

}  // namespace dogear::shell

// The screen while a game is being played: the room, speech, and one of three interfaces.
#pragma once

#include "shell/play/perch.hpp"
#include "shell/play/verbs.hpp"
#include "shell/stage/scene.hpp"
#include "shell/ui/ui.hpp"

namespace dogear::shell {

class Shell;

// What the interface remembers. None of it is part of the game, and a load or undo clears it.
struct Play {
    Hand hand;
    CameraLag camera;
    View view;                             // of the latest frame
    std::optional<ObjectId> last_clicked;  // by a click that began an action; none for the floor
    ObjectId pointed_at = ObjectId::none;  // in the room or the inventory, in this run
    Text hint;                             // or else what the button under the pointer does
    ObjectId gained = ObjectId::none;
    double gained_at = 0;
    std::size_t first_item = 0;
    std::size_t first_choice = 0;
    std::string choices;       // the ids on the latest menu
    std::int64_t answers = 0;  // given so far, which tells one question from the next
    Perch menu_perch;
    Perch caption_perch;
    bool bag_open = false;
    std::string typed;
};

constexpr double bar_height = 64;
// While the interface is away, its buttons at the top take this much.
constexpr double corner_height = 48;

// play.cpp
void show_play(Shell& shell);

// pointing.cpp
// Answers a press on a thing in the room, or an item.
void point_at_target(Shell& shell, ObjectId target);
void point_into_room(Shell& shell, const Scene& scene);
// Presses that choose a verb, or empty the hand.
void take_hand_keys(Shell& shell);
// "Use key on door"
Text sentence(Shell& shell);

// belongings.cpp. Each takes its space from the pane that it is given.
void show_items(Shell& shell, Pane pane, std::size_t columns, std::size_t rows);
std::size_t count_items(const World& world);
void show_party(Shell& shell, Pane& strip);
void show_money(Shell& shell, Pane& strip);
void show_menu_button(Shell& shell, Pane& strip);
void draw_item(Shell& shell, ObjectId item, Pane pane);

// interfaces.cpp
Pane space_for_room(const Content& content, Pane screen);
// For a conversation or a cutscene.
bool interface_is_away(const World& world);
void show_interface(Shell& shell);

// speech.cpp
double speech_size(Shell& shell);
void draw_speech(Shell& shell, const Scene& scene);
void draw_bubble(Shell& shell, const Text& text, Colour colour, Point mouth, Pane within,
                 std::size_t revealed = SIZE_MAX);
// Holds or ends the line being spoken, when the player's settings, language or a voice clip decide its length.
void pace_speech(Shell& shell);

// questions.cpp
void show_choices(Shell& shell, const Scene& scene);
void show_prompt(Shell& shell);

}  // namespace dogear::shell

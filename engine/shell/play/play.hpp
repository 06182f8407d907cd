// What the shell does with the room while a game is being played: drawing it, and turning clicks on it into actions.
// Everything that lies over the room is a screen.
#pragma once

#include "shell/effects/dissolve.hpp"
#include "shell/play/free_place.hpp"
#include "shell/stage/picking.hpp"
#include "shell/text/line_playback.hpp"
#include "shell/widgets/look.hpp"
#include "sim/interaction/verbs.hpp"

namespace dogear::shell {

class Shell;

// A line, and how it is to be shown.
struct SpokenLine {
    Line line;
    ObjectId room = ObjectId::none;  // that was on screen as it began
    std::shared_ptr<LinePlayback> playback{};
    std::string_view style{};      // "overhead", "caption" or "portrait"
    std::optional<Point> mouth{};  // on screen, for "overhead"
    RectF face{};                  // likewise
    Point moved_by{};              // from where its screen put it, to keep clear of something
    std::optional<Ticks> lasts{};  // only for a subtitle
    bool crowded_out = false;      // there was no room for its bubble
    bool compact = false;          // nor for a caption of the usual size
};

// A change to a hero's items that the player is being told of, or soon will be.
struct ShownItemChange {
    ItemChange change;
    std::optional<Ticks> ends{};  // none until it is first shown
};

// None of this is part of the game's state, and a load or an undo resets it.
struct PlayScreenState {
    Hand hand;
    CameraLag camera;
    Dissolve dissolve;
    RoomView view;  // this and the next five are as of the latest pass
    Sides room_margin;
    Sides speech_margin;
    std::vector<SpokenLine> lines;
    std::vector<Obstacle> keep_clear;  // the faces and lines on screen
    std::vector<ShownVideo> videos;
    std::vector<ShownItemChange> item_changes;
    std::optional<ObjectId> last_clicked;  // the target of the last action's click; `none` means the floor
    ObjectId pointed_at = ObjectId::none;  // the thing or inventory item under the pointer
    ObjectId gained = ObjectId::none;      // the newest item
    double gained_at = 0;
    std::int64_t answers = 0;              // counts answers, to tell one question from the next
    bool hotspots_shown = false;           // by a button, until the next action
    std::optional<Point> pointer_in_room;  // as scripts last heard of it
    bool pointer_is_down = false;
    Point steered;  // the direction in which the hero is being steered, if any
    Device steered_by = Device::keyboard;
    Text looked_at;  // the name of what a long press is on, until the finger lifts
};

// play.cpp
RoomLabels room_labels(Shell& shell, const World& world);
// Draws the room, in the space that the interface leaves for it.
Scene show_room(Shell& shell);
// Handles whatever press the screens have left.
void handle_play_input(Shell& shell, const Scene& scene);
// Whether the bars are put away. They are during a scene, but for a called screen that items can be used on.
bool interface_is_hidden(const World& world);
bool can_skip(const World& world);

// pointer_labels.cpp
void draw_hotspot_labels(Shell& shell, const Scene& scene);
// Draws the item in hand, and the tooltip or the name of what is under the pointer.
void draw_beside_pointer(Shell& shell);
void draw_tooltip(Shell& shell, const Text& text);

// click_actions.cpp
void empty_hand(Shell& shell);
// Returns whether the action was allowed.
bool start_action(Shell& shell, const Input& action, ObjectId target);
// Handles the pointer being over a thing in the room or an inventory item, and any click on it.
void point_at_target(Shell& shell, ObjectId target);
void point_into_room(Shell& shell, const Scene& scene);
// Handles the presses that select a verb or a hero, or put down the selected verb and item.
void handle_verb_keys(Shell& shell);
// The sentence that describes what a click would do, such as "Use key on door".
Text sentence(Shell& shell);

// pointer_events.cpp
void report_pointer_event(Shell& shell, const std::string& event);
// Reports any change in where the pointer is, and in what it is over.
void report_pointer(Shell& shell);

// steering.cpp
// Whether the arrow keys and the stick walk the hero now.
bool is_steering(const Shell& shell);
void steer(Shell& shell);

// finger_aim.cpp
// Returns the point that a finger of this size was probably aimed at, given the widgets of the latest pass.
Point aim_finger(Shell& shell, Point at, double finger);

// speech.cpp
// Brings PlayScreenState::lines up to date.
void update_spoken_lines(Shell& shell, const Scene& scene);
// The faces on screen, with those of any props that are speaking, and the props that are playing videos.
std::vector<Obstacle> faces_in(const World& world, const Scene& scene, const std::vector<SpokenLine>& lines);
Text text_of(Shell& shell, const Line& line);
// For a record from `spoken_lines()`. Null for any other.
std::shared_ptr<LinePlayback> playback_of(const Shell& shell, const Value& record);
// For a click: shows more of the foreground line, or else ends it.
void advance_speech(Shell& shell);
// Holds or ends the line being spoken, when the player's settings, language or a voice clip decide its length.
void pace_speech(Shell& shell);

// item_changes.cpp
void note_item_changes(Shell& shell, const std::vector<ItemChange>& changes);
// Those that are in view now. Any more wait their turn.
std::vector<ItemChange> item_changes_in_view(Shell& shell);

}  // namespace dogear::shell

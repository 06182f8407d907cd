// What the game is doing now, and what the player may do: the questions that interfaces, plays and the solver ask.
#pragma once

#include "content/text/reading_time.hpp"
#include "sim/step.hpp"

namespace dogear {

enum class Situation : std::uint8_t {
    free,     // the player has control
    walking,  // on the way to a click, which another click may replace
    busy,     // a foreground script is running
    menu,
    prompt,
    screen,  // a called screen waits for input
    ended,
};

Situation situation(const World& world);
// Whether nothing more will happen in the foreground until the player acts.
bool waits_for_player(const World& world);
bool in_cutscene(const World& world);
bool in_dialog(const World& world);
// The statement that a script is at, for messages.
SourceLocation location_of(const Content& content, const Script& script);

// One entry of a dialog menu or a `choose`.
struct Choice {
    std::string id;
    Value wording;
    Value values;
    bool used = false;
};

// Empty unless the situation is `menu`.
std::vector<Choice> menu(const World& world, SimContext& context);
// What a prompt asks.
std::string question(const World& world);
std::vector<Line> lines_on_screen(const World& world);
// Whether the hero walks as near as possible to a target that cannot be reached.
bool approaches_unreachable(const Content& content);
bool line_is_held(const State& state);
// The emotion of a character or prop: that of a line which it is speaking, or else its own.
const std::string& emotion_of(const World& world, ObjectId who, const std::vector<Line>& lines);

// Why this is not at hand, or "" if it is: an item that the player holds, or a visible, clickable thing in the room.
// An action needs more than that; see why_impossible in possible_actions.hpp.
std::string out_of_reach(const World& world, ObjectId target);
// What is at hand and takes clicks: the room's children, its characters, then the inventory.
std::vector<ObjectId> targets(const World& world);
// The characters that the player can switch to.
std::vector<ObjectId> other_heroes(const World& world);

// The handler that an action runs.
struct Response {
    RoutineId routine = RoutineId::none;
    bool swapped = false;     // it is written for the two items the other way round
    bool specific = false;    // it names the target, rather than being a fallback
    bool hands_over = false;  // no routine: the item goes to a playable character
};
Response response_to(const World& world, const input::Act& act);

}  // namespace dogear

// Each file here declares one family of commands: the functions that run them, then their rows.
// content/command.hpp explains the fields of a row.
#pragma once

#include "sim/interpreter/call.hpp"

namespace dogear {

using CommandTable = std::vector<Command>;

CommandTable action_commands();
CommandTable screen_commands();
CommandTable talk_commands();
CommandTable video_commands();
CommandTable room_commands();
CommandTable movement_commands();
CommandTable item_commands();
CommandTable animation_commands();
CommandTable motion_commands();
CommandTable stage_commands();
CommandTable effect_commands();
CommandTable sound_commands();
CommandTable flow_commands();
CommandTable value_commands();
CommandTable list_commands();
CommandTable text_commands();
CommandTable maths_commands();
CommandTable object_commands();

// The `run` of a row that has `compute`. It counts the arguments and the result as work, and applies the size limits.
void run_computed(Call& call);
// A whole number from low to high by the script's dice, unless a play or the solver has fixed it.
std::int64_t roll_dice(Call& call, std::int64_t low, std::int64_t high);

// Starts a tween in a command's first phase, and then waits for its end.
void tween(Call& call, ObjectId id, Key key, Value from, const Value& to, double seconds, Easing easing = {});
// The same, from the property's present value.
void tween_to(Call& call, ObjectId id, Key key, const Value& to, double seconds, Easing easing = {});

// Short names for the rows.
namespace declare {
using Names = Parameter::Names;
using Change = PropertyUse::Change;
using Formula = Command::Formula;
using Effect = Command::Effect;
using Failure = Command::Failure;
using Wait = Command::Wait;
using enum Command::Visibility;
using enum PropertyUse::Owner;
constexpr bool optional = true;

// What World::spot and World::middle read of a place.
inline PropertyUse spot_of(PropertyUse::Owner place) { return {place, {Key::position, Key::walk_to_point}}; }
inline PropertyUse middle_of(PropertyUse::Owner place) {
    return {
        place,
        {Key::position, Key::look_at_point, Key::polygon, Key::interaction_polygon, Key::interaction_polygon_position}};
}
}  // namespace declare

}  // namespace dogear

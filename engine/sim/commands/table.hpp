// Each file here declares one family of commands: name, parameters, help, example and what it does.
#pragma once

#include "sim/call.hpp"

namespace dogear {

using CommandTable = std::vector<Command>;

void add_action_commands(CommandTable& table);
void add_talk_commands(CommandTable& table);
void add_room_commands(CommandTable& table);
void add_movement_commands(CommandTable& table);
void add_item_commands(CommandTable& table);
void add_stage_commands(CommandTable& table);
void add_flow_commands(CommandTable& table);
void add_value_commands(CommandTable& table);

// Short names for the tables.
namespace declare {
constexpr auto core = Command::Standing::core, extra = Command::Standing::extra, inner = Command::Standing::inner;
constexpr auto instant = Command::Timing::instant, may_wait = Command::Timing::may_wait, waits = Command::Timing::waits;
constexpr auto pure = Command::Effect::none, show = Command::Effect::show, logic = Command::Effect::logic;
constexpr bool optional = true;
}  // namespace declare

}  // namespace dogear

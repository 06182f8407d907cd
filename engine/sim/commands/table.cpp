#include "sim/commands/table.hpp"

#include <algorithm>

namespace dogear {

void run_computed(Call& call) {
    const Content& content = call.sim.content;
    for (const Value& argument : call.frame.values) call.sim.work.spend(argument.size() - 1);
    call.give(content.commands[call.frame.command].compute(content, call.frame.values));
    const Value& result = call.result;
    call.sim.work.spend(result.size() - 1);
    if (result.is(Value::Type::text)) check_text_size(result.text().size());
    if (result.is(Value::Type::list)) check_list_length(result.list().size());
}

Commands commands() {
    static const CommandTable table = [] {
        CommandTable all;
        for (const auto family :
             {room_commands, movement_commands, item_commands, talk_commands, animation_commands, motion_commands,
              stage_commands, effect_commands, sound_commands, flow_commands, value_commands, list_commands,
              text_commands, maths_commands, object_commands, screen_commands, action_commands, video_commands})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }();
    return table;
}

}  // namespace dogear

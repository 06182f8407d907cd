#include "sim/commands/table.hpp"

#include <algorithm>

namespace dogear {

Commands commands() {
    static const CommandTable table = [] {
        CommandTable all;
        for (const auto add : {add_room_commands, add_movement_commands, add_item_commands, add_talk_commands,
                               add_stage_commands, add_flow_commands, add_value_commands, add_action_commands}) {
            add(all);
        }
        // In the order of Inner.
        constexpr std::array<std::string_view, 14> first{"say",       "act",       "stroll",       "cross",  "begin",
                                                         "timer",     "goto",      "start_dialog", "choose", "prompt",
                                                         "switch_to", "save_game", "load_game",    "walk"};
        std::ranges::stable_sort(
            all, {}, [&](const Command& command) { return std::ranges::find(first, command.name) - first.begin(); });
        return all;
    }();
    return table;
}

}  // namespace dogear

#include "sim/commands/table.hpp"

#include <algorithm>

namespace dogear {

Commands commands() {
    static const CommandTable table = [] {
        CommandTable all;
        for (const auto family : {room_commands, movement_commands, item_commands, talk_commands, stage_commands,
                                  flow_commands, value_commands, action_commands})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }();
    return table;
}

}  // namespace dogear

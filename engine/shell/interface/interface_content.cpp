#include "shell/interface/interface_content.hpp"

#include "base/json_stream.hpp"
#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "shell/interface/commands/table.hpp"
#include "shell/interface/settings_state.hpp"

namespace dogear::shell {

Commands interface_commands() {
    static const CommandTable table = [] {
        CommandTable all(commands().begin(), commands().end());
        for (const auto family :
             {hand_commands, scene_commands, menu_commands, save_commands, option_commands, hint_commands})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }();
    return table;
}

LoadResult load_game_interface(const Content& game, bool built_in_only) {
    static const auto settings = [] {
        std::string text = R"({"state": )";
        append_json(text, settings_as_state({}));
        return std::make_shared<const Source>(std::string(built_in_prefix) + "settings", text + "}");
    }();
    return load_interface(game, {interface_commands(), split(record_fields, ' '), settings, built_in_only});
}

}  // namespace dogear::shell

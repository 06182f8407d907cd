#include "shell/interface/interface_content.hpp"

#include "sim/step.hpp"

namespace dogear::shell {

Commands interface_commands() { return commands(); }

LoadResult load_game_interface(const Content& game, bool built_in_only) {
    return load_interface(game, {interface_commands(), nullptr, built_in_only});
}

}  // namespace dogear::shell

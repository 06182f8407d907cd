// The mods that a player has installed and switched on.
#pragma once

#include "shell/shell.hpp"
#include "shell/window.hpp"

namespace dogear::shell {

// Gives the shell its Mods screen, and lays the mods that `given.settings` switches on over the content. Returns what
// to tell the player, which has also gone to `given.complain`.
std::vector<Notice> start_mods(std::shared_ptr<const Content>& content, const WindowOptions& options,
                               ShellOptions& given);

}  // namespace dogear::shell

// The mods that a player has installed and switched on.
#pragma once

#include "content/installed_mods.hpp"
#include "shell/shell.hpp"
#include "shell/window.hpp"

namespace dogear::shell {

// Gives the shell its Mods screen, and lays the mods that `given.settings` switches on over the content. The mods
// folder is the user's own unless `given` names one. Returns what to tell the player, which has also gone to
// `given.complain`.
std::vector<Notice> start_mods(std::shared_ptr<const Content>& content, const WindowOptions& options,
                               ShellOptions& given);

// The mods at these paths, each once, less any that cannot be opened.
std::vector<Mod> read_mods(const std::vector<std::string>& paths);

// The copy of an installed mod that the command line gives, and that is used in its place. Null if there is none.
const Mod* given_instead(const InstalledMod& installed, const std::vector<Mod>& command_line);

}  // namespace dogear::shell

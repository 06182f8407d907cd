// The mods that a player has installed and switched on.
#pragma once

#include "content/files/installed_mods.hpp"
#include "shell/shell.hpp"
#include "shell/window.hpp"

namespace dogear::shell {

// Applies the mods that `shell_options.settings` switches on to the content, and enables the Mods screen. The mods
// folder is the user's own unless `shell_options` names one. Returns notices for the player, which have also been
// logged.
std::vector<Notice> start_mods(std::shared_ptr<const Content>& content, const WindowOptions& options,
                               ShellOptions& shell_options);

// Reads the mods at these paths, leaving out duplicates and any that cannot be opened.
std::vector<Mod> read_mods(const std::vector<std::string>& paths);

// Returns the command line's copy of an installed mod, which is used in its place, or null if there is none.
const Mod* command_line_copy(const InstalledMod& installed, const std::vector<Mod>& command_line);

}  // namespace dogear::shell

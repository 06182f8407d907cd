// The window that `dogear edit` shows until it has a game that loads.
#pragma once

#include "editor/project/game_chooser.hpp"

namespace dogear::editor {

// Returns when the chooser has a game, or the window is closed. Throws an Error if there is no display.
void run_start_window(GameChooser& chooser);

}  // namespace dogear::editor

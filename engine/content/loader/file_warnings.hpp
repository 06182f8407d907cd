// Warns of files that have no effect although whoever put them there expects one.
#pragma once

#include "content/content.hpp"
#include "content/files/game_files.hpp"

namespace dogear {

// Files such as "quay.script.txt" that are not read because of their name or place, and second copies of a mod.
void warn_of_ignored_files(const GameFiles& files, Diagnostics& diagnostics);

// Files whose names are in an old code page, unless the game finds them by the name that was read.
void warn_of_garbled_names(const Content& content, Diagnostics& diagnostics);

}  // namespace dogear

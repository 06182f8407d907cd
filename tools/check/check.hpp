// Everything that is wrong with a game: what loading it reports, and what only a closer look finds.
#pragma once

#include "content/load.hpp"

namespace dogear {

// By file, line and column.
Diagnostics check_game(const Loaded& loaded);

// Whether there is nothing worse than a warning.
bool only_warnings(const Diagnostics& diagnostics);

// Each with its source line, and a caret under its column.
std::string text_report(const Diagnostics& diagnostics);
std::string json_report(const Diagnostics& diagnostics);

}  // namespace dogear

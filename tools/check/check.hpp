// `dogear check`: finds what is wrong with a game without playing it.
//
// It starts from the diagnostics of loading, adds the interface (see with_interface.hpp), analyses how values flow
// through the scripts (see analysis/value_flow.hpp), and then runs a series of independent checks. They run even on a
// game that has errors, so that one run reports as much as it can. So no check may assume that the content is complete.
#pragma once

#include "content/loader/load.hpp"

namespace dogear {

// The diagnostics are sorted by file, line and column.
Diagnostics check_game(const LoadResult& loaded);

// Whether there is nothing worse than a warning.
bool only_warnings(const Diagnostics& diagnostics);

// Prints each diagnostic with its source line, and a caret under its column.
std::string text_report(const Diagnostics& diagnostics);
std::string json_report(const Diagnostics& diagnostics);

}  // namespace dogear

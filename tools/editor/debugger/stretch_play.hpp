// Writes a stretch of a timeline as a play.
#pragma once

#include "editor/debugger/timeline.hpp"

namespace dogear::editor {

struct StretchPlay {
    std::string text;
    std::string failure;  // why `dogear test` fails it, as it does if a script fails in the stretch; or ""
};

// The play starts from a snapshot, repeats each input tick for tick, and then expects the room, the inventory and each
// of the author's properties that changed. It has been run once, to find `failure`. Throws an Error if it is too large.
StretchPlay play_of_stretch(const Timeline& timeline, StepNumber from, StepNumber until);

}  // namespace dogear::editor

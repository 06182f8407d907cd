// A game on its way into a save or out of one, with the scripts' `on save` and `on load`.
// Slots, hot reload and --save-everywhere all come through here.
#pragma once

#include "saves/save_file.hpp"
#include "sim/step.hpp"

namespace dogear {

// The copy that is to be written, with the context that lets a load follow edits.
// A handler that fails is reported, and leaves no trace.
State ready_to_save(const Content& content, State state, Workbench& bench, Diagnostics& errors);

// Makes a decoded state fit to play on, with the profile and slots of `lasting`. It may add to the notes.
void wake(const Content& content, DecodedSave& save, const State& lasting, Workbench& bench, Events& events);

}  // namespace dogear

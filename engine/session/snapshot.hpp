// The work on a State just before it is encoded and just after it is decoded, including the scripts' `on save` and
// `on load`. Slots, hot reload and --save-everywhere all come through here.
#pragma once

#include "saves/save_file.hpp"
#include "sim/step.hpp"

namespace dogear {

// The copy that is to be written, with the context that lets a load follow edits.
// A handler that fails is reported, and leaves no trace.
State prepare_for_save(const Content& content, State state, SimContext& context, Diagnostics& errors);

// Makes a decoded state fit to play on, following any edits to the game, and adds what it changed to the save's notes.
// The profile and the list of slots are taken from `outside`.
void finish_loading(const Content& content, DecodedSave& save, const State& outside, SimContext& context,
                    Events& events);

}  // namespace dogear

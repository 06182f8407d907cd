// Fits a loaded game to files that have changed since it was saved. docs/updates.md lists the rules.
//
// Decoding matches names. That can still leave a state that play under the new files would never reach: a hero in the
// sea, an item in an inventory that nobody can open. But scripts may do such things on purpose, so the state alone does
// not show that anything is wrong. Each save therefore records a few facts about the files that it was made with, its
// context, and a load repairs only what differs from them. Saves with no context get more cautious rules.
#pragma once

#include "sim/step.hpp"

namespace dogear {

// The value for State::save_context.
Value save_context_of(const World& world, SimContext& context);

// Whether the action in progress offers, or has offered, a `choose` whose answers come from data that has changed.
bool menu_is_stale(const World& world, SimContext& context);

// Repairs the state, and gives a sentence for each change, which starts with the path that it is about.
std::vector<std::string> reconcile(const Content& content, State& state, SimContext& context, bool game_edited);

}  // namespace dogear

// Makes a table's moves in the real game, exactly as the steps of a play would.
#pragma once

#include "hints/reader.hpp"
#include "sim/step.hpp"

namespace dogear::hints {

// One input, after which the game ran on until it waited for the player. A Tick is a wait of exactly that long.
struct Step {
    Input input;
    State before;
    State after;
    bool by_chance = false;
    bool is_progress = false;  // it cannot be taken back; only first_leg works this out
};
using Steps = std::vector<Step>;

// Gives false if the input is refused, a script fails, or the game never waits for the player again.
bool take_step(const Content& content, State& state, const Input& input, SimContext& context);

// The moves that one of the table's stands for here: one for each entry of a list, or else just itself.
std::vector<Move> variants_of(const Move& move, const World& world, SimContext& context);

// Gives no steps if the move cannot be made. If a hero or follower hides its target, the steps first walk them aside.
Steps make_move(const Table& table, const Move& move, const World& world, SimContext& context);

// The lines of a play that take these steps.
std::vector<std::string> play_lines(const Content& content, const Steps& steps);

}  // namespace dogear::hints

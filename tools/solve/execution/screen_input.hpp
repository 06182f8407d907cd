// Turns an action on a screen into the exact input, and records what decides whether the player can give it.
//
// `step` judges the input too, but in doing so it reads far more than can matter, such as every entry of a list. So
// this evaluates only the attributes that are in the slice, and `step` is not observed until it has taken the input.
// Where the action leaves something open, such as a slider's value, each possibility is tried like a roll of chance.
#pragma once

#include "solve/execution/access_recorder.hpp"

namespace dogear::solver {

bool is_screen_input(const Input& input);

// Gives nothing if the player cannot take the action now. The world and the context must have the recorder as observer.
std::optional<Input> screen_input(const Model& model, AccessRecorder& recorder, const World& world, SimContext& context,
                                  const Action& action);

}  // namespace dogear::solver

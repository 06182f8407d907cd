// `dogear hint --follow`: checks that a player who only follows hints wins, from seeded random states.
#pragma once

#include "hints/adviser.hpp"

namespace dogear::hints {

struct FollowResult {
    std::int64_t states = 0;
    std::int64_t won = 0;
    std::int64_t went_back = 0;  // the states from which the player was sent back, as lost or with no win found
    std::int64_t hints = 0;
    double mean_seconds = 0;  // of processor time, for one hint
    double most_seconds = 0;
    // For the first state from which hints did not win: why, and a play that leads to where they failed.
    std::string failure;
    std::string play;
};

// Is shown each hint that is followed, with the state that it was asked in.
using HintWatcher = std::function<void(const State&, const Advice&)>;

// Each state is reached from a new game, by some hints and some random actions.
FollowResult follow_hints(const std::shared_ptr<const Guide>& guide, std::int64_t states, std::uint64_t seed,
                          const HintWatcher& watch = {});

// A new game, when the player first has control. Throws an Error if its opening fails.
State opening_state(const Content& content, std::uint64_t seed);

}  // namespace dogear::hints

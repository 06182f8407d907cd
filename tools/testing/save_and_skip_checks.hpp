// The checks behind --save-everywhere and --skip-everywhere. Each watches a session, and throws an Error that gives
// the tick and the paths that differ.
#pragma once

#include "session/session.hpp"

namespace dogear {

// Saves the session's game in memory, loads it again, and returns the loaded state. Throws if that differs.
State save_and_reload(Session& session);

// A skip is a series of jumps. So it is enough that, from every tick of a cutscene, one jump lands on the state that
// watching reaches at that tick: the later jumps start from ticks that are checked too. That keeps the cost linear.
class SkipChecker {
public:
    void watch(Session& session);
    // Call this when something other than time has changed the game.
    void forget() { jumps_.clear(); }

private:
    struct Jump {
        Ticks from = 0;
        State landed;
    };
    std::multimap<Ticks, Jump> jumps_;
    Ticks latest_ = 0;
};

// Returns text such as "a: 1 against 2; b differs", or "" if the two states are equal.
std::string list_differences(const Content& content, const State& first, const State& second);

}  // namespace dogear

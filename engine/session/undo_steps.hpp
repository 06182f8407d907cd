#pragma once

#include <deque>

#include "state/state.hpp"

namespace dogear {

// The game before each of the last 100 actions; fewer, if they would keep very large values alive.
class UndoSteps {
public:
    void push(State earlier);
    State pop();
    const State& latest() const { return steps_.back().state; }
    bool empty() const { return steps_.empty(); }
    void clear() { *this = {}; }

private:
    struct Step {
        State state;
        std::size_t weight = 0;  // of the values that the next step no longer has
    };
    std::deque<Step> steps_;
    std::size_t weight_ = 0;
};

}  // namespace dogear

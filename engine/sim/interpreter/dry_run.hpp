// A Sim on a copy of the state, whose events are discarded. It evaluates script code without affecting the game.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

class DryRun {
    State copy_;
    Events ignored_events_;
    WorkBudget* counted_in_ = nullptr;

public:
    DryRun(const World& world, SimContext& context)
        : copy_(world.state), sim(world.content, copy_, ignored_events_, context) {}
    // For use during a step. The work and nesting count toward the limits of that step.
    explicit DryRun(Sim& real) : DryRun(real, real.context) {
        counted_in_ = &real.work;
        sim.observer = real.observer;
        sim.depth = real.depth + limit::nesting;
        sim.work = real.work;
        sim.work.spend(16 + 8 * copy_.background.size());
    }
    ~DryRun() {
        if (counted_in_ != nullptr) *counted_in_ = sim.work;
    }
    DryRun(const DryRun&) = delete;
    DryRun& operator=(const DryRun&) = delete;

    Sim sim;
};

}  // namespace dogear

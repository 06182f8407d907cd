// A Sim on a copy of the game, with nobody listening: for working something out and leaving no trace.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

class Rehearsal {
    State copy_;
    Events unheard_;
    WorkBudget* counted_in_ = nullptr;

public:
    Rehearsal(const World& world, Workbench& bench) : copy_(world.state), sim(world.content, copy_, unheard_, bench) {}
    // In the middle of a step, toward whose limits it counts.
    explicit Rehearsal(Sim& real) : Rehearsal(real, real.bench) {
        counted_in_ = &real.work;
        sim.observer = real.observer;
        sim.depth = real.depth + limit::nesting;
        sim.work = real.work;
        sim.work.spend(16 + 8 * copy_.background.size());
    }
    ~Rehearsal() {
        if (counted_in_ != nullptr) *counted_in_ = sim.work;
    }
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    Sim sim;
};

}  // namespace dogear

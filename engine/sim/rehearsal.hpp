// A Sim on a copy of the game, with nobody listening: for working something out and leaving no trace.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

class Rehearsal {
    State copy_;
    Events unheard_;

public:
    Rehearsal(const World& world, Workbench& bench) : copy_(world.state), sim(world.content, copy_, unheard_, bench) {}
    // In the middle of a step.
    explicit Rehearsal(const Sim& real) : Rehearsal(real, real.bench) {
        sim.observer = real.observer;
        sim.depth = real.depth + limit::nesting;
    }
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    Sim sim;
};

}  // namespace dogear

// What a command sees while it runs. It is done when it returns, unless it has asked to wait or to run something.
#pragma once

#include "sim/runner.hpp"

namespace dogear {

class Call {
public:
    Call(Runner& by, Frame& own) : runner(by), sim(by.sim), frame(own) {}

    // Runs the frame's command as far as it can go.
    void resume() {
        const Command& command = sim.content.commands[frame.command];
        if (command.check != nullptr && phase() == 0) command.check(sim.content, frame.values);
        command.run(*this);
    }

    // Arguments, then notes. One that was left out is none.
    Value& operator[](std::size_t i) { return frame.values[i]; }
    bool given(std::size_t i) const { return !frame.values[i].is_none(); }
    ObjectId object(std::size_t i) const {
        if (!given(i)) fail("expected an object, but found none");
        return frame.values[i].object();
    }
    double number_or(std::size_t i, double otherwise) const { return given(i) ? frame.values[i].number() : otherwise; }
    std::uint32_t phase() const { return frame.at; }

    void give(Value value) { result = std::move(value); }
    // Comes back in that phase whenever anything else has happened.
    void wait(std::uint32_t phase) { sleep(0, phase); }
    void sleep(Ticks ticks, std::uint32_t phase) {
        frame.at = phase;
        frame.until = ticks == 0 ? 0 : sim.now.tick + ticks;
        next = Next::wait;
    }
    // Comes back in that phase when the other has finished, or at once if there is none.
    void run(std::optional<Frame> other, std::uint32_t phase) {
        wait(phase);
        next = Next::run;
        child = std::move(other);
    }
    void run(RoutineId routine, std::uint32_t phase, List arguments = {}) {
        run(routine == RoutineId::none ? std::nullopt
                                       : std::optional(routine_frame(sim.content, routine, std::move(arguments))),
            phase);
    }
    // For a background script: has the foreground run this once it is free, and is done when it is free again.
    void borrow_foreground(Frame errand) {
        Script& script = runner.script;
        const bool free = sim.now.foreground.frames.empty();
        if (free && script.loan == Script::Loan::made) {
            script.loan = Script::Loan::none;
            return;
        }
        wait(frame.at);
        if (!free) return;
        next = Next::lend;
        child = std::move(errand);
    }

    Runner& runner;
    Sim& sim;
    Frame& frame;
    const Place* place = nullptr;  // for a parameter that is `changed`

    enum class Next : std::uint8_t { done, wait, run, lend };
    Next next = Next::done;
    std::optional<Frame> child;
    Value result;
};

}  // namespace dogear

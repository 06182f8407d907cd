// The argument of every command function. A command that waits is a state machine: it is called again in the phase that
// it names. It is finished when it returns without asking to wait or to run something.
#pragma once

#include "sim/interpreter/script_runner.hpp"

namespace dogear {

class Call {
public:
    Call(ScriptRunner& by, Frame& own) : runner(by), sim(by.sim), frame(own) {}

    // Runs the frame's command as far as it can go.
    void resume() {
        const Command& command = sim.content.commands[frame.command];
        if (command.check != nullptr && phase() == 0) command.check(sim.content, frame.values);
        command.run(*this);
    }

    // The command's arguments, followed by the notes that it keeps between phases. An omitted argument is none.
    Value& operator[](std::size_t i) { return frame.values[i]; }
    bool given(std::size_t i) const { return !frame.values[i].is_none(); }
    ObjectId object(std::size_t i) const {
        if (!given(i)) fail("expected an object, but found none");
        return frame.values[i].object();
    }
    double number_or(std::size_t i, double otherwise) const { return given(i) ? frame.values[i].number() : otherwise; }
    std::uint32_t phase() const { return frame.at; }

    // Sets the result.
    void give(Value value) { result = std::move(value); }
    // Resumes in this phase on every later turn of the script, so that the command can poll for something.
    void wait(std::uint32_t phase) { sleep(0, phase); }
    void sleep(Ticks ticks, std::uint32_t phase) {
        frame.at = phase;
        frame.until = ticks == 0 ? 0 : sim.now.tick + ticks;
        next = Next::wait;
    }
    // Runs another call, if there is one, and then resumes in this phase.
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
    // For a background script: waits until the player has control, runs the frame in the foreground, and waits for it
    // to finish.
    void run_in_foreground(Frame request) {
        Script& script = runner.script;
        const bool free = sim.now.foreground.frames.empty() ||
                          (situation(sim) == Situation::walking && sim.hero() != ObjectId::none &&
                           sim.content.default_value(ObjectId::game, Key::interrupt_walks).truth());
        if (free && script.foreground_request == Script::ForegroundRequest::made) {
            script.foreground_request = Script::ForegroundRequest::none;
            return;
        }
        wait(frame.at);
        if (!free) return;
        next = Next::foreground;
        child = std::move(request);
    }

    ScriptRunner& runner;
    Sim& sim;
    Frame& frame;
    const Lvalue* lvalue = nullptr;  // for a parameter that is `changed`

    enum class Next : std::uint8_t { done, wait, run, foreground };
    Next next = Next::done;
    std::optional<Frame> child;
    Value result;
};

}  // namespace dogear

// Decides, during one run, where the search must let processes cut in.
//
// A background script can run whenever the foreground waits. Mostly that makes no difference: if the action has not yet
// touched anything that the script does, the script might as well have run before it began. Otherwise the run pauses as
// the wait ends. That is a state like any other, in which processes can run, and from which the action can resume.
#pragma once

#include "solve/execution/stopwatch.hpp"

namespace dogear::solver {

class AccessRecorder;

class Interleaving {
public:
    Interleaving(const Slice& slice, AccessRecorder& recorder, State& state, SimContext& context);

    // AccessRecorder passes these on from the engine.
    void accesses(PropertyRef ref, bool is_write);
    void takes_turn(const Script& script);
    bool holds(const Script& script);
    void reached(const Script& script);

    // Lets a process run in the next step. Gives false if it is not running.
    bool wake(std::size_t process);
    // To be called before each step in which time may pass.
    void before_time_passes();
    // To be called after each step. It parks the processes, and drops all other background scripts.
    void park_scripts();

    bool paused = false;
    Stopwatch stopwatch;

private:
    void touch(std::size_t process, bool in_background);
    void control(std::size_t process, bool reads);
    bool is_live(std::size_t process);
    void check_background(const Frame& frame);
    void note_wait();

    const Slice& slice_;
    AccessRecorder& recorder_;
    State& state_;
    // These hold processes.
    std::set<std::size_t> dirty_;    // the action has touched something that they may touch in the background
    std::set<std::size_t> overdue_;  // and has waited since then, while they were running
    std::set<std::size_t> passed_;   // a region's handler has touched such a thing, and the hero has walked on
    std::set<std::size_t> yielded_;  // they have come to a wait in this step
    std::optional<std::size_t> woken_;
    bool woken_has_run_ = false;
    bool waiting_ = false;        // the foreground's last statement may have taken time
    bool crossed_ = false;        // a region's handler has run
    bool in_mid_stride_ = false;  // one is running, and the hero's walk will go on unless it waits
};

}  // namespace dogear::solver

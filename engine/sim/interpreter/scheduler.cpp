// The scheduler: it gives each running script its turn, starts and stops scripts, and handles their errors.
#include <utility>

#include "sim/interpreter/script_runner.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

void roll_back(Sim& sim) {
    if (!sim.now.checkpoint) return sim.now.foreground.frames.clear();
    sim.now = rolled_back(sim.content, sim.now);
    sim.events.room_changed = false;
    // If a background script requested the action that failed, stop that script, or it would only ask again.
    const auto asked = [](const Script& script) {
        return script.foreground_request == Script::ForegroundRequest::asked;
    };
    if (std::erase_if(sim.now.background, asked) == 0) sim.events.rolled_back = true;
    if (!std::exchange(sim.now.begun, true)) enter_room(sim, sim.room());
}

}  // namespace

void push_foreground(Sim& sim, Frame frame) {
    State& state = sim.now;
    if (state.foreground.frames.empty()) {
        sim.work.spend(32 + 8 * state.background.size());
        state.checkpoint.reset();
        state.action_routines.clear();
        auto checkpoint = std::make_shared<State>(state);
        checkpoint->history = {};
        state.checkpoint = std::move(checkpoint);
    }
    state.foreground.frames.push_back(std::move(frame));
}

RunResult run_script(Sim& sim, Script& script, std::size_t floor) {
    if (script.frames.size() <= floor || script.frames.back().until > sim.now.tick) return RunResult::none;
    const bool foreground = &script == &sim.now.foreground;
    ScriptRunner runner(sim, script, !foreground);
    RunResult outcome = RunResult::stopped;
    sim.running = &script;
    if (sim.observer != nullptr) sim.observer->takes_turn(&script);
    sim.depth = 0;  // the last script may have stopped in the middle of an expression
    try {
        const bool finished = runner.run_down_to(floor);
        outcome = finished ? RunResult::finished : runner.progressed ? RunResult::waiting : RunResult::none;
    } catch (const Halt&) {
        script.frames.clear();
    } catch (const LocatedError& error) {
        sim.events.errors.push_back(error.diagnostic);
        sim.work.after_error();
        if (sim.observer != nullptr) sim.observer->failed(script);
        if (foreground) {
            roll_back(sim);
        } else {
            script.frames.clear();
        }
    }
    sim.running = nullptr;
    if (sim.observer != nullptr) sim.observer->takes_turn(nullptr);
    if (sim.now.foreground.frames.empty()) {
        sim.now.checkpoint.reset();
        sim.now.action_routines.clear();
    }
    return outcome;
}

void run_ready_scripts(Sim& sim) {
    const auto take_turn = [&](Script& script) {
        sim.work.spend(1);
        return run_script(sim, script) != RunResult::none;
    };
    // A save or load holds everything up until it is answered, so that it sees the game as the call left it.
    const auto storing = [&] { return !sim.events.requests.empty(); };
    for (bool progressed = true; progressed && !storing();) {
        progressed = take_turn(sim.now.foreground);
        for (auto script = sim.now.background.begin();
             script != sim.now.background.end() && !storing() && !sim.interruption;) {
            progressed = take_turn(*script) || progressed;
            script = script->frames.empty() ? sim.now.background.erase(script) : std::next(script);
        }
        if (std::optional<Frame> request = std::exchange(sim.interruption, std::nullopt)) {
            interrupt_walk(sim, std::move(*request));
            progressed = true;
        }
        if (std::exchange(sim.ground_changed, false)) {
            replan_walks(sim);
            progressed = true;
        }
    }
}

Script& spawn(Sim& sim, Frame first, List arguments) {
    for (const Value& argument : arguments) sim.work.spend(argument.size() * sim.now.background.size());
    stop_scripts(sim, [&](const Script& other) { return &other != sim.running && other.is_call(first, arguments); });
    if (sim.now.background.size() >= limit::background_scripts)
        fail("this is past the limit of 1,000 background scripts");
    Script& script = sim.now.background.emplace_back();
    script.frames.push_back(std::move(first));
    script.arguments = std::move(arguments);
    return script;
}

void stop_scripts(Sim& sim, const std::function<bool(const Script&)>& which) {
    sim.work.spend(sim.now.background.size());
    bool halts = false;
    for (auto script = sim.now.background.begin(); script != sim.now.background.end();) {
        const bool stops = which(*script);
        if (stops && &*script == sim.running) halts = true;
        if (stops && walker_of(*script) != ObjectId::none) stop_walk(sim, walker_of(*script));
        script = stops && &*script != sim.running ? sim.now.background.erase(script) : std::next(script);
    }
    if (!halts) return;
    constexpr std::uint64_t cost_of_a_throw = 1000;
    sim.work.spend(cost_of_a_throw);
    throw Halt{};
}

}  // namespace dogear

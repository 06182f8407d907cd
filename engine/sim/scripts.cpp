// Takes turns among the running scripts, and deals with their errors.
#include <utility>

#include "sim/runner.hpp"
#include "sim/walking.hpp"

namespace dogear {
namespace {

void roll_back(Sim& sim) {
    if (!sim.now.checkpoint) return sim.now.foreground.frames.clear();
    sim.now = rolled_back(sim.content, sim.now);
    sim.events.room_changed = false;
    // Whatever asked for a failed errand would only ask again.
    const auto asked = [](const Script& script) { return script.loan == Script::Loan::asked; };
    if (std::erase_if(sim.now.background, asked) == 0) sim.events.rolled_back = true;
    if (!std::exchange(sim.now.begun, true)) enter_room(sim, sim.room());
}

// Whether the script goes on from a real wait, rather than starting.
bool has_waited(const Script& script) { return script.frames.back().is_command() && script.frames.back().at > 0; }

}  // namespace

void push_foreground(Sim& sim, Frame frame) {
    State& state = sim.now;
    if (state.foreground.frames.empty()) {
        state.checkpoint.reset();
        state.action_routines.clear();
        auto checkpoint = std::make_shared<State>(state);
        checkpoint->history = {};
        state.checkpoint = std::move(checkpoint);
    }
    state.foreground.frames.push_back(std::move(frame));
}

Progress run_script(Sim& sim, Script& script, std::size_t floor) {
    if (script.frames.size() <= floor || script.frames.back().until > sim.now.tick) return Progress::none;
    const bool foreground = &script == &sim.now.foreground;
    Runner runner(sim, script, !foreground);
    Progress progress = Progress::stopped;
    sim.running = &script;
    try {
        const bool finished = runner.run_down_to(floor);
        progress = finished ? Progress::finished : runner.moved ? Progress::waiting : Progress::none;
    } catch (const Halt&) {
        script.frames.clear();
    } catch (const Refusal& refusal) {
        sim.events.errors.push_back(refusal.diagnostic);
        sim.work.after_error();
        if (sim.observer != nullptr) sim.observer->failed(script);
        if (foreground) {
            roll_back(sim);
        } else {
            script.frames.clear();
        }
    }
    sim.running = nullptr;
    if (sim.now.foreground.frames.empty()) {
        sim.now.checkpoint.reset();
        sim.now.action_routines.clear();
    }
    return progress;
}

void settle(Sim& sim) {
    // Scripts can keep each other busy for ever without time passing, by spawning or by borrowing the foreground.
    constexpr int most_turns = 100'000;
    int turns = 0;
    const auto take_turn = [&](Script& script) {
        if (script.frames.empty()) return false;
        sim.work.add(cost::entry);
        // Scripts that start in this tick share the limits. One that has waited gets its own.
        const Work shared = sim.work;
        const bool rested = has_waited(script);
        if (rested) sim.work.rest();
        if (turns > most_turns) sim.work.allow_no_more();
        const bool moved = run_script(sim, script) != Progress::none;
        if (rested && !moved) sim.work.limit_as(shared);
        turns += moved ? 1 : 0;
        return moved;
    };
    // A save or load holds everything up until it is answered, so that it sees the game as the call left it.
    const auto storing = [&] { return !sim.events.requests.empty(); };
    for (bool moved = true; moved && !storing();) {
        moved = take_turn(sim.now.foreground);
        for (auto script = sim.now.background.begin(); script != sim.now.background.end() && !storing();) {
            moved = take_turn(*script) || moved;
            script = script->frames.empty() ? sim.now.background.erase(script) : std::next(script);
        }
        if (std::exchange(sim.ground_changed, false)) {
            replan_walks(sim);
            moved = true;
        }
    }
}

Script& spawn(Sim& sim, Frame first, List arguments) {
    stop_scripts(sim, [&](const Script& other) { return &other != sim.running && other.is_call(first, arguments); });
    if (sim.now.background.size() >= limit::background_scripts)
        fail("this is past the limit of 10,000 background scripts");
    Script& script = sim.now.background.emplace_back();
    script.frames.push_back(std::move(first));
    script.arguments = std::move(arguments);
    return script;
}

void stop_scripts(Sim& sim, const std::function<bool(const Script&)>& which) {
    sim.work.add(sim.now.background.size() * cost::entry);
    bool halts = false;
    for (auto script = sim.now.background.begin(); script != sim.now.background.end();) {
        const bool stops = which(*script);
        if (stops && &*script == sim.running) halts = true;
        if (stops && walker_of(*script) != ObjectId::none) stop_walk(sim, walker_of(*script));
        script = stops && &*script != sim.running ? sim.now.background.erase(script) : std::next(script);
    }
    if (halts) throw Halt{};
}

}  // namespace dogear

// Lets time pass. Walks and tweens are functions of the tick, so nothing needs to run until something is due.
#include <algorithm>

#include "sim/pathfinding/walking.hpp"
#include "state/tweens.hpp"

namespace dogear {
namespace {

Ticks next_due(const Sim& sim, std::span<const Crossing> ahead, Ticks latest) {
    const State& state = sim.now;
    Ticks due = latest;
    const auto sleeper = [&](const Script& script) {
        if (!script.frames.empty() && script.frames.back().until > state.tick)
            due = std::min(due, script.frames.back().until);
    };
    sleeper(state.foreground);
    for (const Script& script : state.background) sleeper(script);
    for (const Walk& walk : state.walks) due = std::min(due, arrival_tick(walk));
    for (const Tween& tween : state.tweens) due = std::min(due, tween.ends);
    if (!ahead.empty()) due = std::min(due, tick_after(*walk_of(state, sim.hero()), ahead[0].distance));
    return std::max(due, state.tick + 1);
}

}  // namespace

void pass_time(Sim& sim, Ticks most) {
    State& state = sim.now;
    std::vector<Crossing> ahead = hero_crossings(sim);
    const Walk* hero_walk = ahead.empty() ? nullptr : walk_of(state, sim.hero());
    const auto drop_crossings = [&](bool done) {
        const double walked = ahead.empty() ? 0 : walked_by(*hero_walk, state.tick);
        std::erase_if(ahead, [&](const Crossing& one) { return one.done_by(walked) == done; });
    };
    drop_crossings(true);
    const Ticks due = next_due(sim, ahead, state.tick + std::min(most, last_tick));
    sim.events.ticks += due - state.tick;
    state.tick = std::min(due, last_tick);

    drop_crossings(false);
    const Polygon path = ahead.empty() ? Polygon() : hero_walk->path;
    std::erase_if(state.tweens, [&](const Tween& tween) {
        sim.set(tween.object, tween.key, tween_value(tween, state.tick));
        return state.tick >= tween.ends;
    });
    move_walkers(sim);
    sim.work.new_tick();
    if (!ahead.empty()) run_crossings(sim, path, ahead);
}

Ticks to_ticks(double seconds) {
    constexpr double rounding = 1e-6;  // so that 0.1 s is 6 ticks, not 7
    return static_cast<Ticks>(std::ceil(seconds * ticks_per_second - rounding));
}

void note_tick(Sim& sim, ObjectId id, Key key) {
    constexpr std::size_t most_kept = 16;
    List ticks = sim.unobserved().get(id, key).list();
    if (ticks.size() >= most_kept) ticks.erase(ticks.begin());
    ticks.emplace_back(sim.now.tick);
    sim.set(id, key, std::move(ticks));
}

void start_tween(Sim& sim, ObjectId id, Key key, Value from, Value to, Ticks duration, Easing easing) {
    stop_tween(sim, id, key);
    sim.set(id, key, duration > 0 ? from : to);
    if (duration > 0)
        sim.now.tweens.push_back(
            {id, key, std::move(from), std::move(to), sim.now.tick, sim.now.tick + duration, easing});
}

void stop_tween(Sim& sim, ObjectId id, Key key) {
    std::erase_if(sim.now.tweens, [&](const Tween& tween) { return tween.object == id && tween.key == key; });
}

bool is_tweening(const State& state, ObjectId id, Key key) {
    return std::ranges::any_of(state.tweens,
                               [&](const Tween& tween) { return tween.object == id && tween.key == key; });
}

}  // namespace dogear

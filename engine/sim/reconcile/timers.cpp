// A timer whose `on timeout` is gone runs on, since scripts may read it. Its end is also carried, so that the handler
// still runs, once, if it comes back.
#include "sim/reconcile/rules.hpp"

namespace dogear {
namespace {

// The frames of the timers whose handlers have yet to start. Their values are the name, and the tick of the end.
std::vector<const Frame*> pending_timers(const State& state) {
    std::vector<const Frame*> timers;
    for (const Script& script : state.background) {
        if (!script.frames.empty() && runs(script.frames[0], CommandRole::timer) &&
            script.foreground_request != Script::ForegroundRequest::made)
            timers.push_back(script.frames.data());
    }
    return timers;
}

bool has_timeout_handler(const Content& content, const std::string& name) {
    const std::string trigger = "timeout " + name;
    const auto handles = [&](ObjectId id) { return content.event(id, trigger) != RoutineId::none; };
    return handles(ObjectId::game) || std::ranges::any_of(content.all(Kind::room), handles);
}

bool scripts_mention(const Content& content, const Value& text) {
    bool found = false;
    for (const Routine& routine : content.routines) {
        for (const Instruction& instruction : routine.code)
            for_each_expr(instruction, [&](const Expr& expr) { found = found || expr.value == text; });
    }
    return found;
}

}  // namespace

void record_timers(const World& world, Record& facts) {
    List handled;
    for (const Frame* timer : pending_timers(world.state)) {
        if (has_timeout_handler(world.content, timer->values[0].text())) handled.push_back(timer->values[0]);
    }
    if (!handled.empty()) facts["timers"].value = std::move(handled);
}

void carry_orphaned_timers(Reconciler& load) {
    Sim& sim = load.sim;
    for (const Frame* timer : pending_timers(sim.now)) {
        const Value& name = timer->values[0];
        if (has_timeout_handler(sim.content, name.text())) continue;
        // A timer needs no handler. With no record of one, the sign of an edit is that no script knows the name.
        if (load.facts.is_none() ? !scripts_mention(sim.content, name) : load.listed("timers", name))
            sim.now.carried.exchange(carried::timer(name.text()), timer->values[1]);
    }
}

void restore_carried_timers(Reconciler& load) {
    Sim& sim = load.sim;
    const Value all = sim.now.carried;
    for (const auto& [path, ends] : all.record()) {
        if (!path.starts_with(carried::timers) || !path.ends_with(']')) continue;
        const Value name = path.substr(carried::timers.size(), path.size() - carried::timers.size() - 1);
        if (!has_timeout_handler(sim.content, name.text())) {
            load.report("{} is set aside: 'on timeout {}' is no longer in this game", path, name.text());
            continue;
        }
        check_type(sim.content, type::count, ends.value);
        drop_carried(sim, path);
        // This replaces the timer, if it is still running.
        spawn(sim, sim.frame(CommandRole::timer, {name, ends.value}), {name});
    }
}

}  // namespace dogear

#include "session/snapshot.hpp"

namespace dogear {
namespace {

// The checkpoint gets them too, since a load may have to go on from there.
void run_hooks(const Content& content, State& state, const std::vector<RoutineId>& hooks, Workbench& bench,
               Events& events) {
    if (hooks.empty()) return;
    const auto run_all = [&](State& moment, Events& out) {
        for (const RoutineId hook : hooks)
            collect(out.errors, [&] { run_at_once(content, moment, routine_frame(content, hook), out, bench); });
    };
    if (state.checkpoint) {
        State earlier = *state.checkpoint;
        keep_lasting(content, state, earlier);
        Events unheard;
        run_all(earlier, unheard);
        state.checkpoint = std::make_shared<const State>(std::move(earlier));
    }
    run_all(state, events);
}

}  // namespace

State ready_to_save(const Content& content, State state, Workbench& bench, Diagnostics& errors) {
    Events events;
    run_hooks(content, state, content.save_hooks, bench, events);
    errors.insert(errors.end(), events.errors.begin(), events.errors.end());
    return state;
}

void wake(const Content& content, DecodedSave& save, const State& lasting, Workbench& bench, Events& events) {
    State& state = save.state;
    keep_lasting(content, lasting, state);
    reword_lines(content, state, bench);
    if (save.header.files != fmt::format("{:016x}", content.fingerprint)) rethink_walks(content, state, bench);
    run_hooks(content, state, content.load_hooks, bench, events);
}

}  // namespace dogear

#include "session/snapshot.hpp"

namespace dogear {
namespace {

// The checkpoint is treated as the game is, since a load or an undo may go on from there. But it is not heard from.
void with_checkpoint(const Content& content, State& state, Events& events,
                     const std::function<void(State&, Events&)>& treat) {
    if (state.checkpoint) {
        State earlier = *state.checkpoint;
        keep_lasting(content, state, earlier);
        Events unheard;
        treat(earlier, unheard);
        state.checkpoint = std::make_shared<const State>(std::move(earlier));
    }
    treat(state, events);
}

void run_hooks(const Content& content, State& state, const std::vector<RoutineId>& hooks, Workbench& bench,
               Events& events) {
    for (const RoutineId hook : hooks)
        collect(events.errors, [&] { run_at_once(content, state, routine_frame(content, hook), events, bench); });
}

}  // namespace

State ready_to_save(const Content& content, State state, Workbench& bench, Diagnostics& errors) {
    if (content.save_hooks.empty()) return state;
    Events events;
    with_checkpoint(content, state, events,
                    [&](State& moment, Events& out) { run_hooks(content, moment, content.save_hooks, bench, out); });
    errors.insert(errors.end(), events.errors.begin(), events.errors.end());
    return state;
}

void wake(const Content& content, DecodedSave& save, const State& lasting, Workbench& bench, Events& events) {
    keep_lasting(content, lasting, save.state);
    with_checkpoint(content, save.state, events, [&](State& moment, Events& out) {
        reword_lines(content, moment, bench, &out == &events ? save.notes : out.errors);
        if (save.game_edited) rethink_walks(content, moment, bench);
        run_hooks(content, moment, content.load_hooks, bench, out);
    });
}

}  // namespace dogear

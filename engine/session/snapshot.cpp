#include "session/snapshot.hpp"

#include "sim/reconcile/reconcile.hpp"

namespace dogear {
namespace {

// Applies the work to the state and to its checkpoint, since a load or an undo may go on from there. The checkpoint's
// events are dropped.
void with_checkpoint(const Content& content, State& state, Events& events,
                     const std::function<void(State&, Events&)>& treat) {
    if (state.checkpoint) {
        State earlier = *state.checkpoint;
        copy_persistent_data(content, state, earlier);
        Events ignored_events;
        treat(earlier, ignored_events);
        state.checkpoint = std::make_shared<const State>(std::move(earlier));
    }
    treat(state, events);
}

void run_hooks(const Content& content, State& state, const std::vector<RoutineId>& hooks, SimContext& context,
               Events& events) {
    for (const RoutineId hook : hooks)
        collect_errors(events.errors,
                       [&] { run_at_once(content, state, routine_frame(content, hook), events, context); });
}

}  // namespace

State prepare_for_save(const Content& content, State state, SimContext& context, Diagnostics& errors) {
    Events events;
    with_checkpoint(content, state, events, [&](State& moment, Events& out) {
        run_hooks(content, moment, content.save_hooks, context, out);
        moment.save_context = save_context_of({content, moment}, context);
    });
    errors.insert(errors.end(), events.errors.begin(), events.errors.end());
    return state;
}

void finish_loading(const Content& content, DecodedSave& save, const State& outside, SimContext& context,
                    Events& events) {
    copy_persistent_data(content, outside, save.state);
    if (save.game_edited && save.state.checkpoint && menu_is_stale({content, save.state}, context)) {
        return_to_checkpoint(content, save,
                             Diagnostic(save.file, "running.foreground: the data behind its menu has changed"));
    }
    with_checkpoint(content, save.state, events, [&](State& moment, Events& out) {
        Diagnostics& notes = &out == &events ? save.notes : out.errors;
        for (std::string& change : reconcile(content, moment, context, save.game_edited))
            notes.emplace_back(save.file, std::move(change), Severity::warning);
        reword_lines(content, moment, context, notes);
        run_hooks(content, moment, content.load_hooks, context, out);
    });
}

}  // namespace dogear

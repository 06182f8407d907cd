#include "solve/execution/interleaving.hpp"

#include <algorithm>

#include "solve/execution/access_recorder.hpp"

namespace dogear::solver {

Interleaving::Interleaving(const Slice& slice, AccessRecorder& recorder, State& state, SimContext& context)
    : stopwatch(slice, state, context, recorder.trace.timing), slice_(slice), recorder_(recorder), state_(state) {}

void Interleaving::touch(std::size_t process, bool in_background) {
    recorder_.trace.timing.touched.insert(process);
    const Process& other = slice_.processes[process];
    if (passed_.contains(process)) {
        recorder_.trace.uncertain = true;
        recorder_.trace.doubt = {
            fmt::format("a win may depend on what '{}' does while the hero walks on from a region", other.name),
            other.where};
    }
    if (!in_background || paused) return;
    if (overdue_.contains(process)) {
        recorder_.give_up(fmt::format("'{}' may run in the middle of this, where the solver cannot follow", other.name),
                          recorder_.blame());
    }
    dirty_.insert(process);
    stopwatch.touches_shared();
}

void Interleaving::control(std::size_t process, bool reads) {
    if (reads) recorder_.record_read(Variables::of_process(process));
    recorder_.record_write(Variables::of_process(process));
    recorder_.trace.timing.slack[process] = 0;
    for (std::size_t i = 0; i < slice_.processes.size(); ++i) {
        if (i == process || slice_.processes[i].controls.contains(process)) touch(i, !slice_.processes[i].is_timer);
    }
}

void Interleaving::accesses(PropertyRef ref, bool is_write) {
    const bool leaves = is_write && ref == PropertyRef{ObjectId::game, Key::room};
    if (leaves || (is_write && ref == PropertyRef{ObjectId::game, Key::player})) stopwatch.loses_hero();
    for (std::size_t i = 0; i < slice_.processes.size(); ++i) {
        const Process& process = slice_.processes[i];
        if (process.all.conflicts_with(ref, is_write)) touch(i, process.in_background.conflicts_with(ref, is_write));
        if (leaves && process.may_end_with_room) control(i, process.may_outlast_room);
    }
}

void Interleaving::takes_turn(const Script& script) {
    if (&script != &state_.foreground) return;
    in_mid_stride_ = runs(script.frames.back(), CommandRole::cross) && script.frames.back().at == 0;
    crossed_ = crossed_ || in_mid_stride_;
}

// One that has had the foreground take over cannot go on until that ends.
bool Interleaving::is_live(std::size_t process) {
    recorder_.record_read(Variables::of_process(process));
    return std::ranges::any_of(state_.background, [&](const Script& script) {
        return is_parked(script) && script.foreground_request == Script::ForegroundRequest::none &&
               slice_.process_of(script) == process;
    });
}

void Interleaving::note_wait() {
    for (const std::size_t process : dirty_) {
        if (is_live(process)) overdue_.insert(process);
    }
}

// The player could stop anywhere on the way to a click and wait, so the search finds those orders of events anyway.
void Interleaving::before_time_passes() {
    if (situation({slice_.content, state_}) == Situation::walking) {
        for (const std::size_t process : crossed_ ? recorder_.trace.timing.touched : std::set<std::size_t>()) {
            if (is_live(process)) passed_.insert(process);
        }
        return dirty_.clear();
    }
    note_wait();
    // A change of room goes on after its transition with no statement to pause at.
    const Frame& top = state_.foreground.frames.back();
    if (top.is_command() && slice_.content.commands[top.command].effect == Command::Effect::changes_room)
        paused = paused || !overdue_.empty();
}

// A walk may happen to take no time in this run, so each script is stopped after any statement that could take some.
bool Interleaving::holds(const Script& script) {
    if (&script != &state_.foreground) {
        const std::optional<std::size_t> process = slice_.process_of(script);
        if (process && process == woken_ && std::exchange(woken_has_run_, true)) {
            // Had the player been busy, what it has done so far would have come before its request for the foreground.
            const Frame& frame = script.frames.back();
            const Clause& next = slice_.clauses.of(frame.routine)[frame.at];
            if (next.always_matters && next.waits) yielded_.insert(*process);
        }
        return process && yielded_.contains(*process);
    }
    if (std::exchange(waiting_, false)) note_wait();
    paused = paused || (!overdue_.empty() && !in_mid_stride_);
    return paused;
}

void Interleaving::check_background(const Frame& frame) {
    const Instruction& instruction = slice_.content[frame.routine].code[frame.at];
    const auto refuse = [this](std::string reason) { recorder_.give_up(std::move(reason), recorder_.here()); };
    if (command_of(slice_.content, instruction.value).effect == Command::Effect::ends_dialog)
        refuse("a background script may end a conversation; do that in one of its options");
    if (!takes_time(slice_.content, instruction)) return;
    for (const Clause& clause : slice_.clauses.of(frame.routine)) {
        if (clause.at != frame.at || !slice_.needed[clause.number]) continue;
        if (clause.role == Clause::Role::result)
            refuse("a win may depend on what this gives in a background script; do not test it");
        for (const PropertyRef ref : clause.writes) {
            if (!slice_.matters(ref)) continue;
            refuse(fmt::format("a win may depend on {} while this changes it in the background; set it at once",
                               slice_.content.path(ref.object, ref.key)));
        }
    }
}

void Interleaving::reached(const Script& script) {
    const Frame& frame = script.frames.back();
    const Instruction& instruction = slice_.content[frame.routine].code[frame.at];
    for (const std::size_t process : slice_.processes_controlled(frame.routine, frame.at)) {
        control(process, true);
        yielded_.erase(process);
    }
    if (&script == &state_.foreground) {
        waiting_ = takes_time(slice_.content, instruction);
        if (command_of(slice_.content, instruction.value).role == CommandRole::join_group) stopwatch.loses_count();
    } else if (const std::optional<std::size_t> process = slice_.process_of(script)) {
        check_background(frame);
        if (takes_time(slice_.content, instruction)) yielded_.insert(*process);
    }
}

bool Interleaving::wake(std::size_t process) {
    control(process, true);
    for (Script& script : state_.background) {
        if (slice_.process_of(script) != process) continue;
        script.frames.back().until = 0;
        woken_ = process;
        // An action that has paused stays so.
        paused = !waits_for_player({slice_.content, state_});
        if (paused) state_.foreground.frames.back().until = until_woken;
        return true;
    }
    return false;
}

void Interleaving::park_scripts() {
    yielded_.clear();
    std::set<std::size_t> seen;
    for (Script& script : state_.background) {
        const std::optional<std::size_t> process = slice_.process_of(script);
        if (process && !is_parked(script)) {
            // How long a line stays depends on words that the slice may not have.
            const Frame& top = script.frames.back();
            stopwatch.waits(*process, runs(top, CommandRole::say) ? 0 : std::max<Ticks>(0, top.until - state_.tick));
            script = after_its_wait(slice_.content, script).value_or(Script());
            if (!script.frames.empty()) script.frames.back().until = until_woken;
        }
        if (process && is_parked(script) && !seen.insert(*process).second) {
            recorder_.give_up("this may run twice at once; give it arguments that are constants",
                              slice_.processes[*process].where);
        }
    }
    std::erase_if(state_.background, std::not_fn(is_parked));
}

}  // namespace dogear::solver

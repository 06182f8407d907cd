#include "editor/debugger/stretch_play.hpp"

#include "editor/console.hpp"
#include "state/differences.hpp"
#include "testing/play_runner.hpp"

namespace dogear::editor {
namespace {

// Turns a timeline's entries into a play's steps, while it replays them.
//
// A play cannot repeat a jump, nor a script's save or load, since it lacks the saves. So it leaves those out, and
// starts again from a snapshot after them.
class StretchWriter {
public:
    StretchWriter(const Content& content, State start) : content_(content), state_(std::move(start)) {}

    // `steps_left` counts from the start of this entry to the end of the stretch.
    void add(const Timeline::Entry& entry, StepNumber steps, StepNumber steps_left) {
        if (entry.jump) {
            state_ = *entry.jump;
            return leave_out(entry.cause);
        }
        if (!entry.passes_time()) return add_input(entry.input, steps_left);
        while (steps > 0) {
            const State before = state_;
            const Events events = take(input::Tick{steps});
            const Ticks passed = std::max<Ticks>(events.ticks, 1);
            steps -= passed;
            const Ticks hurried = std::min(passed, ticks_hurried_);
            ticks_hurried_ -= hurried;
            const Ticks repeated = passed - hurried - (events.requests.empty() ? 0 : 1);
            if (repeated > 0) {
                resume_if_needed(before);
                steps_.add_ticks(repeated);
            }
            if (!events.requests.empty()) leave_out("A script's save or load");
        }
    }

    std::string finish() {
        resume_if_needed(state_);
        steps_.flush();
        return text_;
    }

private:
    Events take(const Input& input) {
        Events events;
        step(content_, state_, input, events, context_);
        return events;
    }

    void add_input(const Input& input, StepNumber steps_left) {
        const State before = state_;
        std::string written = step_for({content_, state_}, input);
        if (!take(input).requests.empty()) return leave_out("A script's save or load");
        if (std::holds_alternative<input::Tick>(input)) {
            // Most of these find nothing ready, and would only clutter the play.
            if (differences(content_, before, state_).empty()) return;
            written = "tick 0";
        }
        if (const auto* click = std::get_if<input::DoubleClick>(&input)) {
            if (click->target == ObjectId::none) return;  // it changes nothing; the ticks that follow do
            const std::optional<Ticks> ticks = ticks_of_hurry(steps_left - 2);
            if (!ticks) return leave_out("A double click");
            ticks_hurried_ = *ticks;
        }
        if (written.empty()) {
            if (!differences(content_, before, state_).empty()) leave_out("");
            return;
        }
        resume_if_needed(before);
        steps_.add(is_action(input) || std::holds_alternative<input::Run>(input) ? "start " + written : written);
    }

    // The `hurry` step lets the walk's time pass by itself. This gives how much, unless that is more than `most`.
    std::optional<Ticks> ticks_of_hurry(Ticks most) {
        State state = state_;
        Events events;
        step(content_, state, input::Tick{0}, events, context_);
        while (situation({content_, state}) == Situation::walking && events.ticks < most && events.requests.empty())
            step(content_, state, input::Tick{most - events.ticks}, events, context_);
        const bool is_whole =
            most >= 0 && events.requests.empty() && situation({content_, state}) != Situation::walking;
        return is_whole ? std::optional(events.ticks) : std::nullopt;
    }

    void leave_out(const std::string& what) {
        if (!std::exchange(needs_snapshot_, true) && !what.empty()) steps_.add("# " + what);
    }

    void resume_if_needed(const State& state) {
        if (!std::exchange(needs_snapshot_, false)) return;
        steps_.flush();
        text_ += steps_to_resume(content_, state);
    }

    const Content& content_;
    State state_;
    SimContext context_;
    bool needs_snapshot_ = true;
    Ticks ticks_hurried_ = 0;  // that a `hurry` step has already let pass
    std::string text_;
    PlayRecorder steps_{[this](const std::string& step) { text_ += step + "\n"; }};  // last: it writes when destroyed
};

std::string expectations_after(const Content& content, const State& start, const State& end) {
    constexpr std::uint64_t largest_value = 50;  // as Value::size counts
    const World before{content, start};
    const World after{content, end};
    std::string text = fmt::format("expect room == {}\n", content.path(after.room()));
    for (const ObjectId item : content.all(Kind::item)) {
        if (after.player() == ObjectId::none) break;
        const bool is_held = after.quantity(item, after.player()) > 0;
        if (is_held != (before.quantity(item, after.player()) > 0))
            text += fmt::format("expect {}has_item({})\n", is_held ? "" : "not ", content.path(item));
    }
    compare_assignments(content, start.store, end.store, [&](ObjectId id, Key key, auto&&... /*values*/) {
        const Value& value = after.get(id, key);
        if (is_custom(key) && value != before.get(id, key) && value.size() <= largest_value)
            text += fmt::format("expect {} == {}\n", content.path(id, key), script_literal(content, value));
    });
    return text;
}

}  // namespace

StretchPlay play_of_stretch(const Timeline& timeline, StepNumber from, StepNumber until) {
    const Content& content = *timeline.content();
    const State start = timeline.state_at(from);
    const State end = timeline.state_at(until);
    if (!end.begun) fail("this stretch ends just before a new game begins; end it a tick sooner or later");
    StretchWriter writer(content, start);
    for (std::size_t index = timeline.segment_at(from); index <= timeline.segment_at(until); ++index) {
        StepNumber entry_end = timeline.segments()[index].first;
        for (const Timeline::Entry& entry : timeline.segments()[index].entries) {
            const StepNumber first = std::max(entry_end, from);
            entry_end += entry.steps;
            const StepNumber steps = std::min(entry_end, until) - first;
            if (steps > 0) writer.add(entry, steps, until - first);
        }
    }
    StretchPlay play;
    play.text = "# Saved from the debugger's timeline.\n" + writer.finish() + expectations_after(content, start, end);
    if (play.text.size() > limit::data_file) fail("this stretch is past a play's limit of 8 MiB; choose a shorter one");

    PlayRunner runner(timeline.content(), {});
    runner.run(Source("the play", play.text));
    if (!runner.result.passed) {
        play.failure = runner.result.first_error().text();
    } else if (state_digest(content, runner.session().state()) != state_digest(content, end)) {
        play.failure = "it ends in another state than the game did";
    }
    return play;
}

}  // namespace dogear::editor

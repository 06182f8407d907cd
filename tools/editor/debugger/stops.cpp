#include "editor/debugger/stops.hpp"

#include <algorithm>

namespace dogear::editor {
namespace {

// Copies the game as it is at one statement.
class CaptureProbe final : public Probe {
public:
    explicit CaptureProbe(Moment wanted) : wanted_(wanted) {}
    std::optional<Stop> found;

private:
    void before_statement(Moment moment, const Script& script) override {
        if (moment != wanted_) return;
        const State& state = world().state;
        const auto copy = std::make_shared<const State>(state);
        found = {moment, copy, &copy->foreground};
        auto twin = copy->background.begin();
        for (const Script& other : state.background) {
            if (&other == &script) found->script = &*twin;
            ++twin;
        }
        finished = true;
    }

    Moment wanted_;
};

// Finds the first or the last stop that lies strictly between two moments.
class StopProbe final : public Probe {
public:
    enum class Wanted : std::uint8_t { first_stop, last_stop };
    StopProbe(Wanted wanted, Moment after, Moment before, const StopRule& rule, const Breakpoints& breakpoints)
        : wanted_(wanted), after_(after), before_(before), rule_(rule), breakpoints_(breakpoints) {}

    bool may_stop_in(const Timeline::Segment& segment) const {
        const auto ran = [&](RoutineId routine) { return segment.routines.contains(routine); };
        return rule_.may_stop_in(segment) || std::ranges::any_of(breakpoints_.routines(), ran);
    }

    std::optional<Moment> found;

private:
    void before_statement(Moment moment, const Script& script) override {
        finished = moment >= before_ || (wanted_ == Wanted::first_stop && found && moment >= *found);
        is_past_start_ = moment >= after_;
        if (finished || moment <= after_) return;
        if (!breakpoints_.stops_at(script.frames.back()) && !rule_.stops_at(script, world().state)) return;
        found = moment;
        finished = wanted_ == Wanted::first_stop;
    }
    void before_turn(const Script& script) override { is_followed_ = rule_.follows(script, world().state); }
    void after_turn(const Script& script) override {
        const bool has_ended = is_followed_ && script.frames.empty() && rule_.stops_at_end();
        // The rest of the step may still hold a breakpoint, which comes first.
        if (wanted_ == Wanted::first_stop && has_ended && (is_past_start_ || Moment{current_step()} >= after_))
            found = Moment{current_step() + 1};
    }
    void after_step() override { finished = wanted_ == Wanted::first_stop && found; }

    Wanted wanted_;
    Moment after_;
    Moment before_;
    const StopRule& rule_;
    const Breakpoints& breakpoints_;
    bool is_past_start_ = false;
    bool is_followed_ = false;
};

}  // namespace

Stop stop_at(const Timeline& timeline, Moment moment) {
    moment = std::clamp(moment, Moment{timeline.first()}, Moment{timeline.end()});
    const auto before_step = std::make_shared<const State>(timeline.state_at(moment.step));
    CaptureProbe probe(moment);
    if (moment.is_at_statement()) timeline.replay(moment.step, moment.step + 1, probe);
    return probe.found.value_or(Stop{{moment.step}, before_step});
}

StopRule::StopRule(Stride stride, const Stop& from) {
    if (stride == Stride::to_breakpoint) return;
    depth_ = SIZE_MAX;
    if (from.script == nullptr) return;
    stops_at_end_ = true;
    if (from.script != &from.state->foreground) background_ = *from.script;
    if (stride == Stride::over) depth_ = from.script->frames.size();
    if (stride == Stride::out) depth_ = from.script->frames.size() - 1;
}

bool StopRule::follows(const Script& script, const State& state) const {
    if (&script == &state.foreground) return !background_;
    return background_ && script.is_call(background_->frames.front(), background_->arguments);
}

bool StopRule::stops_at(const Script& script, const State& state) const {
    return script.frames.size() <= depth_ && follows(script, state);
}

bool StopRule::may_stop_in(const Timeline::Segment& segment) const {
    if (!is_step()) return false;
    return background_ ? segment.routines.contains(background_->frames.front().routine) : segment.foreground_ran;
}

std::optional<Moment> next_stop(const Timeline& timeline, Moment after, StepNumber until, const StopRule& rule,
                                const Breakpoints& breakpoints) {
    StopProbe probe(StopProbe::Wanted::first_stop, after, {until}, rule, breakpoints);
    for (std::size_t index = timeline.segment_at(after.step); index < timeline.segments().size(); ++index) {
        const Timeline::Segment& segment = timeline.segments()[index];
        const StepNumber from = std::max(segment.first, after.step);
        if (from >= until || probe.found) break;
        if (probe.may_stop_in(segment)) timeline.replay(from, std::min(segment.end, until), probe);
    }
    return probe.found;
}

std::optional<Moment> previous_stop(const Timeline& timeline, Moment before, const StopRule& rule,
                                    const Breakpoints& breakpoints) {
    for (std::size_t index = timeline.segment_at(before.step) + 1; index-- > 0;) {
        const Timeline::Segment& segment = timeline.segments()[index];
        StopProbe probe(StopProbe::Wanted::last_stop, {segment.first}, before, rule, breakpoints);
        if (probe.may_stop_in(segment)) timeline.replay(segment.first, std::min(segment.end, before.step + 1), probe);
        if (probe.found) return probe.found;
    }
    return std::nullopt;
}

}  // namespace dogear::editor

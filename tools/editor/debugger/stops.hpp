// Finds where the debugger should stop, before or after a moment, by replaying the timeline. The interpreter itself is
// never stopped.
#pragma once

#include "editor/debugger/breakpoints.hpp"
#include "editor/debugger/timeline.hpp"

namespace dogear::editor {

// The game at one moment.
struct Stop {
    Moment moment;
    std::shared_ptr<const State> state;
    const Script* script = nullptr;  // in that state; it is about to run the statement. Null between steps
};
Stop stop_at(const Timeline& timeline, Moment moment);

enum class Stride : std::uint8_t { into, over, out, to_breakpoint };

// Which statements to stop at, besides the breakpoints.
class StopRule {
public:
    StopRule() = default;  // none
    // A step follows the script that is at a statement. From between steps, it follows the foreground.
    StopRule(Stride stride, const Stop& from);

    bool is_step() const { return depth_ > 0 || stops_at_end_; }
    bool follows(const Script& script, const State& state) const;
    bool stops_at(const Script& script, const State& state) const;
    bool may_stop_in(const Timeline::Segment& segment) const;
    // Whether the end of the script that it follows is a stop too.
    bool stops_at_end() const { return stops_at_end_; }

private:
    std::optional<Script> background_;  // the script that it follows, if not the foreground
    std::size_t depth_ = 0;             // the most frames that the script may have
    bool stops_at_end_ = false;
};

// The first stop after `after`, up to the start of the step `until`.
std::optional<Moment> next_stop(const Timeline& timeline, Moment after, StepNumber until, const StopRule& rule,
                                const Breakpoints& breakpoints);
std::optional<Moment> previous_stop(const Timeline& timeline, Moment before, const StopRule& rule,
                                    const Breakpoints& breakpoints);

}  // namespace dogear::editor

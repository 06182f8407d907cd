// The part of Timeline that finds earlier moments, and replays them.
#include <algorithm>

#include "editor/debugger/timeline.hpp"

namespace dogear::editor {

std::size_t Timeline::segment_at(StepNumber step) const {
    const auto after = std::ranges::upper_bound(segments_, std::max(step, first()), {}, &Segment::first);
    return static_cast<std::size_t>(after - segments_.begin()) - 1;
}

Ticks Timeline::tick_at(StepNumber step) const {
    const Segment& segment = segments_[segment_at(step)];
    Ticks tick = segment.first_tick;
    StepNumber left = step - segment.first;
    for (auto entry = segment.entries.begin(); entry != segment.entries.end() && left > 0; ++entry) {
        if (entry->passes_time()) tick += std::min(left, entry->steps);
        left -= entry->steps;
    }
    return tick;
}

StepNumber Timeline::step_at(Ticks tick) const {
    const auto after = std::ranges::lower_bound(segments_, tick, {}, &Segment::first_tick);
    if (after == segments_.begin()) return first();
    const Segment& segment = *std::prev(after);
    StepNumber step = segment.first;
    Ticks left = tick - segment.first_tick;
    for (const Entry& entry : segment.entries) {
        if (entry.passes_time() && left <= entry.steps) return step + left;
        if (entry.passes_time()) left -= entry.steps;
        step += entry.steps;
    }
    return step;
}

State Timeline::state_at(StepNumber step) const {
    if (step >= end()) return latest_;
    Probe unused;
    replay(step, step, unused);
    return replayed_->second;
}

void Timeline::replay(StepNumber from, StepNumber until, Probe& probe) const {
    const Segment& segment = segments_[segment_at(from)];
    const bool goes_on = replayed_ && replayed_->first > segment.first && replayed_->first <= from;
    StepNumber at = goes_on ? replayed_->first : segment.first;
    State state = goes_on ? replayed_->second : segment.start;
    StepNumber entry_end = segment.first;
    for (const Entry& entry : segment.entries) {
        entry_end += entry.steps;
        while (at < std::min(entry_end, until) && !probe.finished) {
            Events events;
            if (entry.jump) {
                state = *entry.jump;
                probe.jumped(at, state, entry.cause);
            } else if (entry.passes_time()) {
                const bool singly = probe.sees_each_tick && (!state.walks.empty() || !state.tweens.empty());
                const input::Tick ticks{singly ? 1 : std::min(entry_end, until) - at};
                probe.observe_step(at, *content_, state, ticks, events, replay_context_);
            } else {
                probe.observe_step(at, *content_, state, entry.input, events, replay_context_);
            }
            at += std::max<Ticks>(events.ticks, 1);
        }
    }
    replayed_.emplace(at, std::move(state));
}

}  // namespace dogear::editor

// The recording of a run, from which any earlier state can be worked out again.
//
// It keeps a snapshot every so often, and each input since. A state is found by replaying from the snapshot before it,
// so that takes as long in a run of hours as in one of seconds. Whatever changes the state other than `step`, such as a
// load or an undo, is noticed by comparing states, and is kept as a jump to its result.
#pragma once

#include <deque>

#include "editor/debugger/probe.hpp"
#include "session/session.hpp"

namespace dogear::editor {

class Timeline {
public:
    // An input, a run of ticks, or a jump.
    struct Entry {
        Input input;
        StepNumber steps = 1;
        std::shared_ptr<const State> jump{};
        std::string cause{};  // of the jump

        bool passes_time() const;
    };
    // A snapshot and what followed. It also notes what ran and what was written, so that a search can pass it by.
    struct Segment {
        State start;
        StepNumber first = 0;
        StepNumber end = 0;
        Ticks first_tick = 0;
        std::vector<Entry> entries{};
        std::set<RoutineId> routines{};  // that ran a statement, or were at the bottom of a script that did
        bool foreground_ran = false;
        PropertySet written{};
        bool state_was_replaced = false;  // by a jump, or by the rollback after an error
        std::uint64_t work = 0;           // roughly what a replay costs
        std::size_t bytes = 0;
    };
    // Something that an author may want to go back to.
    struct Mark {
        enum class Category : std::uint8_t { action, jump, error };
        Category category = Category::action;
        Moment moment;
        Ticks tick = 0;
        std::string text;
    };

    // When the recording takes more memory than this, its oldest part is dropped.
    explicit Timeline(std::size_t most_bytes = std::size_t{64} << 20U) : most_bytes_(most_bytes) {}
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    // Records all that the session does from now on. This must outlast it, or be detached.
    void attach(Session& session);
    static void detach(Session& session);
    // Notes any change since the latest step. With other content, the recording starts again.
    void catch_up(const Session& session);

    // Nothing below may be called while it is empty, which it is until a game begins.
    bool empty() const { return segments_.empty(); }
    const std::shared_ptr<const Content>& content() const { return content_; }
    StepNumber first() const { return segments_.front().first; }
    StepNumber end() const { return segments_.back().end; }
    // These ticks count the time that has been recorded. Unlike State::tick, they never go back.
    Ticks tick_at(StepNumber step) const;
    // The step before which that tick has just passed, and the player has not yet acted.
    StepNumber step_at(Ticks tick) const;
    const std::deque<Segment>& segments() const { return segments_; }
    std::size_t segment_at(StepNumber step) const;
    const std::deque<Mark>& marks() const { return marks_; }
    std::size_t bytes() const { return bytes_; }

    // The state just before a step, or at the end.
    State state_at(StepNumber step) const;
    // Shows the probe the steps from `from` up to `until`, and perhaps some before. They must be in one segment.
    void replay(StepNumber from, StepNumber until, Probe& probe) const;

private:
    class Indexer;
    void note_state(const std::shared_ptr<const Content>& content, const State& now);
    void record_step(State& state, const Input& input, Events& events, SimContext& context);
    void add(Entry entry, const State& after);
    void add_mark(Mark::Category category, Moment moment, std::string text);
    void begin_segment();
    void count_bytes(std::size_t more);

    std::size_t most_bytes_;
    std::size_t bytes_ = 0;
    std::shared_ptr<const Content> content_;
    std::deque<Segment> segments_;
    std::deque<Mark> marks_;
    State latest_;
    Ticks latest_tick_ = 0;
    std::string next_cause_;
    // Where the last replay ended. The next often goes on from there.
    mutable std::optional<std::pair<StepNumber, State>> replayed_;
    mutable SimContext replay_context_;
};

}  // namespace dogear::editor

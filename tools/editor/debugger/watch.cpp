#include "editor/debugger/watch.hpp"

#include <algorithm>

#include "content/loader/load.hpp"
#include "editor/console.hpp"

namespace dogear::editor {
namespace {

class ReadCollector final : public PassiveObserver {
public:
    void read(ObjectId id, Key key) override { properties.emplace(id, key); }
    PropertySet properties;
};

// Finds the last change in one segment. The expression is evaluated again after a write to anything that it read. That
// waits until the statement is over, because one assignment can take several writes.
class ChangeProbe final : public Probe {
public:
    ChangeProbe(WatchReader& reader, WatchReader::Reading at_start, Moment before)
        : reader_(reader), reading_(std::move(at_start)), before_(before) {
        sees_each_tick = true;
    }

    void wrote(ObjectId id, Key key, bool /*forgotten*/) override {
        if (!finished && reading_.read.contains({id, key})) suspect_ = change_made_now();
    }
    void failed(const Script& script) override {
        if (finished) return;
        check_suspect(world().state);
        suspect_ = change_made_now();
        if (&script == &world().state.foreground) suspect_->cause = "taken back after an error in: " + suspect_->cause;
    }
    void jumped(StepNumber number, const State& to, const std::string& cause) override {
        finished = Moment{number} >= before_;
        if (finished) return;
        suspect_.emplace().moment = {number};
        suspect_->cause = cause;
        check_suspect(to);
    }

    std::optional<ValueChange> found;

private:
    void before_statement(Moment moment, const Script& /*script*/) override {
        check_suspect(world().state);
        finished = moment >= before_;
    }
    void before_turn(const Script& /*script*/) override { check_suspect(world().state); }
    void after_turn(const Script& /*script*/) override { check_suspect(world().state); }
    // An expression can also depend on what is not a property, such as the time.
    void after_step() override {
        if (!suspect_) suspect_ = change_made_now();
        check_suspect(world().state);
    }

    ValueChange change_made_now() const {
        ValueChange change;
        change.moment = latest_moment();
        const SourceLocation where = running() != nullptr ? location_of(world().content, *running()) : SourceLocation{};
        if (where.source != nullptr) {
            change.file = where.source->path();
            change.line = where.source->line_of(where.offset);
            change.cause = without_indent(where.source->line_at(where.offset));
        } else if (running() != nullptr) {
            change.cause = "the engine, in the course of an action";
        } else if (std::holds_alternative<input::Tick>(current_input())) {
            change.cause = "time passing, as in a walk or a tween";
        } else {
            change.cause = "the player's input";
        }
        return change;
    }

    void check_suspect(const State& state) {
        std::optional<ValueChange> change = std::exchange(suspect_, std::nullopt);
        if (!change) return;
        const WatchReader::Reading before = std::exchange(reading_, reader_.read(state));
        if (before.value == reading_.value) return;
        change->from = before.text;
        change->to = reading_.text;
        found = std::move(change);
    }

    WatchReader& reader_;
    WatchReader::Reading reading_;
    Moment before_;
    std::optional<ValueChange> suspect_;
};

}  // namespace

WatchReader::WatchReader(std::shared_ptr<const Content> content, const std::string& expression)
    : content_(std::move(content)) {
    try {
        routine_ = compile_expression(*content_, std::make_shared<const Source>("watch", without_indent(expression)));
    } catch (const LocatedError& error) {
        throw Error(error.diagnostic.full_message());
    }
    if (routine_->waits) fail("this waits, so it cannot be watched");
}

WatchReader::Reading WatchReader::read(const State& state) {
    Reading reading;
    ReadCollector collector;
    State copy = state;
    Events ignored;
    context_.observer = &collector;
    try {
        reading.value = run_at_once(*content_, copy, typed_frame(routine_), ignored, context_);
        reading.text = script_literal(*content_, *reading.value);
    } catch (const LocatedError& error) {
        reading.text = error.diagnostic.full_message();
    }
    context_.observer = nullptr;
    reading.read = std::move(collector.properties);
    return reading;
}

std::optional<ValueChange> last_change(const Timeline& timeline, Moment before, WatchReader& reader) {
    const StepNumber until = before.is_at_statement() ? before.step + 1 : before.step;
    const std::size_t latest = timeline.segment_at(before.step);
    std::optional<Value> at_end;
    for (std::size_t index = latest + 1; index-- > 0;) {
        const Timeline::Segment& segment = timeline.segments()[index];
        WatchReader::Reading at_start = reader.read(segment.start);
        const auto was_written = [&](const auto& property) { return segment.written.contains(property); };
        const bool may_change = index == latest || segment.state_was_replaced || at_start.value != at_end ||
                                std::ranges::any_of(at_start.read, was_written);
        at_end = at_start.value;
        if (!may_change) continue;
        ChangeProbe probe(reader, std::move(at_start), before);
        timeline.replay(segment.first, std::min(segment.end, until), probe);
        if (probe.found) return probe.found;
    }
    return std::nullopt;
}

}  // namespace dogear::editor

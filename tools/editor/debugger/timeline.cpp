// The part of Timeline that records.
#include "editor/debugger/timeline.hpp"

#include "state/differences.hpp"

namespace dogear::editor {
namespace {

// A segment ends after ten seconds of single ticks, or sooner if its scripts do much.
constexpr std::uint64_t work_of_a_step = 50;
constexpr std::uint64_t work_of_a_segment = 10 * ticks_per_second * work_of_a_step;

bool is_same_state(const Content& content, const State& first, const State& second) {
    bool same = first.slot_descriptions == second.slot_descriptions && first.rolls == second.rolls;
    compare_assignments(content, first.store, second.store, [&](auto&&... /*difference*/) { same = false; });
    return same && differences(content, first, second).empty();
}

// Estimates the memory that a copy of a state holds beyond what it shares with another.
std::size_t unshared_bytes(const State& state, const State& other) {
    constexpr std::size_t per_value = 24;
    constexpr std::size_t per_page = 1280;  // with its path through the tree
    std::uint64_t bytes = sizeof(State) + sizeof(Tween) * state.tweens.size();
    state.store.compare(other.store, [&](std::uint32_t /*number*/, const Store::Page& mine, const Store::Page& theirs) {
        bytes += per_page + sizeof(PropertyValue) * mine.size();
        for (const PropertyValue& setting : mine) {
            const Value* before = find_property_value(theirs, setting.key);
            if (before == nullptr || *before != setting.value) bytes += per_value * setting.value.size();
        }
    });
    const auto count_script = [&](const Script& script) {
        bytes += sizeof(Script) + sizeof(Frame) * script.frames.size();
        for (const Frame& frame : script.frames) {
            for (const Value& value : frame.values) bytes += per_value * value.size();
        }
    };
    count_script(state.foreground);
    for (const Script& script : state.background) count_script(script);
    for (const Walk& walk : state.walks) bytes += sizeof(Walk) + sizeof(Point) * (walk.path.size() + walk.pace.size());
    if (state.history != other.history) bytes += per_value * state.history.size();
    if (state.checkpoint && state.checkpoint != other.checkpoint) bytes += unshared_bytes(*state.checkpoint, state);
    return static_cast<std::size_t>(bytes);
}

// Steering and sliding send an input for every frame, of which only the first is worth a mark.
bool deserves_mark(const Input& input) {
    if (const auto* walk = std::get_if<input::WalkTo>(&input)) return !walk->continues;
    if (const auto* fill = std::get_if<input::Fill>(&input)) return !fill->continues;
    return is_action(input) || std::holds_alternative<input::Run>(input);
}

}  // namespace

// Notes in a segment what runs and what is written.
class Timeline::Indexer final : public Probe {
public:
    explicit Indexer(Segment& segment) : segment_(segment) {}

    void wrote(ObjectId id, Key key, bool /*forgotten*/) override { segment_.written.emplace(id, key); }
    void failed(const Script& /*script*/) override { failures.push_back(latest_moment()); }

    std::vector<Moment> failures;

private:
    void before_turn(const Script& script) override {
        segment_.foreground_ran = segment_.foreground_ran || &script == &world().state.foreground;
        segment_.routines.insert(script.frames.front().routine);
    }
    void before_statement(Moment /*moment*/, const Script& script) override {
        segment_.routines.insert(script.frames.back().routine);
    }

    Segment& segment_;
};

bool Timeline::Entry::passes_time() const {
    const auto* tick = std::get_if<input::Tick>(&input);
    return !jump && tick != nullptr && tick->most > 0;
}

void Timeline::attach(Session& session) {
    session.before_jump = [this, &session](std::string_view cause) {
        catch_up(session);
        next_cause_ = cause;
    };
    session.take_step = [this, &session](const Content& content, State& state, const Input& input, Events& events,
                                         SimContext& context) {
        if (!state.begun && !std::holds_alternative<input::Begin>(input))
            return step(content, state, input, events, context);
        note_state(session.shared_content(), state);
        record_step(state, input, events, context);
    };
    catch_up(session);
}

void Timeline::detach(Session& session) {
    session.before_jump = nullptr;
    session.take_step = nullptr;
}

void Timeline::catch_up(const Session& session) {
    if (session.playing()) note_state(session.shared_content(), session.present().state);
}

void Timeline::note_state(const std::shared_ptr<const Content>& content, const State& now) {
    std::string cause = std::exchange(next_cause_, "");
    if (content != content_) {
        // The old states name the old content's objects, and the new scripts would not replay them as they went.
        segments_.clear();
        marks_.clear();
        replayed_.reset();
        replay_context_ = {};
        const bool is_reload = std::exchange(content_, content) != nullptr;
        latest_ = now;
        latest_tick_ = 0;
        bytes_ = 0;
        segments_.push_back({.start = now});
        if (is_reload) add_mark(Mark::Category::jump, {}, "The files changed, so the timeline starts here");
        return;
    }
    if (is_same_state(*content_, latest_, now)) return;
    if (cause.empty())
        cause = latest_.slot_descriptions != now.slot_descriptions ? "Saved games changed" : "Changed from outside";
    add_mark(Mark::Category::jump, {end()}, cause);
    segments_.back().state_was_replaced = true;
    count_bytes(unshared_bytes(now, latest_));
    add({.input = input::Tick{0}, .jump = std::make_shared<const State>(now), .cause = std::move(cause)}, now);
    if (segments_.back().work >= work_of_a_segment) begin_segment();
}

void Timeline::record_step(State& state, const Input& input, Events& events, SimContext& context) {
    const StepNumber number = end();
    const std::string action = deserves_mark(input) ? step_for({*content_, state}, input) : "";
    Indexer indexer(segments_.back());
    indexer.observe_step(number, *content_, state, input, events, context);
    if (!events.refusal.empty()) return;

    Entry entry{input};
    if (auto* tick = std::get_if<input::Tick>(&entry.input)) {
        tick->most = std::min<Ticks>(events.ticks, 1);
        entry.steps = std::max<Ticks>(events.ticks, 1);
    }
    add(std::move(entry), state);
    segments_.back().work += events.work;
    if (!action.empty()) add_mark(Mark::Category::action, {number}, action);
    for (std::size_t i = 0; i < events.errors.size(); ++i) {
        const bool has_moment = i < indexer.failures.size();
        add_mark(Mark::Category::error, has_moment ? indexer.failures[i] : Moment{end() - 1}, events.errors[i].text());
    }
    // Where an endless loop is stopped depends on what is cached, so the result of an error is kept, not replayed.
    if (!events.errors.empty()) segments_.back().state_was_replaced = true;
    if (!events.errors.empty() || segments_.back().work >= work_of_a_segment) begin_segment();
}

void Timeline::add(Entry entry, const State& after) {
    Segment& segment = segments_.back();
    latest_ = after;
    segment.end += entry.steps;
    segment.work += work_of_a_step;
    if (entry.passes_time()) {
        latest_tick_ += entry.steps;
        Entry* last = segment.entries.empty() ? nullptr : &segment.entries.back();
        if (last != nullptr && last->passes_time()) {
            last->steps += entry.steps;
            return;
        }
    }
    segment.entries.push_back(std::move(entry));
    count_bytes(2 * sizeof(Entry));
}

void Timeline::add_mark(Mark::Category category, Moment moment, std::string text) {
    count_bytes(sizeof(Mark) + text.size());
    marks_.push_back({category, moment, tick_at(moment.step), std::move(text)});
}

void Timeline::count_bytes(std::size_t more) {
    segments_.back().bytes += more;
    bytes_ += more;
}

void Timeline::begin_segment() {
    constexpr std::size_t per_set_entry = 48;
    const Segment& ended = segments_.back();
    count_bytes(per_set_entry * (ended.written.size() + ended.routines.size()));
    const std::size_t snapshot_bytes = sizeof(Segment) + unshared_bytes(latest_, ended.start);
    segments_.push_back({.start = latest_, .first = end(), .end = end(), .first_tick = latest_tick_});
    count_bytes(snapshot_bytes);
    while (bytes_ > most_bytes_ && segments_.size() > 2) {
        bytes_ -= segments_.front().bytes;
        segments_.pop_front();
    }
    while (!marks_.empty() && marks_.front().moment.step < first()) marks_.pop_front();
}

}  // namespace dogear::editor

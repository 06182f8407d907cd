#include "editor/debugger/debugger.hpp"

#include <algorithm>

#include "testing/play_runner.hpp"

namespace dogear::editor {

Debugger::Debugger(Session& session) : session_(session) {
    live_.attach(session_);
    follow_session();
}

Debugger::~Debugger() {
    session_.show_past(nullptr);
    Timeline::detach(session_);
}

void Debugger::follow_session() {
    live_.catch_up(session_);
    if (content_ != session_.shared_content()) follow_reload();
    // A load, an undo or a new game ends the view of the past.
    if (stop_ && !session_.shows_past()) {
        stop_.reset();
        report_.reset();
        watches_read_at_.reset();
    }
    // Another tool may have put a state of its own in its place.
    if (stop_) session_.show_past(stop_->state);
}

void Debugger::follow_reload() {
    content_ = session_.shared_content();
    ++recordings_;
    breakpoints.use_content(content_);
    const Ticks tick = report_ ? timeline().tick_at(moment().step) : 0;
    std::optional<Report> report = std::exchange(report_, std::nullopt);
    stop_.reset();
    watches_read_at_.reset();
    awaited_ = {};
    searched_to_ = {};
    if (!report) return;
    try {
        open_report(std::move(report->play));
        go_to_tick(tick);
    } catch (const Error&) {
        // The report no longer starts in the edited game, so the present is shown.
    }
}

bool Debugger::update(Ticks ticks_to_play) {
    follow_session();
    if (!session_.playing() || (stop_ && ticks_to_play <= 0)) return false;
    const Timeline& recorded = timeline();
    StepNumber until = recorded.end();
    if (stop_) {
        const Ticks tick = recorded.tick_at(stop_->moment.step) + ticks_to_play;
        if (tick < recorded.tick_at(until)) until = recorded.step_at(tick);
    }
    const Moment after = stop_ ? stop_->moment : searched_to_;
    if (const std::optional<Moment> found = next_stop(recorded, after, until, awaited_, breakpoints)) {
        go_to(*found);
        return true;
    }
    if (stop_) show({until}, true);
    if (!stop_) searched_to_ = {until};
    return report_ && until == recorded.end();
}

void Debugger::show(Moment moment, bool follows_on) {
    awaited_ = {};
    watches_read_at_.reset();
    searched_to_ = {live_.end()};
    stop_ = stop_at(timeline(), moment);
    if (!report_ && stop_->moment.step == live_.end()) stop_.reset();
    session_.show_past(stop_ ? stop_->state : nullptr, follows_on);
}

void Debugger::go_to_tick(Ticks tick) {
    const Timeline& recorded = timeline();
    go_to({tick >= recorded.tick_at(recorded.end()) ? recorded.end() : recorded.step_at(tick)});
}

void Debugger::go_to_present() {
    report_.reset();
    if (stop_) go_to({live_.end()});
}

bool Debugger::step_forward(Stride stride) {
    const StopRule rule(stride, stop_.value_or(Stop{}));
    const std::optional<Moment> found = next_stop(timeline(), moment(), timeline().end(), rule, breakpoints);
    go_to(found.value_or(Moment{timeline().end()}));
    if (found || report_) return true;
    awaited_ = rule;
    return false;
}

void Debugger::step_back(Stride stride) {
    const StopRule rule(stride, stop_.value_or(Stop{}));
    const std::optional<Moment> found = previous_stop(timeline(), moment(), rule, breakpoints);
    if (!found) fail("the timeline has no earlier {}", rule.is_step() ? "line to step back to" : "breakpoint");
    go_to(*found);
}

void Debugger::play_from_here() {
    if (!stop_) return;
    session_.play_from(timeline().state_at(stop_->moment.step));
    follow_session();
}

void Debugger::add_watch(const std::string& expression) {
    [[maybe_unused]] const WatchReader compiles(content_, expression);
    if (std::ranges::count(watches_, expression, &Watch::expression) == 0) watches_.push_back({expression});
    watches_read_at_.reset();
}

const std::vector<Debugger::Watch>& Debugger::watches() {
    if (std::exchange(watches_read_at_, moment()) == moment()) return watches_;
    for (Watch& watch : watches_) {
        try {
            WatchReader::Reading reading = WatchReader(content_, watch.expression).read(session_.state());
            watch.value = std::move(reading.text);
            watch.is_faulty = !reading.value;
        } catch (const Error& error) {  // an edit has removed something that it names
            watch.value = error.what();
            watch.is_faulty = true;
        }
    }
    return watches_;
}

ValueChange Debugger::go_to_last_change(const std::string& expression) {
    WatchReader reader(content_, expression);
    const std::optional<ValueChange> change = last_change(timeline(), moment(), reader);
    if (!change) fail("{} did not change between the start of the timeline and this moment", expression);
    go_to(change->moment);
    return *change;
}

Diagnostics Debugger::open_report(Source play) {
    if (!session_.playing()) fail("no game is running: start one first");
    auto recorded = std::make_unique<Timeline>();
    Session* replay = nullptr;
    int steps_begun = 0;
    RunnerOptions options;
    options.on_launch = [&](Session& launched) {
        replay = &launched;
        recorded->attach(launched);
    };
    options.on_step = [&](std::string_view /*step*/) { ++steps_begun; };
    PlayRunner runner(content_, std::move(options));
    runner.run(play);
    if (replay != nullptr) recorded->catch_up(*replay);
    const bool is_no_play =
        steps_begun <= 1 && !runner.result.passed && runner.result.first_error().file == play.path();
    if (recorded->empty() || is_no_play) {
        if (runner.result.passed) fail("{} starts no game", play.path());
        throw Error(runner.result.first_error().text());
    }

    Moment shown{recorded->end()};
    Diagnostics notes = std::move(runner.result.diagnostics);
    for (const Timeline::Mark& mark : recorded->marks()) {
        if (mark.category != Timeline::Mark::Category::error) continue;
        shown = mark.moment;
        std::erase_if(notes, [&](const Diagnostic& note) { return note.text() == mark.text; });
    }
    report_.emplace(Report{std::move(play), std::move(recorded)});
    ++recordings_;
    go_to(shown);
    return notes;
}

}  // namespace dogear::editor

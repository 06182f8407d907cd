// The part of Session that passes input and time to `step`.
#include "session/session.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "content/text/wording.hpp"
#include "session/notices.hpp"

namespace dogear {
namespace {

template <class T>
void move_all(std::vector<T>& from, std::vector<T>& to) {
    to.insert(to.end(), std::move_iterator(from.begin()), std::move_iterator(from.end()));
}

}  // namespace

Session::Session(std::shared_ptr<const Content> content, SessionOptions options)
    : content_(std::move(content)),
      options_(std::move(options)),
      storage_(options_.practice ? private_copy(*options_.disk, *content_) : options_.disk, options_.temporary),
      state_(new_state(*content_, options_.seed)) {
    if (options_.record) {
        options_.saves_in_background = false;  // or `on saved` would run at a tick that no play could name
        recorder_.emplace(options_.record);
        recorder_->add("sandbox");
        for (const auto& [name, bytes] : stored_files(storage_.disk(), *content_))
            recorder_->add(given_step(name, bytes));
    }
    read_profile_and_slots();
}

Session::~Session() = default;

SessionEvents Session::take_events() {
    note_errors();
    errors_noted_ = 0;
    return std::exchange(pending_events_, {});
}

void Session::notify(std::string_view wording, List values) {
    pending_events_.notices.push_back({std::string(wording), std::move(values)});
}

void Session::record_step(const std::string& step) {
    if (recorder_ && !step.empty()) recorder_->add(step);
    if (journal_ && !step.empty()) journal_->add(step);
}

void Session::record_ticks(Ticks count) {
    if (recorder_) recorder_->add_ticks(count);
    if (journal_) journal_->add_ticks(count);
}

void Session::jump_to(State state, std::string_view cause) {
    if (before_jump) before_jump(cause);
    past_.reset();
    state_ = std::move(state);
    autosave_due_ = false;
    pending_events_.jumped = true;
    pending_events_.sounds.clear();
    pending_events_.item_changes.clear();
    for (const Line& line : lines_on_screen(present())) pending_events_.said.push_back(line);
}

void Session::new_game(std::optional<std::uint64_t> seed) {
    options_.seed = seed.value_or(options_.seed);
    flush();
    record_step(fmt::format("seed {}", options_.seed));
    record_step("start new_game");
    State fresh = new_state(*content_, options_.seed);
    copy_persistent_data(*content_, state_, fresh);
    displace("", nullptr, false);
    jump_to(std::move(fresh), "New game");
    apply(input::Begin{});
}

Session::Outcome Session::apply(const Input& input) {
    Events events;
    const bool had_ended = present().ended();
    try {
        if (take_step) {
            take_step(*content_, state_, input, events, context_);
        } else {
            step(*content_, state_, input, events, context_);
        }
    } catch (const std::bad_alloc&) {
        // Half a step must not replace a sound autosave.
        const bool may_save = std::exchange(options_.autosave, false);
        if (state_.checkpoint) {
            state_.foreground.frames.clear();  // their locals may be what took the memory
            state_ = rolled_back(*content_, state_);
            options_.autosave = may_save;
        }
        throw;
    }
    take_in_events(events);
    if (!had_ended && present().ended()) keep_moment_before_ending();
    if (!events.requests.empty()) answer_storage_request(std::move(events.requests));
    if (answering_ == 0 && std::exchange(autosave_due_, false)) autosave();
    if (answering_ == 0 && after_each_step && events.refusal.empty()) after_each_step();
    return {std::move(events.refusal), events.ticks};
}

void Session::take_in_events(Events& events) {
    budget_.count(events);
    move_all(events.said, pending_events_.said);
    move_all(events.menus, pending_events_.menus);
    move_all(events.sounds, pending_events_.sounds);
    move_all(events.item_changes, pending_events_.item_changes);
    for (const std::string& text : events.notices) notify(plain_wording(text));
    for (const Diagnostic& error : events.errors) notify(notice::script_error, {error.text()});
    move_all(events.errors, pending_events_.diagnostics);
    for (State& earlier : events.undo_points) undo_.push_back(std::move(earlier));
    while (undo_.size() > limit::undo_steps) undo_.pop_front();
    // A failed action has undone itself.
    const bool undid_itself = events.rolled_back && !undo_.empty() && undo_.back().tick == state_.tick;
    if (undid_itself) undo_.pop_back();
    if (journal_) journal_->count_undo_points(static_cast<int>(events.undo_points.size()) - (undid_itself ? 1 : 0));
    // During a long fast-forward, changes to the profile are written together at its end.
    profile_due_ = profile_due_ || events.profile_changed;
    if (!fast_forwarding_ || !budget_.running_long()) write_profile();
    autosave_due_ = autosave_due_ || events.room_changed;
}

void Session::answer_storage_request(std::vector<StorageRequest> requests) {
    // A script that saves in a loop goes on at the next tick, so that time still passes. One that loads in a loop,
    // or saves again in `on saved`, would never let it.
    constexpr int most_in_one_tick = 32;
    if (answering_++ == 0) answered_ = 0;
    const bool enough = ++answered_ >= most_in_one_tick;
    const StorageRequest& request = requests.front();
    if (request.saves ? answered_ > most_in_one_tick : enough) {
        pending_events_.diagnostics.emplace_back(
            request.where, "scripts keep saving or loading without any time passing; is it an endless loop?");
    } else {
        std::optional<bool> done = answer_with_outcome(request);
        if (!done)
            done = request.saves ? write_slot(request.slot, request.description, false, true)
                                 : read_slot(request.slot, true);
        if (journal_ && !*done) journal_->add_outcome({});
        if (request.saves ? !enough : !*done) apply(input::Stored{*done});
    }
    --answering_;
}

std::string Session::send(const Input& input) {
    // Scripts that are ready run first, so that the action is judged against the state that they leave.
    if (journal_) journal_->make_room(state_);
    if (is_action(input) && !past_) apply(input::Tick{0});
    return send_at_once(input);
}

std::string Session::send_at_once(const Input& input) {
    if (past_) return "an earlier moment is being shown";
    const bool acts = is_action(input);
    if (acts && before_action) before_action(input);
    const std::string step = recorder_ || journal_ ? step_for(present(), input) : "";
    if (const auto* seed = std::get_if<input::Seed>(&input)) options_.seed = seed->seed;
    // Counted first, so that a save which the action itself makes includes it.
    const std::shared_ptr<PlayProgress> progress = progress_;
    const int counted = acts || std::holds_alternative<input::Run>(input) ? 1 : 0;
    progress->count_actions(counted);
    std::string refusal = apply(input).refusal;
    if (!refusal.empty()) {
        progress->count_actions(-counted);
        if (acts) record_ticks(0);
        return refusal;
    }
    record_step(counted > 0 ? "start " + step : step);
    if (std::holds_alternative<input::DoubleClick>(input))
        pass_time_while([this] { return situation(present()) == Situation::walking; });
    return "";
}

void Session::tick(Ticks count) {
    poll();
    if (past_) return;
    if (journal_) journal_->make_room(state_);
    record_ticks(count);
    if (count == 0) apply(input::Tick{0});
    fast_forward([&] {
        // A tick that a storage request took up counts too, so that a script that loads in a loop cannot stall this.
        while (count > 0) count -= std::max<Ticks>(1, apply(input::Tick{after_each_step ? 1 : count}).ticks);
    });
}

bool Session::run_while(const std::function<bool()>& test, bool skipping) {
    if (past_) return false;
    const bool ended = pass_time_while(test, skipping);
    restart_journal();  // no step can name the test
    return ended;
}

bool Session::pass_time_while(const std::function<bool()>& test, bool skipping) {
    constexpr Ticks an_hour = ticks_per_second * 60 * 60;
    bool goes_on = true;
    fast_forward([&] {
        apply(input::Tick{0, skipping});
        while ((goes_on = test()) && !budget_.used_up()) {
            budget_.count_wait(after_each_step != nullptr);
            if (line_is_held(state_)) apply(input::Release{});
            apply(input::Tick{after_each_step ? 1 : an_hour, skipping});
        }
    });
    if (!goes_on) return true;
    const auto awaited = std::ranges::find_if(state_.background, &Script::awaited);
    const bool held_up = state_.foreground.frames.empty() && awaited != state_.background.end();
    pending_events_.diagnostics.emplace_back(location_of(*content_, held_up ? *awaited : state_.foreground),
                                             std::string(RunBudget::limit_reached));
    return false;
}

void Session::fast_forward(const std::function<void()>& run) {
    budget_.begin_run();
    fast_forwarding_ = true;
    std::exception_ptr thrown;  // by after_each_step, for example
    try {
        run();
    } catch (...) {
        thrown = std::current_exception();
    }
    fast_forwarding_ = false;
    write_profile();
    if (thrown) std::rethrow_exception(thrown);
}

bool Session::finish() {
    if (past_) return false;
    if (journal_) journal_->add("finish");
    return pass_time_while([this] {
        const bool free = situation(present()) == Situation::free;
        return !waits_for_player(present()) || (free && std::ranges::any_of(state_.background, &Script::awaited));
    });
}

bool Session::skip() {
    if (past_) return false;
    record_step("start skip");
    apply(input::Tick{0});
    const std::int64_t scene = state_.cutscenes;
    return pass_time_while(
        [&] { return state_.cutscenes == scene && in_cutscene(present()) && !waits_for_player(present()); }, true);
}

Value Session::evaluate(std::shared_ptr<const Routine> expression) {
    Events events;
    if (past_) {
        State copy = *past_;
        return run_at_once(*content_, copy, typed_frame(std::move(expression)), events, context_);
    }
    Value value = run_at_once(*content_, state_, typed_frame(std::move(expression)), events, context_);
    take_in_events(events);
    restart_journal();  // the expression may have changed the state
    return value;
}

}  // namespace dogear

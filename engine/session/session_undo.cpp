// The part of Session that goes back: by one action, from a load or New game, from an ending, and for a debugger.
#include <algorithm>

#include "session/session.hpp"
#include "session/snapshot.hpp"

namespace dogear {
namespace {

// Whether a player who went on from here would have control for ten seconds without the game ending by itself. The
// moment before a fatal timer runs out is no way back, and nor is the start of a fatal cutscene.
bool is_safe(const Content& content, State state) {
    constexpr Ticks time_to_act = 10 * ticks_per_second;
    constexpr int most_waits = 2000;
    const World world{content, state};
    SimContext context;
    Ticks in_control = 0;
    for (int waits = 0; waits < most_waits && in_control < time_to_act && !world.ended(); ++waits) {
        const bool has_control = waits_for_player(world);
        Events events;
        if (line_is_held(state)) step(content, state, input::Release{}, events, context);
        step(content, state, input::Tick{time_to_act - in_control}, events, context);
        if (has_control) in_control += events.ticks;
        if (!events.errors.empty()) break;  // it may be a runaway loop, which is slow to stop
    }
    return !world.ended();
}

}  // namespace

void Session::keep_if_unsaved(const State& state) {
    if (options_.autosave && progress_->unsaved() && !World{*content_, state}.ended())
        keep_in_history(state, progress_->actions, KeepReason::left);
}

void Session::displace(const std::string& slot, const DecodedSave* to, bool by_script) {
    constexpr std::size_t most_undoable = 20;
    writes_.wait();
    storage_.catch_up(*content_);
    DisplacedGame game{.by = to != nullptr ? Jump::load : Jump::new_game};
    if (playing()) {
        // A script that loads a save has not finished its action, and cannot be gone back into.
        game.state = by_script && state_.checkpoint ? rolled_back(*content_, state_) : state_;
        game.undo = std::move(undo_);
        game.progress = *progress_;
        game.same_as_loaded =
            to != nullptr && to->state.tick == state_.tick && to->header.actions == progress_->actions;
        keep_if_unsaved(game.state);
    } else if (const std::optional<EarlierSave> latest = latest_save(); latest && latest->slot != slot) {
        game.on_disk = latest->header;
    }
    // The same slip again, with nothing done since the last, displaces nothing new.
    const bool repeated = playing() && progress_->changes == 0 && progress_->loaded_slot == slot;
    if (!repeated && (game.state.begun || game.on_disk)) displaced_.push_back(std::move(game));
    if (displaced_.size() > most_undoable) displaced_.pop_front();

    undo_.clear();
    if (journal_) journal_->forget_undo_points();
    progress_ = std::make_shared<PlayProgress>();
    progress_->loaded_slot = slot;
    if (to == nullptr) return;
    const SaveHeader& header = to->header;
    const bool is_autosave = slot == "auto";  // whose own continuation will replace it
    *progress_->chain = {header.playthrough, is_autosave ? header.sequence : 0};
    progress_->save_count = std::clamp<std::int64_t>(header.save_count, 0, most_count);
    progress_->actions = progress_->actions_on_disk = header.actions;
    progress_->actions_protected = header.actions - (is_autosave ? header.new_actions : 0);
}

std::optional<Jump> Session::undoable_jump() const {
    const auto latest =
        std::ranges::find(displaced_.rbegin(), displaced_.rend(), false, &DisplacedGame::same_as_loaded);
    return latest == displaced_.rend() ? std::nullopt : std::optional(latest->by);
}

bool Session::undo_jump() {
    if (displaced_.empty()) return false;
    while (undoable_jump() && displaced_.back().same_as_loaded) displaced_.pop_back();
    if (recorder_ && !displaced_.back().on_disk) recorder_->add("undo_load");  // otherwise it is recorded as a load
    return restore_displaced();
}

bool Session::restore_displaced() {
    flush();
    DisplacedGame game = std::move(displaced_.back());
    displaced_.pop_back();
    if (game.on_disk) {
        // It may have moved into the history since.
        const std::vector<EarlierSave> saves = storage_.newest_first(*content_);
        const auto found = std::ranges::find(saves, *game.on_disk, &EarlierSave::header);
        const bool loaded = found != saves.end() && load(found->slot);
        displaced_.clear();
        return loaded;
    }
    storage_.catch_up(*content_);
    // A new chain, so that its autosave is kept as displaced. With that, all of its play so far is protected.
    game.progress.chain = std::make_shared<SaveChain>(SaveChain{game.progress.chain->playthrough});
    game.progress.actions_protected = game.progress.actions_on_disk = game.progress.actions;
    game.progress.changes_saved = game.progress.changes;
    keep_if_unsaved(state_);
    progress_ = std::make_shared<PlayProgress>(std::move(game.progress));
    undo_ = std::move(game.undo);
    copy_persistent_data(*content_, state_, game.state);
    jump_to(std::move(game.state), "Undo load");
    if (journal_) journal_->add_jump("Undo load, or Undo new game", state_);
    pending_events_.loaded = true;
    return true;
}

bool Session::can_undo_action() const {
    return content_->default_value(ObjectId::game, Key::undo).truth() && !undo_.empty();
}

bool Session::can_undo() const {
    return can_undo_action() || (!displaced_.empty() && (undo_.empty() || progress_->changes == 0));
}

void Session::step_back() {
    State earlier = std::move(undo_.back());
    undo_.pop_back();
    copy_persistent_data(*content_, state_, earlier);
    jump_to(std::move(earlier), "Undo");
    progress_->count_undo();
}

bool Session::undo() {
    if (!can_undo()) return false;
    if (!can_undo_action() && displaced_.back().on_disk) return restore_displaced();
    if (recorder_) recorder_->add("undo");
    if (!can_undo_action()) return restore_displaced();
    step_back();
    if (journal_) journal_->add_undo(state_);
    return true;
}

std::size_t Session::steps_to_safety() const {
    for (std::size_t steps = 1; steps <= undo_.size(); ++steps) {
        if (is_safe(*content_, undo_[undo_.size() - steps])) return steps;
    }
    return 0;
}

void Session::keep_moment_before_ending() {
    if (progress_->changes == 0 || undo_.empty() || !options_.autosave || !may_rewind(*content_)) return;
    const bool won = present().get(ObjectId::game, Key::won).truth();
    const std::size_t steps = won ? 1 : steps_to_safety();
    if (steps == 0) return;
    State safe = undo_[undo_.size() - steps];
    copy_persistent_data(*content_, state_, safe);
    // The fatal actions are not counted, so that trying them again and again is no new play.
    const std::int64_t actions = std::max<std::int64_t>(progress_->actions - static_cast<std::int64_t>(steps), 0);
    keep_in_history(safe, actions, KeepReason::ending);
}

// The latest safe save of this playthrough.
std::optional<std::string> Session::slot_for_retry() {
    for (const EarlierSave& save : saves_of_playthrough()) {
        std::optional<State> state = peek(save.slot);
        if (state && is_safe(*content_, std::move(*state))) return save.slot;
    }
    return std::nullopt;
}

std::vector<EarlierSave> Session::saves_of_playthrough() {
    writes_.wait();
    std::vector<EarlierSave> saves = storage_.newest_first(*content_);
    std::erase_if(saves,
                  [&](const EarlierSave& save) { return save.header.playthrough != progress_->chain->playthrough; });
    return saves;
}

std::optional<State> Session::peek(const std::string& slot) {
    writes_.wait();
    std::optional<State> state;
    Diagnostics unreadable;
    collect_errors(unreadable, [&] {
        bool from_backup = false;
        std::optional<DecodedSave> save = storage_.load(*content_, slot, from_backup);
        if (!save) return;
        SimContext context;
        Events events;
        finish_loading(*content_, *save, state_, context, events);
        state = std::move(save->state);
    });
    return state;
}

bool Session::can_retry() { return present().ended() && may_rewind(*content_) && (!undo_.empty() || slot_for_retry()); }

bool Session::retry() {
    if (!can_retry()) return false;
    const std::size_t steps = steps_to_safety();
    if (const std::optional<std::string> slot = steps == 0 ? slot_for_retry() : std::nullopt) return load(*slot);
    // With no safe moment anywhere, the earliest one gives the most time.
    if (recorder_) recorder_->add("retry");
    for (std::size_t left = steps > 0 ? steps : undo_.size(); left > 0; --left) step_back();
    if (journal_) journal_->add_jump("Try again", state_);
    return true;
}

void Session::show_past(std::shared_ptr<const State> state, bool follows_on) {
    if (state != past_ && !follows_on) pending_events_.jumped = true;
    past_ = std::move(state);
}

void Session::play_from(State state) {
    flush();
    const std::size_t displaced_before = displaced_.size();
    displace("", nullptr, false);
    if (displaced_.size() > displaced_before) displaced_.back().by = Jump::load;
    copy_persistent_data(*content_, state_, state);
    jump_to(std::move(state), "Play from here");
    pending_events_.loaded = true;
    restart_journal();
    if (!state_.begun) apply(input::Begin{});
}

}  // namespace dogear

// The part of Session that goes back: by one action, from a load or New game, and from an ending.
#include <algorithm>

#include "session/session.hpp"

namespace dogear {

void Session::keep_if_unsaved(const State& state) {
    if (options_.autosave && progress_->unsaved() && !World{*content_, state}.ended())
        keep_in_history(snapshot_of(state), KeepReason::left);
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
    const bool repeated = playing() && !acted_since_jump() && progress_->loaded_slot == slot;
    if (!repeated && (game.state.begun || game.on_disk)) displaced_.push_back(std::move(game));
    if (displaced_.size() > most_undoable) displaced_.pop_front();

    undo_.clear();
    progress_ = std::make_shared<PlayProgress>();
    progress_->loaded_slot = slot;
    if (to == nullptr) return;
    const SaveHeader& header = to->header;
    const bool is_autosave = slot == "auto";  // whose own continuation will replace it
    *progress_->chain = {header.playthrough, is_autosave ? header.sequence : 0};
    progress_->save_count = std::clamp<std::int64_t>(header.save_count, 0, most_count);
    progress_->actions = progress_->actions_on_arrival = header.actions;
    progress_->actions_protected = header.actions - (is_autosave ? header.new_actions : 0);
    const World loaded{*content_, to->state};
    progress_->retry_before = header.sequence + (situation(loaded) == Situation::free ? 1 : 0);
}

std::optional<Jump> Session::undoable_jump() const {
    if (displaced_.empty() || displaced_.back().same_as_loaded) return std::nullopt;
    return displaced_.back().by;
}

bool Session::undo_jump() {
    if (displaced_.empty()) return false;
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
    record_step("undo_load");
    storage_.catch_up(*content_);
    // A new chain, so that its autosave is kept as displaced. With that, all of its play so far is protected.
    game.progress.chain = std::make_shared<SaveChain>(SaveChain{game.progress.chain->playthrough});
    game.progress.actions_protected = game.progress.actions;
    game.progress.changes_saved = game.progress.changes;
    keep_if_unsaved(state_);
    progress_ = std::make_shared<PlayProgress>(std::move(game.progress));
    undo_ = std::move(game.undo);
    keep_lasting(*content_, state_, game.state);
    jump_to(std::move(game.state));
    report_.loaded = true;
    return true;
}

bool Session::can_undo_action() const {
    return content_->standard(ObjectId::game, Key::undo).truth() && !undo_.empty();
}

bool Session::can_undo() const {
    return can_undo_action() || (!displaced_.empty() && (undo_.empty() || !acted_since_jump()));
}

void Session::step_back() {
    State earlier = std::move(undo_.back());
    undo_.pop_back();
    keep_lasting(*content_, state_, earlier);
    jump_to(std::move(earlier));
    progress_->count_undo();
}

bool Session::undo() {
    if (!can_undo_action()) return can_undo() && undo_jump();
    record_step("undo");
    step_back();
    return true;
}

// The moment before the action that led to it. The moment just before a fatal timer would be no way back.
void Session::keep_moment_before_ending() {
    PlayProgress& progress = *progress_;
    const bool acted = std::exchange(progress.actions_on_arrival, progress.actions) < progress.actions;
    if (!acted || undo_.empty() || !options_.autosave || !may_rewind(*content_)) return;
    State safe = undo_.back();
    keep_lasting(*content_, state_, safe);
    Snapshot snapshot = snapshot_of(safe);
    // Less the fatal action, so that trying it again and again counts as no new play.
    --snapshot.header.actions;
    snapshot.header.new_actions = std::max<std::int64_t>(snapshot.header.new_actions - 1, 0);
    progress.actions_protected = progress.actions;
    keep_in_history(std::move(snapshot), KeepReason::ending);
}

std::optional<std::string> Session::slot_for_retry() {
    writes_.wait();
    for (const EarlierSave& save : storage_.newest_first(*content_)) {
        if (save.header.playthrough == progress_->chain->playthrough && save.header.sequence < progress_->retry_before)
            return save.slot;
    }
    return std::nullopt;
}

bool Session::can_retry() { return world().ended() && may_rewind(*content_) && (!undo_.empty() || slot_for_retry()); }

bool Session::retry() {
    if (!can_retry()) return false;
    if (undo_.empty()) return load(slot_for_retry().value_or(""));
    record_step("retry");
    step_back();
    return true;
}

}  // namespace dogear

// The part of Session that writes a problem report, and that takes the steps which only such a report has.
#include "session/session.hpp"
#include "session/snapshot.hpp"

namespace dogear {

void Session::keep_journal() {
    if (!journal_) journal_.emplace(content_, state_);
}

void Session::restart_journal() {
    if (journal_) journal_->restart(content_, state_);
}

std::string Session::problem_report(std::string_view platform) {
    keep_journal();
    note_errors();
    return journal_->report(state_, platform);
}

void Session::note_errors() {
    const Diagnostics& errors = pending_events_.diagnostics;
    for (; journal_ && errors_noted_ < errors.size(); ++errors_noted_) journal_->add_error(errors[errors_noted_]);
}

void Session::replace_state(State state) {
    // It was worked out from the state that is shown, and so must not become the present.
    if (past_) return show_past(std::make_shared<const State>(std::move(state)), true);
    state_ = std::move(state);
    restart_journal();
}

void Session::resume(const std::string& slot) {
    flush();
    bool from_backup = false;
    std::optional<DecodedSave> save = storage_.load(*content_, slot, from_backup);
    if (!save) fail("slot {} is empty", slot);
    if (save->game_edited && !replaying_) {
        save->notes.emplace_back(save->file,
                                 "this is from other files than these; give the version and mods that the report names",
                                 Severity::warning);
    }
    pending_events_.diagnostics.insert(pending_events_.diagnostics.end(), save->notes.begin(), save->notes.end());
    copy_persistent_data(*content_, state_, save->state);
    replaying_ = true;
    undo_.clear();
    jump_to(std::move(save->state), "Snapshot");
}

void Session::run_save_handlers() { prepare_for_save(*content_, state_, context_, pending_events_.diagnostics); }

void Session::announce_saved() { apply(input::Announce{"saved"}); }

std::optional<bool> Session::answer_with_outcome(const StorageRequest& request) {
    if (outcomes_.empty()) return std::nullopt;
    const StorageOutcome outcome = std::move(outcomes_.front());
    outcomes_.pop_front();
    if (request.saves) run_save_handlers();
    if (outcome.kind == StorageOutcome::Kind::failed) return false;
    // The game has been edited since, and has gone another way.
    if (request.saves != (outcome.kind == StorageOutcome::Kind::saved)) return std::nullopt;
    if (request.saves) {
        state_.slot_descriptions = outcome.slot_descriptions;
        budget_.count_file(state_.store);
        announce_saved();
        return true;
    }
    std::optional<DecodedSave> save;
    const auto decode = [&] { save = decode_save(*content_, Source(slot_file(request.slot), outcome.file)); };
    collect_errors(pending_events_.diagnostics, decode);
    if (!save) return false;
    budget_.count_file(save->state.store);
    go_to_save(request.slot, std::move(*save), true);
    return true;
}

}  // namespace dogear

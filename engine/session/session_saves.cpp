// The part of Session that writes and loads slots and the profile, and reloads edited content.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "session/notices.hpp"
#include "session/session.hpp"
#include "session/snapshot.hpp"

namespace dogear {
namespace {

// The one notice that says most about this load, or "" if the save was used just as it was.
std::string_view edit_notice(const DecodedSave& save) {
    if (save.at_checkpoint) return notice::at_checkpoint;
    if (!save.state.carried.record().empty()) return notice::partly_used;
    return save.notes.empty() ? "" : notice::adjusted;
}

}  // namespace

bool Session::run_storage_job(SaveKind kind, bool in_background, std::string_view failure, std::function<void()> work,
                              std::function<void()> if_done) {
    // Only scripts that race through rooms can get this far ahead of the disk.
    static constexpr WorkQueue::Group autosaves{100};
    static constexpr WorkQueue::Group profiles{1};
    const auto errors = std::make_shared<Diagnostics>();
    auto attempt = [errors, work] {
        try {
            collect_errors(*errors, work);
        } catch (const std::bad_alloc&) {  // on the other thread, nothing else would catch it
            errors->emplace_back(SourceLocation{}, "there is not enough memory");
        }
    };
    auto conclude = [this, errors, failure, kind, work = std::move(work), if_done = std::move(if_done)] {
        if (kind != SaveKind::history) unwritten_.erase(kind);
        if (errors->empty()) return if_done();
        notify(failure, {errors->front().full_message()});
        if (kind == SaveKind::requested) {
            requested_failure_ = errors->front().message;
        } else {
            unwritten_.emplace(kind, work);
        }
        // Nobody asked for these, so they do not fail a play.
        if (kind == SaveKind::autosave || kind == SaveKind::history) errors->front().severity = Severity::warning;
        pending_events_.diagnostics.push_back(errors->front());
    };
    if (in_background) {
        const WorkQueue::Group* group = kind == SaveKind::profile ? &profiles : nullptr;
        writes_.add(kind == SaveKind::autosave ? &autosaves : group, std::move(attempt), std::move(conclude));
        return true;
    }
    writes_.wait();
    attempt();
    conclude();
    return errors->empty();
}

std::string Session::finish_writing() {
    requested_failure_.clear();  // the player has seen any that came before
    flush();
    Diagnostics errors;
    std::erase_if(unwritten_, [&](const auto& failed) { return collect_errors(errors, failed.second); });
    return errors.empty() ? requested_failure_ : errors.front().message;
}

Snapshot Session::snapshot_of(const State& state) {
    Snapshot snapshot{content_, prepare_for_save(*content_, state, context_, pending_events_.diagnostics)};
    snapshot.header = header_for(*content_, snapshot.state);
    snapshot.header.saved_at = options_.clock();
    snapshot.header.save_count = progress_->save_count;
    snapshot.header.actions = progress_->actions;
    snapshot.header.new_actions = progress_->actions - progress_->actions_protected;
    snapshot.chain = progress_->chain;
    if (options_.thumbnail) snapshot.thumbnail = options_.thumbnail(state);
    if (options_.thumbnail && !snapshot.thumbnail) awaiting_thumbnails_.push_back(snapshot);
    // Scripts can run through rooms faster than their pictures load.
    if (awaiting_thumbnails_.size() > 4) awaiting_thumbnails_.pop_front();
    return snapshot;
}

void Session::add_late_thumbnails() {
    for (; !awaiting_thumbnails_.empty(); awaiting_thumbnails_.pop_back()) {
        Snapshot& snapshot = awaiting_thumbnails_.back();
        if (snapshot.content != content_) continue;
        snapshot.thumbnail = options_.thumbnail(snapshot.state);
        if (!snapshot.thumbnail) return;
        run_storage_job(
            SaveKind::history, has_real_disk(), "", [this, snapshot] { storage_.add_thumbnail(snapshot); }, [] {});
    }
}

bool Session::write_slot(const std::string& slot, const std::string& description, bool may_replace, bool by_script) {
    ++progress_->save_count;
    Snapshot snapshot = snapshot_of(state_);
    budget_.count_file(snapshot.state.store);
    snapshot.header.description = repair_utf8(description);
    auto work = [this, slot, may_replace, snapshot = std::move(snapshot)] {
        storage_.save(snapshot, slot, may_replace);
    };
    auto if_done = [this, slot, by_script, progress = progress_, then = *progress_] {
        progress->count_saved(then);
        if (slot != "auto") progress->actions_protected = std::min(then.actions, progress->actions);
        pending_events_.saved = true;
        notify(options_.practice ? notice::practice : notice::saved);
        if (is_digit(slot[0])) list_slots();
        if (journal_ && by_script) journal_->add_outcome({StorageOutcome::Kind::saved, state_.slot_descriptions});
        if (journal_ && !by_script) journal_->add("saved");
        apply(input::Announce{"saved"});
    };
    return run_storage_job(SaveKind::requested, options_.saves_in_background && !by_script, notice::not_saved,
                           std::move(work), std::move(if_done));
}

bool Session::save(const std::string& slot, const std::string& description, bool may_replace) {
    if (journal_) journal_->add("saving");
    const bool done = write_slot(slot, description, may_replace, false);
    if (done && recorder_) recorder_->add(fmt::format("save {} {}", slot, script_text(description)));
    return done;
}

void Session::autosave() {
    if (!options_.autosave || !playing() || present().ended()) return;
    auto work = [this, snapshot = snapshot_of(state_), idle = !progress_->unsaved()] {
        storage_.autosave(snapshot, idle);
    };
    auto if_done = [progress = progress_, then = *progress_] { progress->count_saved(then); };
    run_storage_job(SaveKind::autosave, has_real_disk(), notice::not_saved, std::move(work), std::move(if_done));
}

void Session::keep_in_history(const State& state, std::int64_t actions, KeepReason reason) {
    Snapshot snapshot = snapshot_of(state);
    snapshot.header.actions = actions;
    // The play before the last autosave counts toward keeping that file, and not this one too.
    snapshot.header.new_actions = std::max<std::int64_t>(actions - progress_->actions_on_disk, 0);
    progress_->actions_on_disk = std::max(progress_->actions_on_disk, actions);
    auto work = [this, snapshot = std::move(snapshot), reason] { storage_.keep(snapshot, reason); };
    run_storage_job(SaveKind::history, has_real_disk(), notice::not_saved, std::move(work), [] {});
}

bool Session::read_slot(const std::string& slot, bool by_script) {
    std::optional<DecodedSave> save;
    bool from_backup = false;
    std::string file;
    const auto read = [&] { save = storage_.load(*content_, slot, from_backup, journal_ ? &file : nullptr); };
    if (!run_storage_job(SaveKind::requested, false, notice::not_loaded, read, [] {})) return false;
    budget_.count_file(save ? save->state.store : Store());
    if (!save) {
        notify(notice::empty_slot);
        return false;
    }
    if (from_backup) notify(notice::from_backup, {slot_file(slot)});
    if (recorder_ && !by_script) recorder_->add_load(storage_.disk(), *content_, slot);
    if (journal_ && by_script) {
        journal_->add_outcome({.kind = StorageOutcome::Kind::loaded, .file = std::move(file)});
    } else if (journal_) {
        journal_->make_room(state_);
        journal_->add_load(slot, std::move(file));
    }
    go_to_save(slot, std::move(*save), by_script);
    return true;
}

void Session::go_to_save(const std::string& slot, DecodedSave save, bool by_script) {
    displace(slot, &save, by_script);
    const bool told_of_edits = start_from_save(std::move(save));
    pending_events_.loaded = true;
    if (!told_of_edits) notify(notice::loaded);
    apply(input::Announce{"loaded"});
}

bool Session::load(const std::string& slot) {
    flush();
    return read_slot(slot, false);
}

bool Session::start_from_save(DecodedSave save) {
    Events events;
    finish_loading(*content_, save, state_, context_, events);
    const std::string_view about_edits = edit_notice(save);
    if (!about_edits.empty()) notify(about_edits);
    pending_events_.diagnostics.insert(pending_events_.diagnostics.end(), save.notes.begin(), save.notes.end());
    undo_.clear();
    jump_to(std::move(save.state), "Load");
    // The action that the save was made in can be undone, also once it has ended.
    if (state_.checkpoint && state_.checkpoint->begun) undo_.push_back(rolled_back(*content_, state_));
    take_in_events(events);
    // The checkpoint of an opening scene is the moment before the game began.
    if (!state_.begun) apply(input::Begin{});
    // An edit may have left nothing on the menu.
    if (situation(present()) == Situation::menu && menu(present(), context_).empty()) apply(input::Tick{0});
    return !about_edits.empty();
}

bool Session::erase(const std::string& slot) {
    if (recorder_) recorder_->add("erase " + slot);
    const auto work = [&] { storage_.erase(*content_, slot); };
    return run_storage_job(SaveKind::requested, false, notice::not_deleted, work, [this] { list_slots(); });
}

void Session::read_profile_and_slots() {
    Diagnostics file_errors;
    state_.store = storage_.load_profile(*content_, file_errors, pending_events_.diagnostics);
    if (!file_errors.empty()) notify(notice::profile_unreadable, {file_errors.front().message});
    pending_events_.diagnostics.insert(pending_events_.diagnostics.end(), file_errors.begin(), file_errors.end());
    list_slots();
}

void Session::write_profile() {
    if (!std::exchange(profile_due_, false)) return;
    Store changed = profile_only(*content_, state_);
    budget_.count_file(changed);
    auto work = [this, content = content_, profile = std::move(changed)] { storage_.save_profile(*content, profile); };
    run_storage_job(SaveKind::profile, options_.saves_in_background && !options_.practice, notice::not_saved,
                    std::move(work), [] {});
}

std::vector<SlotInfo> Session::slots() {
    writes_.wait();
    std::vector<SlotInfo> all;
    for (const std::string& slot : slot_names(*content_))
        all.push_back(inspect_slot(storage_.disk(), slot, content_->game_id()));
    return all;
}

void Session::list_slots() {
    if (replaying_) return;
    List descriptions;
    writes_.wait();
    for (const std::string& slot : numbered_slots(*content_)) {
        const SlotInfo info = inspect_slot(storage_.disk(), slot, content_->game_id());
        if (info.loadable()) descriptions.emplace_back(info.header.description);
    }
    const Value before = std::exchange(state_.slot_descriptions, std::move(descriptions));
    // A script's save notes them with its outcome.
    if (journal_ && answering_ == 0 && before != state_.slot_descriptions)
        journal_->add(slots_step(state_.slot_descriptions));
}

std::vector<EarlierSave> Session::earlier() {
    writes_.wait();
    return storage_.earlier(*content_);
}

std::optional<EarlierSave> Session::latest_save() {
    writes_.wait();
    return storage_.latest_save(*content_);
}

std::optional<std::string> Session::latest_slot() {
    const std::optional<EarlierSave> latest = latest_save();
    return latest ? std::optional(latest->slot) : std::nullopt;
}

std::string Session::thumbnail(const std::string& slot) {
    writes_.wait();
    return storage_.picture_of(slot);
}

void Session::poll() {
    writes_.run_callbacks();
    add_late_thumbnails();
}

void Session::flush() {
    while (writes_.pending()) {
        writes_.wait();
        writes_.run_callbacks();
    }
}

void Session::reload(std::shared_ptr<const Content> content) {
    flush();
    const bool was_playing = playing();
    std::optional<DecodedSave> save;
    if (was_playing) {
        const State copy = prepare_for_save(*content_, state_, context_, pending_events_.diagnostics);
        SaveHeader header = header_for(*content_, copy);
        header.game = content->game_id();
        const auto carry_over = [&] {
            const std::string name = "(the running game)";
            std::string text;
            with_file_errors(MemoryDisk(), name, "saved", [&] { text = encode_save(*content_, copy, header); });
            save = decode_save(*content, Source(name, std::move(text)));
        };
        if (!collect_errors(pending_events_.diagnostics, carry_over)) return;
    }
    note_errors();       // while their files can still be named
    displaced_.clear();  // they are made of the old content's objects; the history has them too
    past_.reset();
    content_ = std::move(content);
    state_ = new_state(*content_, options_.seed);
    read_profile_and_slots();
    // They name the old content's objects.
    pending_events_.said.clear();
    pending_events_.item_changes.clear();
    if (save) start_from_save(std::move(*save));
    restart_journal();
}

}  // namespace dogear

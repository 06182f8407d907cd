// The part of Session that exports the player's saves as one file, and imports such a file.
#include "session/notices.hpp"
#include "session/save_archive.hpp"
#include "session/session.hpp"
#include "state/differences.hpp"

namespace dogear {

std::string Session::export_saves() {
    flush();
    std::optional<Snapshot> running;
    if (playing() && !present().ended()) running = snapshot_of(state_);
    // After an ending, the game in progress is the moment before the last action.
    if (present().ended() && !undo_.empty() && may_rewind(*content_) && !unwritten_.empty())
        running = snapshot_of(undo_.back());
    return write_archive(*content_, storage_.export_saves(*content_, profile_only(*content_, state_),
                                                          running ? &*running : nullptr, !progress_->unsaved()));
}

bool Session::import_saves(const std::string& name, const std::string& bytes) {
    SaveArchive archive;
    try {
        if (recorder_) fail("a play is being recorded");
        archive = read_archive(*content_, name, bytes);
    } catch (const ForeignSaveError&) {
        notify(notice::import_foreign);
        return false;
    } catch (const ArchiveTooLarge&) {
        notify(notice::import_too_large);
        return false;
    } catch (const LocatedError& error) {
        notify(notice::import_damaged, {fmt::format("{}: {}", error.diagnostic.file, error.diagnostic.message)});
        return false;
    } catch (const Error& error) {
        notify(recorder_ ? notice::not_imported : notice::import_damaged, {std::string(error.what())});
        return false;
    }

    // With the game in progress safely on disk, its later autosaves give way to the import until the player acts again.
    flush();
    if (progress_->unsaved()) autosave();
    flush();
    std::size_t written = 0;
    State merged = state_;
    if (archive.profile) apply_profile_changes(*content_, Store(), archive.profile->store, merged.store);
    const bool profile_changed = !differences(*content_, state_, merged).empty();
    const auto work = [&] {
        if (archive.profile && (profile_changed || !archive.profile->carried.record().empty()))
            storage_.save_profile(*content_, profile_only(*content_, merged), archive.profile->carried);
        copy_persistent_data(*content_, merged, state_);
        written = storage_.import_saves(*content_, std::move(archive.saves));
    };
    const bool done = run_storage_job(SaveKind::requested, false, notice::not_imported, work, [] {});
    list_slots();
    if (profile_changed) restart_journal();
    if (done) notify(written > 0 || profile_changed ? notice::imported : notice::nothing_to_import);
    return done;
}

}  // namespace dogear

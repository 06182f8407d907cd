// The part of Storage that gathers the folder's saves for export, and takes in those from another folder.
#include <algorithm>

#include "session/save_archive.hpp"
#include "session/storage.hpp"

namespace dogear {
namespace {

// A save gets new numbers in each folder that it enters, and is otherwise unchanged.
bool same_but_for_numbers(SaveHeader one, const SaveHeader& other) {
    one.sequence = other.sequence;
    one.playthrough = other.playthrough;
    return one == other;
}

// The order in which saves are imported: the history, then the slots, and last the one that Continue would have loaded.
void sort_for_import(std::vector<ArchivedSave>& saves) {
    const auto continues = [](const ArchivedSave& save) { return may_continue_from(as_earlier({.slot = save.slot})); };
    std::ranges::stable_sort(saves, {}, [&](const ArchivedSave& save) {
        return std::tuple(continues(save), save.header.sequence, save.header.saved_at);
    });
}

}  // namespace

std::string Storage::picture_of(const std::string& slot) const {
    try {
        return disk().read(thumbnail_file(slot), 0, limit::mebibyte);
    } catch (const Error&) {
        return "";
    }
}

std::optional<ArchivedSave> Storage::archived(const Content& content, const std::string& slot) {
    std::optional<ArchivedSave> save;
    const auto read = [&](const Source& source) {
        decode_save(content, source);
        save = ArchivedSave::of(slot, source, picture_of(slot));
    };
    Diagnostics unreadable;
    collect_errors(unreadable, [&] { files_.read(slot_file(slot), read, unreadable); });
    return save;
}

SaveArchive Storage::export_saves(const Content& content, const Store& profile, const Snapshot* running, bool idle) {
    SaveArchive archive{.profile = profile_on_disk_};
    apply_profile_changes(content, profile_as_played_, profile, archive.profile->store);
    for (const EarlierSave& listed : newest_first(content)) {
        if (std::optional<ArchivedSave> save = archived(content, listed.slot))
            archive.saves.push_back(std::move(*save));
    }
    if (running == nullptr) return archive;

    // The game in progress takes the autosave's place, unless it would give way to a later save, as `autosave` does.
    SaveHeader header = running->header;
    header.sequence = index_.last_sequence() + 1;
    header.playthrough = running->chain->playthrough != 0 ? running->chain->playthrough : index_.last_playthrough() + 1;
    const std::string set_aside = earlier_slot(header.sequence, KeepReason::left);
    const bool gives_way = idle && index_.last_sequence() > last_seen_;
    for (ArchivedSave& save : archive.saves) {
        if (save.slot == "auto" && !gives_way) save.slot = set_aside;
    }
    archive.saves.push_back(ArchivedSave::of(gives_way ? set_aside : "auto",
                                             Source("(the running game)", encode_save(content, running->state, header)),
                                             running->thumbnail ? running->thumbnail() : ""));
    return archive;
}

std::vector<std::string> Storage::copies_of(const Content& content, const ArchivedSave& save) {
    std::vector<std::string> slots;
    for (const auto& [slot, here] : index_.saves()) {
        if (!here.loadable() || !same_but_for_numbers(here.header, save.header)) continue;
        const std::optional<ArchivedSave> whole = archived(content, slot);
        if (whole && whole->body == save.body) slots.push_back(slot);
    }
    return slots;
}

void Storage::write_imported(const Content& content, ArchivedSave save, std::optional<KeepReason> keep_old) {
    const std::string kept_as = keep_old ? earlier_slot(save.header.sequence, *keep_old) : "";
    const std::string old_picture = picture_of(save.slot);
    files_.write(
        slot_file(save.slot), [&](const Source& source) { decode_save(content, source); }, [&] { return save.text(); },
        {.may_replace = true, .keep_as = keep_old ? slot_file(kept_as) : ""});
    Diagnostics ignored;  // a save needs no picture
    collect_errors(ignored, [&] {
        if (keep_old) files_.write_without_backup(thumbnail_file(kept_as), old_picture);
        files_.write_without_backup(thumbnail_file(save.slot), save.picture);
    });
}

std::size_t Storage::import_saves(const Content& content, std::vector<ArchivedSave> saves) {
    // The history keeps only so many replaced saves. Those beyond half of that are marked as never to be thinned.
    constexpr std::size_t most_replaced = 10;
    const std::vector<std::string> slots = slot_names(content);
    const auto is_slot = [&](const std::string& name) { return std::ranges::count(slots, name) > 0; };
    sort_for_import(saves);
    std::map<std::int64_t, std::int64_t> playthroughs;  // from the other folder's numbers to this one's
    std::size_t written = 0;
    std::size_t replaced = 0;
    // One lock is held throughout, so that no other program's save lands among these.
    change(content, "auto", "imported", [&](std::int64_t /*sequence*/) {
        for (const ArchivedSave& save : saves) {
            for (const std::string& copy : copies_of(content, save))
                playthroughs.emplace(save.header.playthrough, index_.header(copy)->playthrough);
        }
        for (ArchivedSave& save : saves) {
            const std::vector<std::string> copies = copies_of(content, save);
            const bool in_place = is_slot(save.slot) ? std::ranges::count(copies, save.slot) > 0 : !copies.empty();
            if (in_place && &save != &saves.back()) continue;
            if (const auto latest = in_place ? latest_save(content) : std::nullopt;
                latest && std::ranges::count(copies, latest->slot) > 0)
                continue;
            save.header.sequence = index_.last_sequence() + 1;
            save.header.playthrough =
                playthroughs.emplace(save.header.playthrough, index_.last_playthrough() + 1).first->second;
            // Imported history is never thinned, or it would push out this folder's own.
            if (!is_slot(save.slot)) save.slot = earlier_slot(save.header.sequence, KeepReason::found);
            std::optional<KeepReason> keep_old;
            if (!in_place && index_.saves().contains(save.slot))
                keep_old = replaced++ < most_replaced ? KeepReason::replaced : KeepReason::found;
            write_imported(content, std::move(save), keep_old);
            for (const std::string& copy : copies) {
                if (is_slot(copy)) continue;
                disk().remove(thumbnail_file(copy));
                disk().remove(slot_file(copy));
            }
            index_.refresh(disk(), content.game_id());
            ++written;
        }
    });
    return written;
}

}  // namespace dogear

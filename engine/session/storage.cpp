#include "session/storage.hpp"

#include <algorithm>
#include <ctime>

namespace dogear {
namespace {

AtomicFileStore::Reader save_validator(const Content& content) {
    return [&content](const Source& source) { decode_save(content, source); };
}

// Why the autosave that is about to be replaced should be kept, if it should.
std::optional<KeepReason> reason_to_keep_autosave(const SaveHeader* old, const Snapshot& next) {
    if (old == nullptr) return KeepReason::replaced;  // whatever may be there
    const bool undone = next.header.actions < old->actions;
    if (old->sequence == 0 || old->sequence != next.chain->autosave || undone)
        return old->actions > 0 ? std::optional(KeepReason::replaced) : std::nullopt;
    const bool moved_on = next.header.actions > old->actions || (old->actions > 0 && next.header.room != old->room);
    return moved_on && may_rewind(*next.content) ? std::optional(KeepReason::room) : std::nullopt;
}

}  // namespace

void Storage::change(const Content& content, const std::string& slot, std::string_view what_failed,
                     const std::function<void(std::int64_t sequence)>& work) {
    with_file_errors(disk(), slot_file(slot), what_failed, [&] {
        const auto lock = files_.lock();
        index_.refresh(disk(), content.game_id());
        work(index_.last_sequence() + 1);
    });
}

void Storage::write(const Snapshot& snapshot, const std::string& slot, std::int64_t sequence,
                    std::optional<KeepReason> keep_old, WriteOptions options) {
    const Content& content = *snapshot.content;
    SaveChain& chain = *snapshot.chain;
    SaveHeader header = snapshot.header;
    header.sequence = sequence;
    header.playthrough = chain.playthrough != 0 ? chain.playthrough : index_.last_playthrough() + 1;
    const std::string kept_as = keep_old ? earlier_slot(sequence, *keep_old) : "";
    const auto contents = [&] { return encode_save(content, snapshot.state, header); };
    if (keep_old) options.keep_as = slot_file(kept_as);
    files_.write(slot_file(slot), save_validator(content), contents, options);
    *snapshot.sequence = sequence;
    chain.playthrough = header.playthrough;
    if (slot == "auto") chain.autosave = sequence;
    last_seen_ = sequence;
    tidy(slot, kept_as, snapshot.thumbnail ? snapshot.thumbnail() : "");
}

void Storage::tidy(const std::string& slot, const std::string& kept_as, const std::string& picture) {
    Diagnostics ignored;
    collect_errors(ignored, [&] {
        with_file_errors(disk(), slot_file(slot), "tidied", [&] {
            if (!kept_as.empty() && disk().stamp(thumbnail_file(slot)) && disk().stamp(slot_file(kept_as)))
                disk().rename(thumbnail_file(slot), thumbnail_file(kept_as));
            // The index is from before this write, so the history can hold one more than its rules say.
            std::vector<const EarlierSave*> history;
            for (const auto& entry : index_.saves()) history.push_back(&entry.second);
            for (const std::string& expired : expired_saves(std::move(history))) {
                disk().remove(thumbnail_file(expired));
                disk().remove(slot_file(expired));
            }
        });
    });
    collect_errors(ignored, [&] { files_.write_without_backup(thumbnail_file(slot), picture); });
}

void Storage::save(const Snapshot& snapshot, const std::string& slot, bool may_replace) {
    change(*snapshot.content, slot, "saved", [&](std::int64_t sequence) {
        const auto keep_old =
            slot == "auto" ? reason_to_keep_autosave(index_.header(slot), snapshot) : KeepReason::replaced;
        write(snapshot, slot, sequence, keep_old, {may_replace});
    });
}

void Storage::autosave(const Snapshot& snapshot, bool idle) {
    change(*snapshot.content, "auto", "saved", [&](std::int64_t sequence) {
        if (idle && index_.last_sequence() > last_seen_) return;
        write(snapshot, "auto", sequence, reason_to_keep_autosave(index_.header("auto"), snapshot),
              {.synced = !temporary_});
    });
}

void Storage::keep(const Snapshot& snapshot, KeepReason reason) {
    change(*snapshot.content, "earlier", "saved", [&](std::int64_t sequence) {
        write(snapshot, earlier_slot(sequence, reason), sequence, std::nullopt, {.synced = !temporary_});
    });
}

void Storage::add_thumbnail(const Snapshot& snapshot) {
    if (*snapshot.sequence == 0) return;
    const std::string picture = snapshot.thumbnail();
    Diagnostics ignored;
    collect_errors(ignored, [&] {
        change(*snapshot.content, "auto", "saved", [&](std::int64_t /*next*/) {
            for (const auto& [slot, save] : index_.saves()) {
                if (save.header.sequence == *snapshot.sequence)
                    files_.write_without_backup(thumbnail_file(slot), picture);
            }
        });
    });
}

std::optional<DecodedSave> Storage::load(const Content& content, const std::string& slot, bool& from_backup,
                                         std::string* file) {
    std::optional<DecodedSave> save;
    Diagnostics notes;
    const auto read = [&](const Source& source) {
        save = decode_save(content, source);
        if (file != nullptr) *file = source.text();
    };
    from_backup = files_.read(slot_file(slot), read, notes) == AtomicFileStore::Found::backup;
    if (save) save->notes.insert(save->notes.begin(), notes.begin(), notes.end());
    return save;
}

void Storage::erase(const Content& content, const std::string& slot) {
    change(content, slot, "deleted", [&](std::int64_t sequence) {
        const std::string kept_as = earlier_slot(sequence, KeepReason::deleted);
        files_.erase(slot_file(slot), save_validator(content), slot_file(kept_as));
        last_seen_ = sequence;
        tidy(slot, kept_as, "");
    });
}

const SaveIndex& Storage::fresh_index(const Content& content) {
    try {
        index_.refresh(disk(), content.game_id());
    } catch (const Error&) {
        index_ = {};
    }
    return index_;
}

void Storage::catch_up(const Content& content) { last_seen_ = fresh_index(content).last_sequence(); }

std::vector<EarlierSave> Storage::newest_first(const Content& content) {
    std::vector<EarlierSave> saves;
    for (const auto& [slot, save] : fresh_index(content).saves()) {
        const bool goes_back = save.reason == KeepReason::room || save.reason == KeepReason::ending;
        if (save.loadable() && (!goes_back || may_rewind(content))) saves.push_back(save);
    }
    // Saves with no sequence number have only their dates, of which one in the future cannot be right.
    std::ranges::stable_sort(saves, std::greater(), [now = std::time(nullptr)](const EarlierSave& save) {
        const SaveHeader& header = save.header;
        return std::tuple(header.sequence, header.saved_at <= now ? header.saved_at : 0, save.stamp.modified);
    });
    return saves;
}

std::optional<EarlierSave> Storage::latest_save(const Content& content) {
    for (const EarlierSave& save : newest_first(content)) {
        if (may_continue_from(save)) return save;
    }
    return std::nullopt;
}

std::vector<EarlierSave> Storage::earlier(const Content& content) {
    std::vector<EarlierSave> history = newest_first(content);
    std::erase_if(history, [slots = slot_names(content)](const EarlierSave& save) {
        return std::ranges::find(slots, save.slot) != slots.end();
    });
    sort_by_playthrough(history);
    return history;
}

Store Storage::load_profile(const Content& content, Diagnostics& file_errors, Diagnostics& unused) {
    profile_on_disk_ = {};
    const auto read_profile = [&](const Source& source) { profile_on_disk_ = decode_profile(content, source, unused); };
    const auto validate = [&](const Source& source) {
        Diagnostics already_reported;
        decode_profile(content, source, already_reported);
    };
    bool sound = false;
    collect_errors(file_errors, [&] {
        sound = files_.read(profile_file, read_profile, file_errors) != AtomicFileStore::Found::backup;
    });
    Diagnostics unrepaired;
    if (!sound) collect_errors(unrepaired, [&] { files_.repair(profile_file, validate); });
    for (Diagnostic& note : file_errors) note.severity = Severity::warning;
    return profile_as_played_ = profile_on_disk_.store;
}

void Storage::save_profile(const Content& content, const Store& store, const Value& carried) {
    Diagnostics already_reported;
    const auto read_profile = [&](const Source& source) {
        profile_on_disk_ = decode_profile(content, source, already_reported);
    };
    files_.write(profile_file, read_profile, [&] {
        apply_profile_changes(content, profile_as_played_, store, profile_on_disk_.store);
        Record passed_on = profile_on_disk_.carried.record();
        passed_on.insert(carried.record().begin(), carried.record().end());
        profile_on_disk_.carried = std::move(passed_on);
        return encode_profile(content, profile_on_disk_);
    });
    profile_as_played_ = store;
}

Store profile_only(const Content& content, const State& state) {
    State outside;
    copy_persistent_data(content, state, outside);
    return outside.store;
}

bool may_rewind(const Content& content) {
    return content.default_value(ObjectId::game, Key::undo).truth() ||
           content.default_value(ObjectId::game, Key::rewind).truth();
}

std::vector<std::string> numbered_slots(const Content& content) {
    std::vector<std::string> names;
    for (std::int64_t number = 1; number <= content.default_value(ObjectId::game, Key::save_slots).whole(); ++number)
        names.push_back(std::to_string(number));
    return names;
}

std::vector<std::string> slot_names(const Content& content) {
    std::vector<std::string> names = numbered_slots(content);
    names.insert(names.end(), {"quick", "auto"});
    return names;
}

std::map<std::string, std::string> stored_files(Disk& disk, const Content& content) {
    std::vector<std::string> names{profile_file};
    for (const std::string& slot : slot_names(content)) names.push_back(slot_file(slot));
    std::map<std::string, std::string> files;
    for (const std::string& name : names) {
        for (const std::string& file : {name, backup_of(name)}) {
            try {
                if (disk.stamp(file)) files[file] = disk.read(file, 0, limit::save_file);
            } catch (const Error&) {
                files[file] = "";  // unreadable, so damaged in the copy too
            }
        }
    }
    return files;
}

std::shared_ptr<Disk> private_copy(Disk& disk, const Content& content) {
    if (const auto* in_memory = dynamic_cast<const MemoryDisk*>(&disk)) return std::make_shared<MemoryDisk>(*in_memory);
    auto copy = std::make_shared<MemoryDisk>();
    for (const auto& [name, bytes] : stored_files(disk, content)) copy->create(name, bytes);
    try {
        for (const std::string& name : disk.list()) {
            if (!slot_of_file(name).empty() && !copy->stamp(name))
                copy->create(name, disk.read(name, 0, limit::save_file));
        }
    } catch (const Error&) {
        // The slots are enough to play with.
    }
    return copy;
}

}  // namespace dogear

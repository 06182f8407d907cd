#include "saves/atomic_file_store.hpp"

#include "base/limits.hpp"
#include "saves/header.hpp"

namespace dogear {
namespace {

// Fixed names, used under the folder's lock, so that crashes never pile up litter.
std::string temporary_name_of(const std::string& name) { return "." + name + ".new"; }
std::string copy_of(const std::string& name) { return "." + name + ".old"; }

}  // namespace

std::string backup_of(const std::string& name) { return name + ".bak"; }

void with_file_errors(const Disk& disk, const std::string& name, std::string_view what_failed,
                      const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        throw LocatedError(
            Diagnostic(disk.path(name), fmt::format("this file could not be {}: {}", what_failed, error.what())));
    }
}

std::shared_ptr<void> AtomicFileStore::lock() {
    std::shared_ptr<void> held = lock_.lock();
    if (!held) lock_ = held = disk_->lock();
    return held;
}

void AtomicFileStore::read_with(const std::string& name, const Reader& reader) {
    known_sound_.erase(name);
    const std::optional<Disk::Stamp> stamp = disk_->stamp(name);
    if (stamp && stamp->size > limit::save_file)
        throw LocatedError(Diagnostic(disk_->path(name), "this file is past the limit of 256 MiB"));
    reader(Source(disk_->path(name), disk_->read(name, 0, limit::save_file)));
    if (stamp) known_sound_[name] = *stamp;
}

AtomicFileStore::Found AtomicFileStore::read(const std::string& name, const Reader& reader, Diagnostics& notes) {
    Found found = Found::nothing;
    try {
        with_file_errors(*disk_, name, "read", [&] {
            // `erase` removes the backup first, so one that is alone has lost its file to something else.
            const bool missing = !disk_->stamp(name);
            if (missing && !disk_->stamp(backup_of(name))) return;
            read_with(missing ? backup_of(name) : name, reader);
            found = missing ? Found::backup : Found::file;
            if (missing)
                notes.emplace_back(disk_->path(name), "this file is missing, so its backup was loaded",
                                   Severity::warning);
        });
        return found;
    } catch (const ForeignSaveError&) {
        throw;
    } catch (const LocatedError& error) {
        Diagnostic damage = error.diagnostic;
        const std::string cause = damage.message;
        try {
            read_with(backup_of(name), reader);
        } catch (const std::runtime_error&) {
            damage.message = fmt::format("this file is damaged, and has no sound backup: {}", cause);
            throw LocatedError(damage);
        }
        damage.message = fmt::format("this file is damaged, so its backup was loaded: {}", cause);
        damage.severity = Severity::warning;
        notes.push_back(damage);
        return Found::backup;
    }
}

AtomicFileStore::Condition AtomicFileStore::condition(const std::string& name, const Reader& validate, bool asked) {
    const std::optional<Disk::Stamp> stamp = disk_->stamp(name);
    if (!stamp) return Condition::absent;
    if (const auto known = known_sound_.find(name); known != known_sound_.end() && known->second == *stamp)
        return Condition::sound;
    try {
        read_with(name, validate);
        return Condition::sound;
    } catch (const ForeignSaveError& foreign) {
        if (asked) return Condition::damaged;
        Diagnostic why = foreign.diagnostic;
        why.message += ", so it was not overwritten";
        throw ForeignSaveError(why);
    } catch (const LocatedError&) {
        return Condition::damaged;
    }
}

// The file keeps its own name throughout, so there is no moment without it.
void AtomicFileStore::copy(const std::string& name, const std::string& new_name) {
    const std::string copy = copy_of(name);
    disk_->remove(copy);
    if (!disk_->link(name, copy)) {
        disk_->create(copy, disk_->read(name, 0, UINT64_MAX));
        disk_->sync(copy);
    }
    disk_->rename(copy, new_name);
    disk_->remove(copy);  // renaming one link of a file over another does nothing
}

void AtomicFileStore::set_aside(const std::string& name) {
    std::string aside = name + ".damaged";
    for (int nth = 2; disk_->stamp(aside); ++nth) aside = fmt::format("{}.damaged{}", name, nth);
    copy(name, aside);
    disk_->sync_folder();
}

void AtomicFileStore::keep(const std::string& name, Condition found, const Reader& validate,
                           const WriteOptions& options) {
    const bool sound = found == Condition::sound;
    if (options.keep_as.empty() || (!sound && condition(backup_of(name), validate, true) != Condition::sound)) return;
    copy(sound ? name : backup_of(name), options.keep_as);
    // Or a power cut could undo this, yet leave the old file replaced.
    if (options.synced) disk_->sync_folder();
}

void AtomicFileStore::write(const std::string& name, const Reader& validate,
                            const std::function<std::string()>& contents, const WriteOptions& options) {
    with_file_errors(*disk_, name, "saved", [&] {
        const auto lock = this->lock();
        const Condition old = condition(name, validate, options.may_replace);
        const std::string bytes = contents();
        if (bytes.size() > limit::save_file) fail("it would be past the limit of 256 MiB");
        const std::string draft = temporary_name_of(name);
        disk_->remove(draft);
        try {
            disk_->create(draft, bytes);
            if (options.synced) disk_->sync(draft);
            keep(name, old, validate, options);
            if (old == Condition::sound) copy(name, backup_of(name));
            if (old == Condition::damaged) set_aside(name);
            disk_->rename(draft, name);
        } catch (const Error&) {
            disk_->remove(draft);  // on a full disk, the room matters
            throw;
        }
        if (options.synced) disk_->sync_folder();
        if (const auto stamp = disk_->stamp(name)) known_sound_[name] = *stamp;
    });
}

void AtomicFileStore::repair(const std::string& name, const Reader& validate) {
    with_file_errors(*disk_, name, "repaired", [&] {
        const auto lock = this->lock();
        const Condition found = condition(name, validate, false);
        if (found == Condition::sound) return;
        if (found == Condition::damaged) set_aside(name);
        if (condition(backup_of(name), validate, true) == Condition::sound) {
            copy(backup_of(name), name);
        } else {
            if (disk_->stamp(backup_of(name))) set_aside(backup_of(name));
            disk_->remove(backup_of(name));
            disk_->remove(name);
        }
        disk_->sync_folder();
    });
}

void AtomicFileStore::write_without_backup(const std::string& name, const std::string& bytes) {
    with_file_errors(*disk_, name, "saved", [&] {
        if (bytes.empty()) return disk_->remove(name);
        const auto lock = this->lock();
        disk_->remove(temporary_name_of(name));
        disk_->create(temporary_name_of(name), bytes);
        disk_->rename(temporary_name_of(name), name);
    });
}

void AtomicFileStore::erase(const std::string& name, const Reader& validate, const std::string& keep_as) {
    with_file_errors(*disk_, name, "deleted", [&] {
        const auto lock = this->lock();
        const Condition old = condition(name, validate, true);
        keep(name, old, validate, {.keep_as = keep_as});
        if (old == Condition::damaged) set_aside(name);
        disk_->remove(backup_of(name));
        disk_->remove(name);
        disk_->sync_folder();
    });
}

}  // namespace dogear

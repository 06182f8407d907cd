// Files that must never be lost: slots, the profile and settings. Each is replaced in one step, only after the new
// bytes are on disk, and keeps its last sound version as NAME.bak.
#pragma once

#include <functional>

#include "base/diagnostic.hpp"
#include "platform/disk.hpp"

namespace dogear {

// Turns the work's Error into a LocatedError that names the file: "this file could not be saved: ...".
void with_file_errors(const Disk& disk, const std::string& name, std::string_view what_failed,
                      const std::function<void()>& work);

std::string backup_of(const std::string& name);

struct WriteOptions {
    bool may_replace = false;  // a file from another game, or in a newer format
    std::string keep_as{};     // the version that could be read until now is first put on disk under this name
    bool synced = true;        // false only where nothing need outlast a power cut
};

class AtomicFileStore {
public:
    // Parses a file. It throws a LocatedError if the file is damaged, or ForeignSaveError if it is not ours.
    using Reader = std::function<void(const Source&)>;

    explicit AtomicFileStore(std::shared_ptr<Disk> disk) : disk_(std::move(disk)) {}
    Disk& disk() const { return *disk_; }

    enum class Found : std::uint8_t { nothing, file, backup };
    // Falls back to the backup, with a note, if the file is damaged or missing. Throws a LocatedError if both fail.
    Found read(const std::string& name, const Reader& reader, Diagnostics& notes);

    // `validate` parses the existing file, unless that is known to be sound. `contents` is called after that.
    // A damaged file is set aside as NAME.damaged. A foreign one is too if `may_replace`; otherwise it is left, and
    // ForeignSaveError is thrown. Any failure is a LocatedError, and leaves the old file or the new one.
    void write(const std::string& name, const Reader& validate, const std::function<std::string()>& contents,
               const WriteOptions& options = {});
    // Removes the file and its backup, keeping and setting aside as `write` does.
    void erase(const std::string& name, const Reader& validate, const std::string& keep_as);

    // Puts a sound backup in the place of a damaged or missing file, and sets the damaged one aside.
    void repair(const std::string& name, const Reader& validate);

    // With no backup, for what can be made again, such as a thumbnail. Empty bytes remove the file.
    void write_without_backup(const std::string& name, const std::string& bytes);

    // Keeps other programs from writing until the result is dropped. It may be taken again while it is held.
    std::shared_ptr<void> lock();

private:
    enum class Condition : std::uint8_t { absent, sound, damaged };
    Condition condition(const std::string& name, const Reader& validate, bool asked);
    void read_with(const std::string& name, const Reader& reader);
    void copy(const std::string& name, const std::string& new_name);
    void set_aside(const std::string& name);
    void keep(const std::string& name, Condition found, const Reader& validate, const WriteOptions& options);

    std::shared_ptr<Disk> disk_;
    std::weak_ptr<void> lock_;
    std::map<std::string, Disk::Stamp> known_sound_;
};

}  // namespace dogear

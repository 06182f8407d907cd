// Files that must never be lost: slots, the profile and settings. Each is replaced in one step, only after the new
// bytes are on disk, and keeps its last sound version as NAME.bak.
#pragma once

#include <functional>

#include "base/diagnostic.hpp"
#include "saves/disk.hpp"

namespace dogear {

// Turns the work's Problem into a Refusal that names the file: "this file could not be saved: ...".
void on_file(const Disk& disk, const std::string& name, std::string_view what_failed,
             const std::function<void()>& work);

class Vault {
public:
    // Takes in a file. It throws a Refusal if the file is damaged, or Foreign if it is not ours.
    using Reader = std::function<void(const Source&)>;

    explicit Vault(std::shared_ptr<Disk> disk) : disk_(std::move(disk)) {}
    Disk& disk() const { return *disk_; }

    enum class Found : std::uint8_t { nothing, file, backup };
    // Falls back to the backup, with a note, if the file is damaged. Throws a Refusal if neither will do.
    Found read(const std::string& name, const Reader& reader, Diagnostics& notes);

    // `examine` is given what is there now, unless that is known to be sound, and `contents` is called after it.
    // A damaged file is set aside as NAME.damaged. A foreign one is too if `asked`; otherwise it is left, and Foreign
    // is thrown. Any failure is a Refusal, and leaves the old file or the new one.
    void write(const std::string& name, const Reader& examine, const std::function<std::string()>& contents,
               bool asked = false);

    // Puts a damaged file aside, and the backup, if it is sound, in its place.
    void repair(const std::string& name, const Reader& examine);

    // With no backup, for what can be made again, such as a thumbnail. Empty bytes remove the file.
    void write_lightly(const std::string& name, const std::string& bytes);
    void erase(const std::string& name);

private:
    enum class Condition : std::uint8_t { absent, sound, damaged };
    Condition condition(const std::string& name, const Reader& examine, bool asked);
    void take_in(const std::string& name, const Reader& reader);
    void copy(const std::string& name, const std::string& new_name);
    void set_aside(const std::string& name);

    std::shared_ptr<Disk> disk_;
    std::map<std::string, Disk::Stamp> known_sound_;
};

}  // namespace dogear

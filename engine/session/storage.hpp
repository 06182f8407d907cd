// One game's folder of saves: its slots and its profile.
#pragma once

#include "saves/profile.hpp"
#include "saves/save_file.hpp"
#include "saves/slots.hpp"
#include "saves/vault.hpp"

namespace dogear {

// Used by one thread at a time.
class Storage {
public:
    explicit Storage(std::shared_ptr<Disk> disk) : vault_(std::move(disk)) {}
    Disk& disk() const { return vault_.disk(); }

    // These throw a Refusal.
    void save(const Content& content, const std::string& slot, const State& state, const SaveHeader& header,
              const std::string& thumbnail, bool asked);
    // Nothing if the slot is empty. A note says so if it was the backup.
    std::optional<DecodedSave> load(const Content& content, const std::string& slot, bool& from_backup);
    void erase(const std::string& slot);

    // A damaged profile is set aside and its backup used; failing that, this gives the defaults. It never throws.
    // `trouble` is for what is wrong with the file, and `unused` for its values that this game has no use for.
    Store load_profile(const Content& content, Diagnostics& trouble, Diagnostics& unused);
    // Writes what has changed since the last time over whatever is there, which another process may have written.
    void save_profile(const Content& content, const Store& store);

private:
    Vault vault_;
    Store profile_as_played_;
    Profile profile_on_disk_;
};

// The files that decide how a game plays (slots and the profile), by name. For practice, and private copies.
std::map<std::string, std::string> stored_files(Disk& disk, const Content& content);
std::shared_ptr<Disk> private_copy(Disk& disk, const Content& content);

// "1" and up.
std::vector<std::string> numbered_slots(const Content& content);
// Those, then "quick" and "auto".
std::vector<std::string> slot_names(const Content& content);

}  // namespace dogear

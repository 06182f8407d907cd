// One game's folder of saves: its slots, the earlier moments behind them, and its profile.
//
// No save is ever simply overwritten or deleted: it moves into the history first (see saves/save_history.hpp). Each
// write holds the folder's lock from choosing its number to its last rename, so several programs can share a folder.
#pragma once

#include "saves/atomic_file_store.hpp"
#include "saves/profile.hpp"
#include "saves/save_file.hpp"
#include "saves/save_index.hpp"

namespace dogear {

constexpr const char* profile_file = "profile.json";

struct ArchivedSave;  // save_archive.hpp
struct SaveArchive;

// Ties together the saves of one unbroken stretch of play. Storage fills it in as they are written.
struct SaveChain {
    std::int64_t playthrough = 0;  // a new game has none until its first save
    std::int64_t autosave = 0;     // the sequence number of the autosave that this play has gone on from, or 0
};

// A moment of play, ready to be written on any thread.
struct Snapshot {
    std::shared_ptr<const Content> content;
    State state;
    SaveHeader header;
    std::shared_ptr<SaveChain> chain;
    std::function<std::string()> thumbnail;                                     // may be empty
    std::shared_ptr<std::int64_t> sequence = std::make_shared<std::int64_t>();  // its save's, once that is written
};

// Used by one thread at a time. Whatever does not say otherwise throws a LocatedError.
class Storage {
public:
    // In a `temporary` folder, the saves that nobody asked for are not synced.
    explicit Storage(std::shared_ptr<Disk> disk, bool temporary = false)
        : files_(std::move(disk)), temporary_(temporary) {}
    Disk& disk() const { return files_.disk(); }

    // `may_replace`: the player has agreed to replace a save from another game, or in a newer format.
    void save(const Snapshot& snapshot, const std::string& slot, bool may_replace);
    // `idle`: the player has done nothing since this game was last saved or loaded. It then gives way to any save that
    // another program has written since, so that closing a forgotten window does not change what Continue loads.
    void autosave(const Snapshot& snapshot, bool idle);
    // Straight into the history.
    void keep(const Snapshot& snapshot, KeepReason reason);
    // For a snapshot that was written with no picture. A failure loses nothing, so it is ignored.
    void add_thumbnail(const Snapshot& snapshot);
    // Nothing if the slot is empty. A note says so if it was the backup. `file` receives the text that was read.
    std::optional<DecodedSave> load(const Content& content, const std::string& slot, bool& from_backup,
                                    std::string* file = nullptr);
    void erase(const Content& content, const std::string& slot);

    // These never throw: a folder that cannot be listed has nothing in them.
    // The earlier moments that a player is offered, in the order for showing.
    std::vector<EarlierSave> earlier(const Content& content);
    // What can be loaded, in the order of writing, the last first.
    std::vector<EarlierSave> newest_first(const Content& content);
    // What Continue loads.
    std::optional<EarlierSave> latest_save(const Content& content);
    // A PNG, or "".
    std::string picture_of(const std::string& slot) const;
    // Takes what is in the folder now as already seen, for `autosave`.
    void catch_up(const Content& content);

    // A damaged profile is set aside and its backup used; failing that, this gives the defaults. It never throws.
    // `file_errors` is for what is wrong with the file, and `unused` for its values that this game has no use for.
    Store load_profile(const Content& content, Diagnostics& file_errors, Diagnostics& unused);
    // Merges what has changed since the last time into whatever is there, which another process may have written.
    // `carried` has more values to pass on, from an imported profile.
    void save_profile(const Content& content, const Store& store, const Value& carried = Record{});

    // storage_transfer.cpp
    // Every save that can be read, the profile as played, and any game in progress. `idle` is as for `autosave`.
    SaveArchive export_saves(const Content& content, const Store& profile, const Snapshot* running, bool idle);
    // Puts each save in its slot, or else in the history, unless it is there already. Afterwards Continue loads the
    // latest of them. Returns how many were written.
    std::size_t import_saves(const Content& content, std::vector<ArchivedSave> saves);

private:
    // Locks the folder, reads its index, and runs the work with the next sequence number.
    void change(const Content& content, const std::string& slot, std::string_view what_failed,
                const std::function<void(std::int64_t sequence)>& work);
    void write(const Snapshot& snapshot, const std::string& slot, std::int64_t sequence,
               std::optional<KeepReason> keep_old, WriteOptions options);
    // Pictures and thinning. A failure here loses nothing, so it is ignored.
    void tidy(const std::string& slot, const std::string& kept_as, const std::string& picture);
    const SaveIndex& fresh_index(const Content& content);
    std::optional<ArchivedSave> archived(const Content& content, const std::string& slot);
    // The slots that hold this same save.
    std::vector<std::string> copies_of(const Content& content, const ArchivedSave& save);
    void write_imported(const Content& content, ArchivedSave save, std::optional<KeepReason> keep_old);

    AtomicFileStore files_;
    bool temporary_;
    SaveIndex index_;
    std::int64_t last_seen_ = 0;  // the folder's last sequence number, when this program last saved or loaded
    Store profile_as_played_;
    Profile profile_on_disk_;
};

// Continue loads a slot, or the moment before an ending, but nothing else from the history.
inline bool may_continue_from(const EarlierSave& save) {
    return save.reason == KeepReason::found || save.reason == KeepReason::ending;
}

// A store that holds only the state's profile.
Store profile_only(const Content& content, const State& state);

// Whether the author lets players go back within a playthrough, to a room change or from an ending.
bool may_rewind(const Content& content);

// The files that decide how a game plays (slots and the profile), by name. For practice, and private copies.
std::map<std::string, std::string> stored_files(Disk& disk, const Content& content);
// Of those and the history.
std::shared_ptr<Disk> private_copy(Disk& disk, const Content& content);

// "1" and up.
std::vector<std::string> numbered_slots(const Content& content);
// Those, then "quick" and "auto".
std::vector<std::string> slot_names(const Content& content);

}  // namespace dogear

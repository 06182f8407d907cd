// The first keys of a save file. They are enough to describe it on the Load screen, and to tell which game it is from.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/value.hpp"

namespace dogear {

// Raise it for any change that an older engine would misread, and keep the older formats loading.
constexpr std::int64_t save_format = 1;
// A count in a header is cut down to this as it is read, so that counting on from it stays exact in JSON.
constexpr std::int64_t most_count = std::int64_t{1} << 50;

struct SaveHeader {
    std::int64_t format = 0;
    std::string game;
    std::string description;
    std::string version;
    std::string files;          // a hash of the data files and scripts, to tell whether they have been edited
    std::string room;           // its name
    std::int64_t saved_at = 0;  // seconds since 1970
    std::int64_t play_seconds = 0;
    std::int64_t save_count = 0;
    std::vector<std::string> mods;
    std::vector<std::string> renamed;  // the old paths that the game had already renamed, so none is renamed twice

    // Where the save stands among the others in its folder. A save may lack these four keys.
    std::int64_t sequence = 0;     // the order of writing, from 1; clocks cannot be trusted with it
    std::int64_t playthrough = 1;  // each New game has its own number
    std::int64_t actions = 0;      // that the player has taken since New game
    std::int64_t new_actions = 0;  // those of them that no slot or displaced game held when this was written

    bool operator==(const SaveHeader&) const = default;

    static void optional_fields(auto& self, auto&& field) {
        field("sequence", self.sequence);
        field("playthrough", self.playthrough);
        field("actions", self.actions);
        field("new_actions", self.new_actions);
    }
    static void fields(auto& self, auto&& field) {
        field("format", self.format);
        field("game", self.game);
        optional_fields(self, field);
        field("description", self.description);
        field("version", self.version);
        field("files", self.files);
        field("room", self.room);
        field("saved_at", self.saved_at);
        field("play_seconds", self.play_seconds);
        field("save_count", self.save_count);
        field("mods", self.mods);
        field("renamed", self.renamed);
    }
};

bool is_header_key(std::string_view key);
void append_header(std::string& out, const SaveHeader& header);

// Reads no further than it needs to. Throws a LocatedError if the file is damaged that far.
SaveHeader read_header(const Source& source);

// A sound file that is not ours to load or overwrite: from another game, or in a newer format.
class ForeignSaveError : public LocatedError {
public:
    using LocatedError::LocatedError;
};
// Why such a file is foreign, or "".
std::string why_foreign(const SaveHeader& header, std::string_view game);
// read_header, which also throws ForeignSaveError.
SaveHeader read_own_header(const Source& source, std::string_view game);

}  // namespace dogear

// The file that carries a player's saves to another machine: a zip of files from the saves folder, or a single save.
// All of this happens in memory, since a browser has nothing else.
#pragma once

#include <map>

#include "saves/profile.hpp"
#include "saves/save_history.hpp"

namespace dogear {

struct ArchivedSave {
    std::string slot;  // where it was; "" if its file's name does not say
    SaveHeader header;
    std::string body;     // the text of all the keys after the header, untouched
    std::string picture;  // a PNG, or ""

    // Throws a LocatedError.
    static ArchivedSave of(std::string slot, const Source& source, std::string picture = "");
    std::string text() const;
};

struct SaveArchive {
    std::vector<ArchivedSave> saves;
    std::optional<Profile> profile;
};

// The file is past the limits of an archive.
class ArchiveTooLarge : public Error {
public:
    ArchiveTooLarge() : Error("it is past the limit of 256 MiB or 20,000 files") {}
};

// Throws an Error.
std::string write_archive(const Content& content, const SaveArchive& archive);
// Reads and checks every save. `name` is the file's own. Throws ForeignSaveError, ArchiveTooLarge, or for a damaged
// file another Error or LocatedError.
SaveArchive read_archive(const Content& content, const std::string& name, const std::string& bytes);

}  // namespace dogear

// Renames something in all of a game's files, for the editor and the language server.
//
// It rewrites every reference, loads the result, and checks that each name still means what it did. Where the new name
// has become ambiguous or hidden, it writes the full path. If that is not enough, it refuses.
#pragma once

#include "refactor/file_change.hpp"
#include "refactor/game_index.hpp"

namespace dogear {

struct FileMove {
    LayerFile from;
    std::string to;
};

struct Renaming {
    FileChanges rewritten;  // under the names that the files have now
    std::vector<FileMove> moved;
    std::vector<std::string> notes;  // what the author should know or look at
};

// Throws an Error, which says why, unless this is an object, a function or a property of the author's own.
void require_renamable(const GameIndex& index, const Symbol& symbol);

// Mends data files, scripts, plays, transcripts and catalogues, moves the object's files and voice clips, and adds the
// `renamed` entry that keeps players' saves working. Throws an Error if the name cannot be used.
Renaming rename_symbol(const GameIndex& index, const Symbol& symbol, const std::string& name);

// The same for an object of a game that is being played. A file that moves is removed and made again.
FileChanges rename_object(const Content& content, ObjectId object, const std::string& id,
                          std::vector<std::string>* notes = nullptr);

}  // namespace dogear

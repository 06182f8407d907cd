// Works out the files that make, copy or remove a room, character, item, dialog or screen, without writing anything.
// Each function throws an Error if it cannot be done.
#pragma once

#include "editor/files/edits.hpp"
#include "refactor/file_change.hpp"

namespace dogear::editor {

// Returns `stem` if no object of this kind has that id, and otherwise the first of "stem_2", "stem_3" and so on.
std::string unused_file_id(const Content& content, Kind kind, const std::string& stem);

FileChanges create_object(const Content& content, std::size_t layer, Kind kind, const std::string& id);
// Where the object's own script names it, the copy's names the copy. A copied room has nobody starting in it. Each file
// is copied within its own layer, unless `layer` is given.
FileChanges duplicate_object(const Content& content, ObjectId object, const std::string& id,
                             std::optional<std::size_t> layer = {});

// Takes a character out of the room in which it starts.
FileChanges remove_starting_place(const Content& content, ObjectId character);

struct Deletion {
    FileChanges changes;  // they also take a character out of the room in which it starts
    Diagnostics uses;     // each place that still needs the object, and so would stop the game from loading
};
Deletion delete_object(const Content& content, ObjectId object);

// The object that a line of a data file belongs to: a room's child if there is one, or else the file's own. It is none
// for any other file.
ObjectId object_at(const Content& content, const Diagnostic& place);

}  // namespace dogear::editor

// Renames something in all of a game's files, for the editor and the language server.
#pragma once

#include "content/content.hpp"
#include "refactor/file_change.hpp"

namespace dogear {

// Returns the changes that give an object another id. They move its files, mend every reference to it, plays included,
// and add the `renamed` entry that keeps players' saves working. Throws an Error if the id cannot be used.
FileChanges rename_object(const Content& content, ObjectId object, const std::string& id);

}  // namespace dogear

// Generates JSON Schemas for the data files from the tables of properties and attributes, and the VS Code settings that
// use them.
#pragma once

#include "content/files/game_files.hpp"

namespace dogear {

// Returns the schemas by file name, such as "room.schema.json".
FilesInMemory json_schemas();

// Returns the files of a game's .vscode folder: the schemas, the settings that apply them, and the tasks.
FilesInMemory editor_settings();

}  // namespace dogear

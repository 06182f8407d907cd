// JSON Schemas, made from the property table, and the editor settings that use them.
#pragma once

#include "content/game_files.hpp"

namespace dogear {

// By name, such as "room.schema.json".
FilesInMemory json_schemas();

// What a game's .vscode folder holds: those schemas, the settings that apply them, and the tasks.
FilesInMemory editor_settings();

}  // namespace dogear

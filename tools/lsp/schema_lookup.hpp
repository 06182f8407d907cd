// Asks the JSON Schemas of the data files what may be written at the cursor.
#pragma once

#include <map>

#include "lsp/json_cursor.hpp"

namespace dogear::lsp {

// These take a file's path in its game, such as "game/rooms/hall.json".

// The keys that the record around the cursor may have, each with its help.
std::map<std::string, std::string> keys_allowed(std::string_view file, const JsonCursor& cursor);
std::string help_for_key(std::string_view file, const JsonCursor& cursor, const std::string& key);
// The values that may be at the cursor, as JSON, if there are only a few.
std::vector<std::string> values_allowed(std::string_view file, const JsonCursor& cursor);

}  // namespace dogear::lsp

// Finds where the cursor is in a JSON file, from the text before it. That text need not be complete.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace dogear::lsp {

struct JsonCursor {
    // A record or a list that the cursor is in.
    struct Level {
        bool is_list = false;
        std::string key;                // in a record, the one whose value is being read
        std::vector<std::string> keys;  // those so far
        std::string type;               // the value of its key "type", if that has come
    };

    // The key whose value the cursor is in, looking out through lists. It may be "".
    std::string value_key() const;
    // If the cursor is in a text of a screen that may hold code, that code so far, as a script would have it.
    std::optional<std::string> code(std::string_view file) const;

    std::vector<Level> levels;  // outermost first
    bool in_comment = false;
    bool in_text = false;
    bool at_key = false;
    std::string typed;      // the text or the word so far, without escapes
    std::size_t start = 0;  // where that begins
};

JsonCursor read_json_cursor(std::string_view before_cursor);
bool is_screen_file(std::string_view file);

}  // namespace dogear::lsp

// Reads and atomically replaces one of an author's files, which a text editor may be saving at the same time.
#pragma once

#include "refactor/file_change.hpp"

namespace dogear::editor {

// Both functions throw an Error if the file cannot be read or written.
FileContents read_from_disk(const Layer& layer, const std::string& file);
// Syncs the new bytes to a temporary file and renames it into place, provided that the file still holds `expected`.
void replace_file(const Layer& layer, const std::string& file, const FileContents& expected, const FileContents& bytes);

// Applies the difference between `from` and `to` to `current`, as `patch` would. Returns nullopt unless the text around
// the change occurs exactly once in `current`.
std::optional<std::string> reapply_change(std::string_view from, std::string_view to, std::string_view current);

}  // namespace dogear::editor

// Reads and replaces one of an author's files, which a text editor may be saving too.
#pragma once

#include <optional>

#include "content/game_files.hpp"

namespace dogear::editor {

// Nothing stands for a file that does not exist.
using Bytes = std::optional<std::string>;

// These throw a Problem.
Bytes read_now(const Layer& layer, const std::string& file);
// In one step, once the new bytes are on disk, and only if the file still holds `expected`.
void replace_file(const Layer& layer, const std::string& file, const Bytes& expected, const Bytes& bytes);

// Makes in `current` the change that led from `from` to `to`. Nothing if its surroundings cannot be found, just once.
std::optional<std::string> carry_change(std::string_view from, std::string_view to, std::string_view current);

}  // namespace dogear::editor

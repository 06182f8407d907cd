// Formats the output of `dogear saves list`, `show` and `diff`. Nothing here writes to a save or its folder.
#pragma once

#include "saves/save_file.hpp"

namespace dogear {

// Lists each slot, and each earlier save that the Load screen offers, one to a line.
std::string list_saves(const Content& content, const std::string& folder);

// Reads exactly this file, without falling back to a backup. Throws a LocatedError.
Source save_source(const std::string& file);
// Describes a save's header, and then every property that differs from a new game's.
std::string describe_save(const Content& content, const DecodedSave& save);
std::string compare_saves(const Content& content, const DecodedSave& first, const DecodedSave& second);

}  // namespace dogear

// What `dogear saves` prints. Nothing here writes to a save or its folder.
#pragma once

#include "saves/save_file.hpp"

namespace dogear {

// A line for each slot, and for each earlier moment that the Load screen offers.
std::string list_saves(const Content& content, const std::string& folder);

// The file as it is, with no falling back to a backup. Throws a Refusal.
Source save_source(const std::string& file);
// A save's header, then every property that differs from a new game's.
std::string describe_save(const Content& content, const DecodedSave& save);
std::string compare_saves(const Content& content, const DecodedSave& first, const DecodedSave& second);

}  // namespace dogear

// What `dogear saves` prints. Nothing here writes to a save or its folder.
#pragma once

#include "saves/save_file.hpp"

namespace dogear {

// A line for each slot.
std::string list_saves(const Content& content, const std::string& folder);

// The file as it is, with no falling back to a backup. Throws a Refusal.
Source save_source(const std::string& file);
// A save's header, then every property that differs from a new game's.
std::string describe_save(const Content& content, const DecodedSave& save);
std::string compare_saves(const Content& content, const DecodedSave& first, const DecodedSave& second);

struct Verification {
    std::string report;  // a line for each file, and under it what would be lost
    bool all_sound = true;
};
// Loads every save and profile in a folder and below it. Throws a Refusal if there is none.
Verification verify_saves(const Content& content, const std::string& folder);

}  // namespace dogear

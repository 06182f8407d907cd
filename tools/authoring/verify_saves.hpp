// `dogear saves verify`. Nothing here writes to a save or its folder.
#pragma once

#include "content/content.hpp"

namespace dogear {

struct Verification {
    std::string report;  // a line for each file, and under it what would be lost
    bool all_sound = true;
};
// Loads every save and profile in a folder and below it. Throws a Refusal if there is none.
Verification verify_saves(const Content& content, const std::string& folder);

}  // namespace dogear

// `dogear saves verify`. Nothing here writes to a save or its folder.
#pragma once

#include "content/content.hpp"

namespace dogear {

struct Verification {
    std::string report;  // a line for each file, and under it what a load reports
    bool all_sound = true;
};
// Loads every save and profile in a folder and below it, and asks the solver whether each save can still be won.
// The solver has `solver_seconds` for all of them together. Throws a Refusal if there is no save.
Verification verify_saves(const std::shared_ptr<const Content>& content, const std::string& folder,
                          double solver_seconds);

}  // namespace dogear

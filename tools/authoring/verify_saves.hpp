// Checks that old saves still work with the current game, for `dogear saves verify`. It never writes to them.
#pragma once

#include "content/content.hpp"

namespace dogear {

struct SaveVerification {
    std::string report;  // a line for each file, followed by any messages from loading it
    bool all_ok = true;
};
// Loads every save and profile in a folder and below it, and asks the solver whether each save can still be won.
// The solver has `solver_seconds` for all of them together. Throws a LocatedError if there is no save.
SaveVerification verify_saves(const std::shared_ptr<const Content>& content, const std::string& folder,
                              double solver_seconds);

}  // namespace dogear

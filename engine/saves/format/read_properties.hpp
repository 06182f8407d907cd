// Reads the properties in a save. They are most of a large one, so no JSON tree is built for them.
#pragma once

#include "saves/matching/save_matcher.hpp"

namespace dogear {

struct SaveKey {
    Value value;  // none for a key that holds properties
    std::size_t offset = 0;
};
using SaveKeys = std::map<std::string, SaveKey, std::less<>>;

// Streams a save's properties straight into the store, and gives its top-level keys, of which the others are read
// whole. Throws a LocatedError if the file is damaged.
SaveKeys restore_properties(SaveMatcher& matcher, const Source& source, Store& store);

}  // namespace dogear

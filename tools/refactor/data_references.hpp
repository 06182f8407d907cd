// Finds the names in data files that loading does not resolve.
#pragma once

#include "analysis/references.hpp"

namespace dogear {

// These are the steps and speakers in `hint_lines`, and each key by which a layer gives or patches a room's child or a
// screen's control, with the controls that `before` and `after` name.
std::vector<Reference> references_in_data(const Content& content);

// The object whose data file or script has this path, as a Source gives it. For any other file, it is the game.
ObjectId owner_of_file(const Content& content, std::string_view path);

}  // namespace dogear

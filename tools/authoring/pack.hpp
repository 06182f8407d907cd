#pragma once

#include "content/content.hpp"

namespace dogear {

// Writes what the game needs as one zip, and gives the number of files. The same files give the same bytes.
// Throws a Refusal, and then leaves any earlier zip as it was.
std::size_t pack_game(const Content& content, const std::string& zip_path);

}  // namespace dogear

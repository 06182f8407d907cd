#pragma once

#include "content/command.hpp"

namespace dogear {

// docs/reference.md: every property and command, from their tables.
std::string reference_page(Commands commands);

}  // namespace dogear

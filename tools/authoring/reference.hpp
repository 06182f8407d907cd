// Generates docs/reference.md from the property and command tables, for `dogear reference`.
#pragma once

#include "content/command.hpp"

namespace dogear {

std::string reference_page(Commands commands);

}  // namespace dogear

// Generates docs/reference.md from the tables of properties, attributes and commands, for `dogear reference`.
#pragma once

#include "content/command.hpp"

namespace dogear {

// `of_interface` is the same commands, followed by those that only the interface has.
std::string reference_page(Commands commands, Commands of_interface = {});
// One command's section of that page.
std::string command_entry(const Command& command);

}  // namespace dogear

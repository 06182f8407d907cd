// Starts other programs on a desktop, with no shell in between, and does not wait for them.
#pragma once

#include <string>
#include <vector>

namespace dogear {

// The first word is a path, or a name to look for on the PATH. Returns false if no such program can be started.
bool start_program(const std::vector<std::string>& words);
// The same for a program that needs a terminal, which gets a new window.
bool start_program_in_terminal(std::vector<std::string> words);
// Opens a text file in the program that the system prefers for it. Returns false if there is none.
bool open_text_file(const std::string& path);

}  // namespace dogear

// Whole files, for inputs and reports. Saves are written with more care, by saves/vault.hpp.
#pragma once

#include "base/diagnostic.hpp"

namespace dogear {

// Throws a Problem, with the system's reason, or naming the limit.
std::string read_file(const std::string& path, std::size_t most_bytes);

// These throw a Refusal that names the file.
Source read_source(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

// To standard output. Throws a Problem if that fails, as on a full disk.
void print_output(std::string_view text);
// To standard error.
void print_diagnostics(const Diagnostics& diagnostics);

}  // namespace dogear

// Reads and writes whole files and the standard streams. Saves are written more carefully, by
// saves/atomic_file_store.hpp.
#pragma once

#include "base/diagnostic.hpp"

namespace dogear {

// Throws an Error that gives the system's reason, or names the limit.
std::string read_file(const std::string& path, std::size_t most_bytes);
// The file must have this many bytes.
std::string read_file_start(const std::string& path, std::size_t size);

// These throw a LocatedError that names the file.
Source read_source(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

// Writes to standard output. Throws an Error if that fails, as on a full disk.
void print_output(std::string_view text);
// Writes to standard error.
void print_diagnostics(const Diagnostics& diagnostics);

}  // namespace dogear

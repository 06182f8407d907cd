#include "base/files.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "base/limits.hpp"

namespace dogear {

std::string read_file(const std::string& path, std::size_t most_bytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) fail("this file cannot be read: {}", error.message());
    if (size > most_bytes) fail("this file is past the limit of {} MiB", most_bytes / limit::mebibyte);
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        fail("this file cannot be read: {}", std::generic_category().message(errno));
    }
    return bytes;
}

Source read_source(const std::string& path) {
    return {path, at(path, [&] { return read_file(path, limit::data_file); })};
}

void write_file(const std::string& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file)
        throw LocatedError(Diagnostic(path, "this file cannot be written: " + std::generic_category().message(errno)));
}

void print_output(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        fail("standard output cannot be written: {}", std::generic_category().message(errno));
}

void print_diagnostics(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text.append(diagnostic.text()) += '\n';
    std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace dogear

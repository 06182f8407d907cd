#include "base/files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "base/limits.hpp"
#include "base/owned.hpp"

namespace dogear {
namespace {

void close_stream(std::FILE* file) { std::fclose(file); }

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) fail("this file cannot be read: {}", error.message());
    if (size > most_bytes) fail("this file is past the limit of {} MiB", most_bytes / limit::mebibyte);
    return read_file_start(path, static_cast<std::size_t>(size));
}

std::string read_file_start(const std::string& path, std::size_t size) {
    std::string bytes(size, '\0');
    const Owned<std::FILE, close_stream> file(std::fopen(path.c_str(), "rb"));
    if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
        const bool shrank = file && std::feof(file.get()) != 0;
        fail("this file cannot be read: {}", shrank ? "it is being rewritten" : std::generic_category().message(errno));
    }
    return bytes;
}

Source read_source(const std::string& path) {
    return {path, at(path, [&] { return read_file(path, limit::data_file); })};
}

void write_file(const std::string& path, std::string_view bytes) {
    Owned<std::FILE, close_stream> file(std::fopen(path.c_str(), "wb"));
    const bool written =
        file && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    if (!written || std::fclose(file.release()) != 0)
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

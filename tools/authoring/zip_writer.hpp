// Writes a zip that is the same, byte for byte, whenever its contents are.
#pragma once

#include <string>
#include <vector>

namespace dogear {

struct ZipEntry {
    std::string name;
    std::string bytes{};
    std::string file{};  // a file on disk to take instead of `bytes`
    bool compress = true;
    bool executable = false;
};

// These throw a LocatedError.
// Refuses a path that holds anything but a zip.
void require_zip_or_nothing(const std::string& path);
// An existing zip is replaced only when the new one is whole.
void write_zip(const std::string& path, const std::vector<ZipEntry>& entries);

}  // namespace dogear

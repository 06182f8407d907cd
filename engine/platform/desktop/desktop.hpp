// What the POSIX and Windows implementations share, and what each must supply for that.
#pragma once

#include <filesystem>
#include <functional>

#include "platform/disk.hpp"

namespace dogear {

// The parts of a real folder that the standard library can do.
class FolderDisk : public Disk {
public:
    explicit FolderDisk(const std::string& folder) : folder_(folder) {}
    std::string path(const std::string& name) const override { return (folder_ / name).string(); }
    std::vector<std::string> list() override;

protected:
    // Repeats the attempt until it gives true. Throws an Error if that takes too long.
    static void wait_for_lock(const std::function<bool()>& attempt);

    std::filesystem::path folder_;
};

// Throws an Error if the user has none.
std::filesystem::path downloads_folder();

}  // namespace dogear

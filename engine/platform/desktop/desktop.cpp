#include "platform/desktop/desktop.hpp"

#include <chrono>
#include <thread>

#include "base/diagnostic.hpp"
#include "platform/system.hpp"

namespace dogear {

std::vector<std::string> FolderDisk::list() {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error))
        names.push_back(entry->path().filename().string());
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
        throw Error(error.message());
    return names;
}

void FolderDisk::wait_for_lock(const std::function<bool()>& attempt) {
    // A process that is stopped while it holds the lock must not hang this one.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!attempt()) {
        if (std::chrono::steady_clock::now() > deadline) fail("another program is writing to this folder");
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

std::string give_file_to_user(const std::string& name, std::string_view bytes) {
    const auto disk = folder_disk(downloads_folder().string());
    const std::filesystem::path wanted = std::filesystem::path(name).filename();
    std::string unused = wanted.string();
    for (int nth = 2; disk->stamp(unused); ++nth)
        unused = fmt::format("{}-{}{}", wanted.stem().string(), nth, wanted.extension().string());
    try {
        disk->create(unused, bytes);
    } catch (const Error& error) {
        std::error_code ignored;
        std::filesystem::remove(disk->path(unused), ignored);
        fail("{}: {}", disk->path(unused), error.what());
    }
    return disk->path(unused);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace dogear

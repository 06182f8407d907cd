#include "editor/files/atomic_replace.hpp"

#include <algorithm>
#include <filesystem>
#include <random>

#include "base/files.hpp"
#include "platform/disk.hpp"

namespace dogear::editor {

namespace fs = std::filesystem;

FileContents read_from_disk(const Layer& layer, const std::string& file) {
    if (!folder_disk(layer.folder)->stamp(file)) return std::nullopt;
    return read_file(layer.folder + "/" + file, file.starts_with("assets/") ? limit::asset_file : limit::data_file);
}

void replace_file(const Layer& layer, const std::string& file, const FileContents& expected,
                  const FileContents& bytes) {
    std::error_code failure;
    const fs::path path = fs::weakly_canonical(fs::path(layer.folder) / file, failure);  // keeps symlinks
    if (failure) fail("{}{} cannot be written: {}", layer.prefix, file, failure.message());
    const auto disk = folder_disk(path.parent_path().string());
    // The leading dot hides the temporary file from the game, should a crash leave it behind.
    const std::string temporary = fmt::format(".{}.{:08x}", path.filename().string(), std::random_device()());
    try {
        const fs::perms permissions = fs::status(path, failure).permissions();
        if (expected && (permissions & fs::perms::owner_write) == fs::perms::none) fail("it is read-only");
        const auto lock = disk->lock();
        if (bytes) {
            disk->create(temporary, *bytes);
            if (expected) fs::permissions(disk->path(temporary), permissions, failure);
            disk->sync(temporary);
        }
        if (read_from_disk(layer, file) != expected) fail("another program has just changed it; try again");
        bytes ? disk->rename(temporary, path.filename().string()) : disk->remove(path.filename().string());
        disk->sync_folder();
    } catch (const Error& error) {
        fs::remove(disk->path(temporary), failure);
        fail("{}{} cannot be written: {}", layer.prefix, file, error.what());
    }
}

std::optional<std::string> reapply_change(std::string_view from, std::string_view to, std::string_view current) {
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(from.size(), to.size()) && from[from.size() - tail - 1] == to[to.size() - tail - 1])
        ++tail;
    const std::size_t old_size = from.size() - head - tail;
    for (const std::size_t context : {400, 100, 30, 10}) {
        const std::size_t lead = std::min(head, context);
        const std::string_view sought = from.substr(head - lead, lead + old_size + context);
        const std::size_t found = current.find(sought);
        if (found == std::string_view::npos || found != current.rfind(sought)) continue;
        return std::string(current).replace(found + lead, old_size, to.substr(head, to.size() - head - tail));
    }
    return std::nullopt;
}

}  // namespace dogear::editor

// A folder of files that exists only in memory.
#include "base/diagnostic.hpp"
#include "platform/disk.hpp"

namespace dogear {

const MemoryDisk::File& MemoryDisk::existing(const std::string& name) const {
    const auto found = files.find(name);
    if (found == files.end()) fail("No such file or directory");
    return found->second;
}

std::vector<std::string> MemoryDisk::list() {
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const auto& file : files) names.push_back(file.first);
    return names;
}

std::optional<Disk::Stamp> MemoryDisk::stamp(const std::string& name) {
    if (!files.contains(name)) return std::nullopt;
    return Stamp{existing(name).bytes->size(), existing(name).identity};
}

std::string MemoryDisk::read(const std::string& name, std::uint64_t from, std::uint64_t most) {
    const std::string& bytes = *existing(name).bytes;
    return bytes.substr(std::min<std::size_t>(from, bytes.size()), most);
}

void MemoryDisk::create(const std::string& name, std::string_view bytes) {
    if (!files.emplace(name, File{std::make_shared<const std::string>(bytes), ++created_}).second) fail("File exists");
}

bool MemoryDisk::link(const std::string& name, const std::string& new_name) {
    if (!files.emplace(new_name, existing(name)).second) fail("File exists");
    return true;
}

void MemoryDisk::rename(const std::string& name, const std::string& new_name) {
    files[new_name] = File(existing(name));
    files.erase(name);
}

}  // namespace dogear

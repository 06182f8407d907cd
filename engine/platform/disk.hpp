// The file operations that saving needs, all within one folder. Each platform has a real one; tests use others to
// inject faults and power cuts.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace dogear {

// Each operation throws an Error with the system's reason.
class Disk {
public:
    // Changes whenever the file does.
    struct Stamp {
        std::uint64_t size = 0;
        std::uint64_t identity = 0;
        std::int64_t modified = 0;
        bool operator==(const Stamp&) const = default;
    };

    virtual ~Disk() = default;
    // For messages.
    virtual std::string path(const std::string& name) const { return name; }
    // The names in the folder, in any order. A folder that does not exist is empty.
    virtual std::vector<std::string> list() = 0;
    // Nothing if there is no such file.
    virtual std::optional<Stamp> stamp(const std::string& name) = 0;
    virtual std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) = 0;
    // The file must not exist.
    virtual void create(const std::string& name, std::string_view bytes) = 0;
    virtual void sync(const std::string& name) = 0;
    // A second name for a file. False where the file system has no such thing.
    virtual bool link(const std::string& name, const std::string& new_name) = 0;
    virtual void rename(const std::string& name, const std::string& new_name) = 0;
    // No error if it is not there.
    virtual void remove(const std::string& name) = 0;
    virtual void sync_folder() = 0;
    // Makes the folder, and keeps other writers out until the result is dropped.
    virtual std::shared_ptr<void> lock() { return nullptr; }
};

std::shared_ptr<Disk> folder_disk(const std::string& folder);

// For the solver, monkeys and practice.
class MemoryDisk : public Disk {
public:
    std::vector<std::string> list() override;
    std::optional<Stamp> stamp(const std::string& name) override;
    std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) override;
    void create(const std::string& name, std::string_view bytes) override;
    void sync(const std::string& /*name*/) override {}
    bool link(const std::string& name, const std::string& new_name) override;
    void rename(const std::string& name, const std::string& new_name) override;
    void remove(const std::string& name) override { files.erase(name); }
    void sync_folder() override {}

    struct File {
        std::shared_ptr<const std::string> bytes;
        std::uint64_t identity = 0;
    };
    std::map<std::string, File> files;

private:
    const File& existing(const std::string& name) const;
    std::uint64_t created_ = 0;
};

}  // namespace dogear

// A folder of saves on a POSIX system.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/diagnostic.hpp"
#include "platform/desktop/desktop.hpp"

namespace dogear {
namespace {

// Makes a system call, again if a signal interrupts it.
template <class SystemCall>
auto checked_call(SystemCall call) {
    auto result = call();
    while (result < 0 && errno == EINTR) result = call();
    if (result < 0) throw Error(std::generic_category().message(errno));
    return result;
}

class Descriptor {
public:
    Descriptor(const std::string& path, int flags)
        : number(checked_call([&] { return ::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666); })) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (!closed_) ::close(number);
    }

    // Network file systems and quotas may report a failed write only now. The descriptor is gone either way.
    void close() {
        closed_ = true;
        if (::close(number) < 0 && errno != EINTR) throw Error(std::generic_category().message(errno));
    }

    void sync() const {
        // Some file systems cannot sync a folder, and say so with EINVAL.
        checked_call([&] { return ::fsync(number) < 0 && errno != EINVAL ? -1 : 0; });
    }

    const int number;

private:
    bool closed_ = false;
};

class PosixDisk final : public FolderDisk {
public:
    using FolderDisk::FolderDisk;

    std::optional<Stamp> stamp(const std::string& name) override {
        struct stat status {};
        if (::stat(path(name).c_str(), &status) < 0) {
            if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
            throw Error(std::generic_category().message(errno));
        }
        return Stamp{static_cast<std::uint64_t>(status.st_size), status.st_ino,
                     status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
    }

    std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) override {
        const Descriptor file(path(name), O_RDONLY);
        struct stat status {};
        checked_call([&] { return ::fstat(file.number, &status); });
        const auto size = static_cast<std::uint64_t>(status.st_size);
        std::string bytes(std::min(most, size - std::min(size, from)), '\0');
        for (std::size_t done = 0; done < bytes.size();) {
            const ssize_t got = checked_call([&] {
                return ::pread(file.number, &bytes[done], bytes.size() - done, static_cast<off_t>(from + done));
            });
            if (got == 0) bytes.resize(done);
            done += static_cast<std::size_t>(got);
        }
        return bytes;
    }

    void create(const std::string& name, std::string_view bytes) override {
        Descriptor file(path(name), O_WRONLY | O_CREAT | O_EXCL);
        while (!bytes.empty())
            bytes.remove_prefix(static_cast<std::size_t>(
                checked_call([&] { return ::write(file.number, bytes.data(), bytes.size()); })));
        file.close();
    }

    void sync(const std::string& name) override { Descriptor(path(name), O_RDONLY).sync(); }

    bool link(const std::string& name, const std::string& new_name) override {
        if (::link(path(name).c_str(), path(new_name).c_str()) == 0) return true;
        if (errno == EPERM || errno == EOPNOTSUPP || errno == ENOSYS) return false;  // as on FAT
        throw Error(std::generic_category().message(errno));
    }

    void rename(const std::string& name, const std::string& new_name) override {
        checked_call([&] { return ::rename(path(name).c_str(), path(new_name).c_str()); });
    }

    void remove(const std::string& name) override {
        checked_call([&] { return ::unlink(path(name).c_str()) < 0 && errno != ENOENT ? -1 : 0; });
    }

    void sync_folder() override { Descriptor(folder_, O_RDONLY | O_DIRECTORY).sync(); }

    std::shared_ptr<void> lock() override {
        make_folder(std::filesystem::absolute(folder_));
        auto folder = std::make_shared<Descriptor>(folder_, O_RDONLY | O_DIRECTORY);
        wait_for_lock([&] { return ::flock(folder->number, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; });
        return folder;
    }

private:
    // A new folder is itself an entry that a power cut can lose, so its parent is synced.
    static void make_folder(const std::filesystem::path& folder) {
        if (::access(folder.c_str(), F_OK) == 0 || !folder.has_relative_path()) return;
        make_folder(folder.parent_path());
        checked_call([&] { return ::mkdir(folder.c_str(), 0777) < 0 && errno != EEXIST ? -1 : 0; });
        Descriptor(folder.parent_path(), O_RDONLY | O_DIRECTORY).sync();
    }
};

}  // namespace

std::shared_ptr<Disk> folder_disk(const std::string& folder) { return std::make_shared<PosixDisk>(folder); }

}  // namespace dogear

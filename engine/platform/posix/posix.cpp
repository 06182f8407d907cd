// Implements disk.hpp and system.hpp with POSIX calls.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "base/diagnostic.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"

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

class FolderDisk final : public Disk {
public:
    explicit FolderDisk(std::string folder) : folder_(std::move(folder)) {}

    std::string path(const std::string& name) const override { return folder_ / name; }

    std::vector<std::string> list() override {
        std::vector<std::string> names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
             entry.increment(error))
            names.push_back(entry->path().filename());
        if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
            throw Error(error.message());
        return names;
    }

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
        // A process that is stopped while it holds the lock must not hang this one.
        constexpr int timeout_ms = 20'000;
        for (int waited = 0; ::flock(folder->number, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK; ++waited) {
            if (waited == timeout_ms) fail("another program is writing to this folder");
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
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

    std::filesystem::path folder_;
};

}  // namespace

std::shared_ptr<Disk> folder_disk(std::string folder) { return std::make_shared<FolderDisk>(std::move(folder)); }

std::string user_data_folder(const std::string& game_id) {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    if (data != nullptr && data[0] == '/') return fmt::format("{}/dogear/{}", data, game_id);
    if (home == nullptr || home[0] == '\0') fail("there is no home folder to keep saves in; give --saves DIR");
    return fmt::format("{}/.local/share/dogear/{}", home, game_id);
}

std::string program_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

TemporaryFolder::TemporaryFolder() : path_(std::filesystem::temp_directory_path() / "dogear-XXXXXX") {
    if (::mkdtemp(path_.data()) == nullptr)
        fail("a temporary folder cannot be made: {}", std::generic_category().message(errno));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void treat_hangup_as_terminate() {
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

std::shared_ptr<void> if_forced_to_exit(std::function<void()> work) {
    using Watched = std::weak_ptr<std::function<void()>>;
    auto held = std::make_shared<std::function<void()>>(std::move(work));
    const auto run = [](int /*status*/, void* watched) {
        if (const auto still = std::unique_ptr<Watched>(static_cast<Watched*>(watched))->lock()) (*still)();
    };
    if (::on_exit(run, new Watched(held)) != 0) throw std::bad_alloc();
    return held;
}

std::shared_ptr<void> reserve_memory(std::size_t bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return nullptr;
    return {pages, [bytes](void* held) { munmap(held, bytes); }};
}

void* take_pages(std::size_t bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    return pages;
}

void give_back_pages(void* pages, std::size_t bytes) { munmap(pages, bytes); }

bool standard_error_is_terminal() { return ::isatty(STDERR_FILENO) == 1; }

}  // namespace dogear

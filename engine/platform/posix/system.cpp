// Folders, signals and memory on Linux.
#include "platform/system.hpp"

#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "base/diagnostic.hpp"

namespace dogear {

std::string user_data_folder(const std::string& game_id) {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    if (data != nullptr && data[0] == '/') return fmt::format("{}/dogear/{}", data, game_id);
    if (home == nullptr || home[0] == '\0') fail("there is no home folder to keep saves in; give --saves DIR");
    return fmt::format("{}/.local/share/dogear/{}", home, game_id);
}

std::string program_file() {
    // This is the path that it was started by, which is there even where /proc is not. Nothing changes the folder.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how getauxval gives a text
    return std::filesystem::canonical(reinterpret_cast<const char*>(::getauxval(AT_EXECFN)));
}

TemporaryFolder::TemporaryFolder() : path_(std::filesystem::temp_directory_path() / "dogear-XXXXXX") {
    if (::mkdtemp(path_.data()) == nullptr)
        fail("a temporary folder cannot be made: {}", std::generic_category().message(errno));
}

void prepare_standard_streams() {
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

// A desktop starts a program with no arguments, and keeps its output out of sight.
bool has_console(int argument_count) { return argument_count > 0 || standard_error_is_terminal(); }

}  // namespace dogear

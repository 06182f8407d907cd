#include "x_server.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <thread>

namespace dogear {

void wait_until(const std::string& what, const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) fail("waited in vain for {}", what);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

Process::Process(const std::string& command) {
    std::string line = "exec " + command;
    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), line.data(), nullptr};
    if (posix_spawnp(&id_, "sh", nullptr, nullptr, words.data(), environ) != 0) fail("cannot run {}", command);
}

Process::~Process() {
    if (id_ != 0) stop(SIGTERM);
}

int Process::stop(int signal) {
    int status = 0;
    if (id_ == 0) return -1;
    kill(id_, signal);
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

XServer::XServer(int width, int height)
    : server_(fmt::format(
          "Xvfb -displayfd 3 -screen 0 {0}x{1}x24 -fbdir '{2}' -noreset -nolisten tcp 3>'{2}/display' 2>/dev/null",
          width, height, folder_.path())) {
    const std::string number = folder_.path() + "/display";
    wait_until("Xvfb", [&] { return std::filesystem::exists(number) && file_text(number).ends_with('\n'); });
    variable_ = fmt::format("DISPLAY=:{}", std::stoi(file_text(number)));
}

std::string XServer::xdotool(const std::string& arguments) const {
    return run_command(fmt::format("{} xdotool {}", variable_, arguments)).out;
}

// The server keeps its screen in an XWD file: a header of big-endian words, a colour table, then the pixels.
std::uint32_t XServer::pixel(int x, int y) const {
    const auto disk = folder_disk(folder_.path());
    const auto word = [&](std::uint64_t offset, bool big_endian) {
        std::string bytes = disk->read("Xvfb_screen0", offset, 4);
        if (!big_endian) std::ranges::reverse(bytes);
        std::uint32_t value = 0;
        for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
        return value;
    };
    const auto header = [&](std::uint64_t index) -> std::uint64_t { return word(index * 4, true); };
    return word(header(0) + header(19) * 12 + header(12) * y + std::uint64_t{4} * x, header(7) != 0) & 0xFFFFFFU;
}

}  // namespace dogear

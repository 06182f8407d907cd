// Hands files to the player of a Linux desktop.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"

namespace dogear {
namespace {

// The desktop names the Downloads folder in the user's language, and notes that name in user-dirs.dirs.
std::string configured_downloads_folder(const std::string& home) {
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view in_home = "$HOME";
    const char* config = std::getenv("XDG_CONFIG_HOME");
    const std::string folder = config != nullptr && config[0] == '/' ? config : home + "/.config";
    std::string text;
    try {
        text = read_file(folder + "/user-dirs.dirs", limit::mebibyte);
    } catch (const Error&) {
        return "";
    }
    for (std::string_view line : split(text, '\n')) {
        if (!line.starts_with(key)) continue;
        line = line.substr(key.size(), line.rfind('"') - key.size());
        return line.starts_with(in_home) ? home + std::string(line.substr(in_home.size())) : std::string(line);
    }
    return "";
}

std::filesystem::path downloads_folder() {
    const char* set = std::getenv("HOME");
    if (set == nullptr || set[0] == '\0') fail("there is no home folder to put it in");
    const std::string home = set;
    for (const std::string& folder : {configured_downloads_folder(home), home + "/Downloads"}) {
        std::error_code absent;
        if (std::filesystem::is_directory(folder, absent)) return folder;
    }
    return home;
}

}  // namespace

std::string give_file_to_user(const std::string& name, std::string_view bytes) {
    const std::filesystem::path folder = downloads_folder();
    const std::filesystem::path wanted = std::filesystem::path(name).filename();
    for (int nth = 1;; ++nth) {
        const std::string numbered = fmt::format("{}-{}{}", wanted.stem().string(), nth, wanted.extension().string());
        const std::string path = (folder / (nth == 1 ? wanted.string() : numbered)).string();
        std::FILE* file = std::fopen(path.c_str(), "wbx");  // x: fail if the name is taken
        if (file == nullptr && errno == EEXIST) continue;
        if (file == nullptr) fail("{}: {}", path, std::generic_category().message(errno));
        const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
        if (std::fclose(file) == 0 && written) return path;
        const std::string reason = std::generic_category().message(errno);
        std::remove(path.c_str());
        fail("{}: {}", path, reason);
    }
}

bool ask_user_for_file() { return false; }

}  // namespace dogear

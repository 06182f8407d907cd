// Hands files to the player of a Linux desktop.
#include <cstdlib>
#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "platform/desktop/desktop.hpp"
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

}  // namespace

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

bool ask_user_for_file() { return false; }

}  // namespace dogear

// Folders, memory, fonts and the file chooser on Windows.
#include "platform/system.hpp"

#include "platform/windows/win32.hpp"
// These need windows.h before them.
#include <SDL.h>
#include <commdlg.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include <array>
#include <random>

#include "base/owned.hpp"
#include "platform/desktop/desktop.hpp"

namespace dogear {
namespace {

using LongestPath = std::array<wchar_t, 32'768>;

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* path = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &path);
    const Owned<wchar_t, CoTaskMemFree> owned(path);
    if (result != S_OK) fail("Windows cannot find this user's folders");
    return path;
}

}  // namespace

std::string user_data_folder(const std::string& game_id) {
    return (known_folder(FOLDERID_RoamingAppData) / "dogear" / game_id).string();
}

std::filesystem::path downloads_folder() { return known_folder(FOLDERID_Downloads); }

std::string program_file() {
    LongestPath path{};
    if (GetModuleFileNameW(nullptr, path.data(), path.size()) == 0) fail_with_last_error();
    return std::filesystem::path(path.data()).string();
}

TemporaryFolder::TemporaryFolder() {
    // Each user has a temporary folder of their own.
    do {
        path_ =
            (std::filesystem::temp_directory_path() / fmt::format("dogear-{:08x}", std::random_device()())).string();
    } while (!std::filesystem::create_directory(path_));
}

void prepare_standard_streams() {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
    }
}

// Windows has no hangup signal, and SDL turns the end of the user's session into SDL_QUIT.
void treat_hangup_as_terminate() {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux keeps the work
std::shared_ptr<void> if_forced_to_exit(std::function<void()> /*work*/) { return nullptr; }

bool standard_error_is_terminal() { return _isatty(_fileno(stderr)) != 0; }

bool has_console(int /*argument_count*/) { return false; }

// With no graphics driver, Windows draws Direct3D on the CPU, through an adapter such as "Microsoft Basic Display".
bool may_have_gpu() {
    DISPLAY_DEVICEW adapter{.cb = sizeof adapter};
    for (DWORD number = 0; EnumDisplayDevicesW(nullptr, number, &adapter, 0) != 0; ++number) {
        const bool is_primary = (adapter.StateFlags & DISPLAY_DEVICE_PRIMARY_DEVICE) != 0;
        if (is_primary) return !std::wstring_view(adapter.DeviceString).starts_with(L"Microsoft");
    }
    return false;
}

std::shared_ptr<void> reserve_memory(std::size_t bytes) {
    void* pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (pages == nullptr) return nullptr;
    return {pages, [bytes](void* held) { give_back_pages(held, bytes); }};
}

void* take_pages(std::size_t bytes) {
    void* pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (pages == nullptr) throw std::bad_alloc();
    return pages;
}

void give_back_pages(void* pages, std::size_t /*bytes*/) { VirtualFree(pages, 0, MEM_RELEASE); }

std::vector<FontFile> system_fonts_for(char32_t /*character*/, const std::string& language) {
    // The fonts that every Windows 10 has, which between them cover the writing systems in use.
    static constexpr std::array names{"segoeui.ttf", "YuGothM.ttc", "msgothic.ttc", "msyh.ttc",     "msjh.ttc",
                                      "malgun.ttf",  "Nirmala.ttf", "Nirmala.ttc",  "LeelawUI.ttf", "ebrima.ttf",
                                      "gadugi.ttf",  "mmrtext.ttf", "himalaya.ttf", "seguisym.ttf", "simsun.ttc"};
    static const std::filesystem::path folder = known_folder(FOLDERID_Windows) / "Fonts";
    std::vector<FontFile> fonts;
    fonts.reserve(names.size() + 1);
    // Chinese, Japanese and Korean share characters, but draw them differently.
    if (language.starts_with("zh") || language.starts_with("ko")) {
        const char* own = language[0] == 'k' ? "malgun.ttf" : language == "zh-cn" ? "msyh.ttc" : "msjh.ttc";
        fonts.push_back({(folder / own).string()});
    }
    for (const char* name : names) fonts.push_back({(folder / name).string()});
    return fonts;
}

bool ask_user_for_file() {
    LongestPath path{};
    OPENFILENAMEW dialog{.lStructSize = sizeof dialog,
                         .hwndOwner = GetActiveWindow(),
                         .lpstrFilter = L"*.zip, *.json\0*.zip;*.json\0",
                         .lpstrFile = path.data(),
                         .nMaxFile = path.size(),
                         .Flags = OFN_FILEMUSTEXIST | OFN_NOCHANGEDIR};
    if (GetOpenFileNameW(&dialog) == 0) return true;  // the player has cancelled it
    SDL_Event dropped{
        .drop{.type = SDL_DROPFILE, .file = SDL_strdup(std::filesystem::path(path.data()).string().c_str())}};
    SDL_PushEvent(&dropped);
    return true;
}

}  // namespace dogear

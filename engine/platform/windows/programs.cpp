#include "platform/programs.hpp"

#include "platform/windows/win32.hpp"
// This needs windows.h before it.
#include <shellapi.h>

#include <filesystem>

namespace dogear {
namespace {

// Quotes a word so that the C runtime reads it back unchanged. Backslashes are special only before a quote.
std::wstring quoted_argument(const std::string& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t c : std::filesystem::path(word).wstring()) {
        if (c == L'"') text.append(backslashes + 1, L'\\');
        backslashes = c == L'\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, L'\\') + L'"';
}

// Returns an empty path if the program is neither where the name says nor on the PATH.
std::filesystem::path find_program_file(const std::string& name, const wchar_t* extension) {
    std::wstring found(32'768, L'\0');
    const DWORD length = SearchPathW(_wgetenv(L"PATH"), std::filesystem::path(name).c_str(), extension,
                                     static_cast<DWORD>(found.size()), found.data(), nullptr);
    found.resize(length < found.size() ? length : 0);
    return found;
}

// A batch file would be run by cmd.exe. The `code` of VS Code and its kin is one, in bin/ below the real program.
std::filesystem::path executable_for(const std::string& name) {
    std::filesystem::path file = find_program_file(name, L".exe");
    if (file.empty()) file = find_program_file(name, L".cmd");
    if (_wcsicmp(file.extension().c_str(), L".exe") == 0) return file;
    return file.empty() ? file : (file.parent_path().parent_path() / file.filename()).replace_extension(L".exe");
}

}  // namespace

bool start_program(const std::vector<std::string>& words) {
    const std::filesystem::path program = words.empty() ? std::filesystem::path() : executable_for(words[0]);
    if (program.empty()) return false;
    std::wstring line = quoted_argument(program.string());
    for (std::size_t i = 1; i < words.size(); ++i) line += L' ' + quoted_argument(words[i]);
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, FALSE, CREATE_NEW_CONSOLE, nullptr, nullptr,
                       &startup, &process) == 0)
        return false;
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return true;
}

// start_program already gives a console program a window of its own.
// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux adds to the words
bool start_program_in_terminal(std::vector<std::string> words) { return start_program(words); }

bool open_text_file(const std::string& path) {
    const std::filesystem::path file = std::filesystem::path(path).make_preferred();
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    request.fMask = SEE_MASK_FLAG_NO_UI;
    request.lpVerb = L"open";
    request.lpFile = file.c_str();
    request.nShow = SW_SHOWNORMAL;
    return ShellExecuteExW(&request) != 0 || start_program({"notepad", file.string()});
}

}  // namespace dogear

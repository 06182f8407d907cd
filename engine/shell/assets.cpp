#include "shell/assets.hpp"

#include <filesystem>

#include "content/files/game_files.hpp"
#include "platform/system.hpp"

namespace dogear::shell {

void Assets::read(const std::string& path, const std::function<void(std::string bytes)>& decode) {
    attempt(path, [&] { decode(content_->files->read_asset(path)); });
}

void Assets::attempt(const std::string& path, const std::function<void()>& work) {
    const std::string file = "assets/" + path;
    if (const std::lock_guard lock(mutex_); broken_.contains(path)) return;
    try {
        work();
    } catch (const LocatedError& error) {
        warn_once(path, error.diagnostic);
    } catch (const Error& error) {
        warn_once(path, {file, fmt::format("cannot be used: {}", error.what())});
    } catch (const std::bad_alloc&) {
        warn_once(path, {file, "cannot be used: there is not enough memory"});
    }
}

void Assets::warn_once(const std::string& path, Diagnostic why) {
    const std::lock_guard lock(mutex_);
    why.severity = Severity::warning;
    if (broken_.insert(path).second) log_diagnostic_(why);
}

std::string installed_path(std::string_view name) {
    // An installed program is in bin/. In a build tree, share/ is beside the program, or the tests' folder.
    const std::filesystem::path program = std::filesystem::path(program_file()).parent_path();
    std::error_code absent;
    const bool is_beside = std::filesystem::exists(program / "share/dogear" / name, absent);
    return ((is_beside ? program : program.parent_path()) / "share/dogear" / name).string();
}

}  // namespace dogear::shell

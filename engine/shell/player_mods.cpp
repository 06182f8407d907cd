#include "shell/player_mods.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "platform/system.hpp"
#include "session/open_game.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// Returns "" for a user with no home folder, who then has no mods.
std::string mods_folder_of(const Content& content) {
    try {
        return user_data_folder(content.game_id()) + "/mods";
    } catch (const Error&) {
        return "";
    }
}

using Reopen = std::function<LoadResult(const std::vector<std::string>& mods)>;

// Opens the game with the command line's mods, followed by the installed mods that `names` lists. A mod that is missing
// or unusable is skipped.
std::shared_ptr<const Content> open_with_mods(const Reopen& reopen, std::vector<std::string> paths,
                                              const std::string& folder, const std::vector<std::string>& names,
                                              const Assets::DiagnosticSink& log_diagnostic) {
    const std::vector<Mod> command_line = read_mods(paths);
    const std::vector<InstalledMod> mods = mods_in(folder);
    std::set<const InstalledMod*> chosen;
    for (const std::string& name : names) chosen.insert(find_installed(mods, name));
    for (const InstalledMod& installed : mods) {
        if (chosen.contains(&installed) && installed.error.empty() &&
            command_line_copy(installed, command_line) == nullptr)
            paths.push_back(installed.path);
    }
    const LoadResult loaded = reopen(paths);
    for (const Diagnostic& one : loaded.diagnostics) {
        // The game's own warnings were given when it was first opened.
        if (one.severity == Severity::warning && one.file.starts_with(folder)) log_diagnostic(one);
    }
    throw_first_error(loaded.diagnostics);
    return loaded.content;
}

// Rewrites the settings to list each mod once and by name, so that it stays on if a new version's file name differs.
void store_mods_by_name(const std::vector<InstalledMod>& mods, ShellOptions& shell_options) {
    const Settings before = shell_options.settings;
    shell_options.settings.mods.clear();
    for (const std::string& entry : before.mods) {
        const InstalledMod* installed = find_installed(mods, entry);
        const std::string& name = installed != nullptr && installed->error.empty() ? installed->mod.name : entry;
        if (std::ranges::count(shell_options.settings.mods, name) == 0) shell_options.settings.mods.push_back(name);
    }
    if (shell_options.settings == before || !shell_options.save_settings) return;
    try {
        shell_options.save_settings(before, shell_options.settings);
    } catch (const LocatedError& error) {
        shell_options.log_diagnostic(error.diagnostic);
    }
}

// Reports each mod that is switched on but is missing, unusable, or there more than once.
std::vector<Notice> report_on_mods(const std::vector<InstalledMod>& mods, const ShellOptions& shell_options) {
    const std::vector<Mod> command_line = read_mods(shell_options.command_line_mods);
    std::vector<Notice> notices;
    for (const std::string& name : shell_options.settings.mods) {
        const InstalledMod* installed = find_installed(mods, name);
        if (installed == nullptr) {
            if (std::ranges::any_of(command_line, [&](const Mod& mod) { return mod.is_called(name); })) continue;
            shell_options.log_diagnostic({shell_options.mods_folder,
                                          fmt::format("the mod '{}' is switched on, but is not in this folder", name),
                                          Severity::warning});
            notices.push_back({std::string(words::mod_missing), {name}});
        } else if (!installed->error.empty()) {
            shell_options.log_diagnostic({installed->path, installed->error});
            notices.push_back({std::string(words::mods_refused), {name + ": " + installed->error}});
        } else {
            const Mod* instead = command_line_copy(*installed, command_line);
            const Mod& used = instead != nullptr ? *instead : installed->mod;
            std::vector<Mod> unused = installed->copies;
            if (instead != nullptr) unused.push_back(installed->mod);
            std::erase_if(unused, [&](const Mod& copy) {
                std::error_code absent;
                return std::filesystem::equivalent(copy.path, used.path, absent);
            });
            for (const Mod& copy : unused) shell_options.log_diagnostic(unused_copy(copy, used));
            const std::string file =
                instead != nullptr ? used.path : std::filesystem::path(used.path).filename().string();
            if (!unused.empty()) notices.push_back({std::string(words::mod_twice), {used.name, file}});
        }
    }
    return notices;
}

}  // namespace

std::vector<Mod> read_mods(const std::vector<std::string>& paths) {
    std::vector<Mod> mods;
    Diagnostics reported_by_loading;
    for (const std::string& path : paths)
        collect_errors(reported_by_loading, [&] { mods.push_back(read_mod(open_layer(path))); });
    std::vector<Mod> used;
    for (const std::vector<std::size_t>& copies : group_copies(mods)) used.push_back(mods[copies[0]]);
    return used;
}

const Mod* command_line_copy(const InstalledMod& installed, const std::vector<Mod>& command_line) {
    const auto found =
        std::ranges::find_if(command_line, [&](const Mod& mod) { return mod.is_copy_of(installed.mod); });
    return found == command_line.end() ? nullptr : &*found;
}

std::vector<Notice> start_mods(std::shared_ptr<const Content>& content, const WindowOptions& options,
                               ShellOptions& shell_options) {
    if (shell_options.mods_folder.empty()) shell_options.mods_folder = mods_folder_of(*content);
    shell_options.command_line_mods = options.mods;
    // A recording must play again with the command line's mods alone.
    if (!options.record.empty() || shell_options.mods_folder.empty()) return {};
    Reopen reopen = [game = options.game](const auto& mods) { return open_game(game, mods); };
    if (options.game.empty())
        reopen = [packed = content->files](const auto& mods) { return open_game(packed->layers(), mods); };
    shell_options.open_with_mods = [reopen, paths = options.mods, folder = shell_options.mods_folder,
                                    log_diagnostic =
                                        shell_options.log_diagnostic](const std::vector<std::string>& names) {
        return open_with_mods(reopen, paths, folder, names, log_diagnostic);
    };
    if (shell_options.settings.mods.empty()) return {};
    const std::vector<InstalledMod> mods = mods_in(shell_options.mods_folder);
    store_mods_by_name(mods, shell_options);
    std::vector<Notice> notices = report_on_mods(mods, shell_options);
    try {
        content = shell_options.open_with_mods(shell_options.settings.mods);
    } catch (const LocatedError& error) {
        // All go off, since the Mods screen would refuse to switch off one broken mod while another is on.
        shell_options.settings.mods.clear();
        shell_options.log_diagnostic(error.diagnostic);
        notices.push_back({std::string(words::mods_refused), {error.diagnostic.text()}});
    }
    return notices;
}

}  // namespace dogear::shell

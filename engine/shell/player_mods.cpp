#include "shell/player_mods.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "saves/system.hpp"
#include "session/open_game.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// "" for a user with no home, who then has no mods.
std::string mods_folder_of(const Content& content) {
    try {
        return user_data_folder(content.game_id()) + "/mods";
    } catch (const Problem&) {
        return "";
    }
}

// The game with the command line's mods, and then the installed ones of these names. Names of mods that are missing
// or unusable are passed over.
std::shared_ptr<const Content> open_with_mods(const std::string& game, std::vector<std::string> paths,
                                              const std::string& folder, const std::vector<std::string>& names,
                                              const Assets::Complain& complain) {
    const std::vector<Mod> command_line = read_mods(paths);
    const std::vector<InstalledMod> mods = mods_in(folder);
    std::set<const InstalledMod*> chosen;
    for (const std::string& name : names) chosen.insert(find_installed(mods, name));
    for (const InstalledMod& installed : mods) {
        if (chosen.contains(&installed) && installed.trouble.empty() &&
            given_instead(installed, command_line) == nullptr)
            paths.push_back(installed.path);
    }
    const Loaded loaded = open_game(game, paths);
    for (const Diagnostic& one : loaded.diagnostics) {
        // The game's own warnings were given when it was first opened.
        if (one.severity == Severity::warning && one.file.starts_with(folder)) complain(one);
    }
    const auto error = std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity);
    if (error != loaded.diagnostics.end()) throw Refusal(*error);
    return loaded.content;
}

// Lists each mod once and by its name, so that it stays on whatever its next version's file is called.
void store_mods_by_name(const std::vector<InstalledMod>& mods, ShellOptions& given) {
    const Settings before = given.settings;
    given.settings.mods.clear();
    for (const std::string& entry : before.mods) {
        const InstalledMod* installed = find_installed(mods, entry);
        const std::string& name = installed != nullptr && installed->trouble.empty() ? installed->mod.name : entry;
        if (std::ranges::count(given.settings.mods, name) == 0) given.settings.mods.push_back(name);
    }
    if (given.settings == before || !given.keep_settings) return;
    try {
        given.keep_settings(before, given.settings);
    } catch (const Refusal& refusal) {
        given.complain(refusal.diagnostic);
    }
}

// Reports each mod that is switched on but is missing, unusable, or there more than once.
std::vector<Notice> report_on_mods(const std::vector<InstalledMod>& mods, const ShellOptions& given) {
    const std::vector<Mod> command_line = read_mods(given.command_line_mods);
    std::vector<Notice> notices;
    for (const std::string& name : given.settings.mods) {
        const InstalledMod* installed = find_installed(mods, name);
        if (installed == nullptr) {
            if (std::ranges::any_of(command_line, [&](const Mod& mod) { return mod.is_called(name); })) continue;
            given.complain({given.mods_folder,
                            fmt::format("the mod '{}' is switched on, but is not in this folder", name),
                            Severity::warning});
            notices.push_back({std::string(words::mod_missing), {name}});
        } else if (!installed->trouble.empty()) {
            given.complain({installed->path, installed->trouble});
            notices.push_back({std::string(words::mods_refused), {name + ": " + installed->trouble}});
        } else {
            const Mod* instead = given_instead(*installed, command_line);
            const Mod& used = instead != nullptr ? *instead : installed->mod;
            std::vector<Mod> unused = installed->copies;
            if (instead != nullptr) unused.push_back(installed->mod);
            std::erase_if(unused, [&](const Mod& copy) {
                std::error_code absent;
                return std::filesystem::equivalent(copy.path, used.path, absent);
            });
            for (const Mod& copy : unused) given.complain(unused_copy(copy, used));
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
        collect(reported_by_loading, [&] { mods.push_back(read_mod(open_layer(path))); });
    std::vector<Mod> used;
    for (const std::vector<std::size_t>& copies : group_copies(mods)) used.push_back(mods[copies[0]]);
    return used;
}

const Mod* given_instead(const InstalledMod& installed, const std::vector<Mod>& command_line) {
    const auto found =
        std::ranges::find_if(command_line, [&](const Mod& mod) { return mod.is_copy_of(installed.mod); });
    return found == command_line.end() ? nullptr : &*found;
}

std::vector<Notice> start_mods(std::shared_ptr<const Content>& content, const WindowOptions& options,
                               ShellOptions& given) {
    if (given.mods_folder.empty()) given.mods_folder = mods_folder_of(*content);
    given.command_line_mods = options.mods;
    // A recording must play again with the command line's mods alone.
    if (!options.record.empty() || given.mods_folder.empty()) return {};
    given.open_with_mods = [game = options.game, paths = options.mods, folder = given.mods_folder,
                            complain = given.complain](const std::vector<std::string>& names) {
        return open_with_mods(game, paths, folder, names, complain);
    };
    if (given.settings.mods.empty()) return {};
    const std::vector<InstalledMod> mods = mods_in(given.mods_folder);
    store_mods_by_name(mods, given);
    std::vector<Notice> notices = report_on_mods(mods, given);
    try {
        content = given.open_with_mods(given.settings.mods);
    } catch (const Refusal& refusal) {
        // All go off, since the Mods screen would refuse to switch off one broken mod while another is on.
        given.settings.mods.clear();
        given.complain(refusal.diagnostic);
        notices.push_back({std::string(words::mods_refused), {refusal.diagnostic.text()}});
    }
    return notices;
}

}  // namespace dogear::shell

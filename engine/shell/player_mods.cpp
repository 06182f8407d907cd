#include "shell/player_mods.hpp"

#include "content/mods.hpp"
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

std::shared_ptr<const Content> open_with_mods(const WindowOptions& options, const std::string& folder,
                                              const std::vector<std::string>& ids) {
    std::vector<std::string> paths = options.mods;
    for (const InstalledMod& installed : mods_in(folder)) {
        if (std::ranges::count(ids, installed.mod.id) > 0) paths.push_back(installed.path);
    }
    const Loaded loaded = open_game(options.game, paths);
    const auto error = std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity);
    if (error != loaded.diagnostics.end()) throw Refusal(*error);
    return loaded.content;
}

}  // namespace

std::vector<Notice> start_mods(std::shared_ptr<const Content>& content, const WindowOptions& options,
                               ShellOptions& given) {
    given.mods_folder = mods_folder_of(*content);
    given.command_line_mods = options.mods;
    // A recording must play again with the command line's mods alone.
    if (!options.record.empty() || given.mods_folder.empty()) return {};
    given.open_with_mods = [options, folder = given.mods_folder](const auto& ids) {
        return open_with_mods(options, folder, ids);
    };
    if (given.settings.mods.empty()) return {};
    try {
        content = given.open_with_mods(given.settings.mods);
        return {};
    } catch (const Refusal& refusal) {
        // All go off, since the Mods screen would refuse to switch off one broken mod while another is on.
        given.settings.mods.clear();
        given.complain(refusal.diagnostic);
        return {{std::string(words::mods_refused), {refusal.diagnostic.text()}}};
    }
}

}  // namespace dogear::shell

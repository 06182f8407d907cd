// The interface's commands for languages and mods. The other settings are properties: see settings_state.hpp.
#include <filesystem>

#include "base/text.hpp"
#include "shell/interface/commands/table.hpp"
#include "shell/player_mods.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

struct ModRow {
    std::string name;
    std::string version;
    Text note;
    std::optional<bool> locked{};        // on, or off, whatever the player chooses
    std::vector<std::string> entries{};  // the names by which the settings list this mod
};

ModRow installed_row(const Ui& ui, const InstalledMod& installed) {
    const Mod& mod = installed.mod;
    const std::string file = repair_utf8(std::filesystem::path(installed.path).filename().string());
    if (!installed.error.empty())
        return {file, "", ui.localize(words::mod_unusable, {repair_utf8(installed.error)}), false};
    return {mod.name, mod.version,
            installed.copies.empty() ? plain(mod.description) : ui.localize(words::mod_twice, {mod.name, file})};
}

// Lists the command line's mods, then mods that are switched on but missing, then everything in the mods folder.
std::vector<ModRow> mod_rows(Shell& shell) {
    if (!shell.options.open_with_mods) return {};
    const Ui& ui = shell.ui();
    const std::vector<Mod> command_line = read_mods(shell.options.command_line_mods);
    const std::vector<InstalledMod> mods = mods_in(shell.options.mods_folder);
    std::vector<ModRow> rows;
    rows.reserve(command_line.size() + mods.size());
    for (const Mod& mod : command_line)
        rows.push_back({mod.name, mod.version, ui.localize(words::mod_from_command_line, {mod.path}), true});
    for (const std::string& entry : shell.settings.mods) {
        const auto is_given = [&](const Mod& mod) { return mod.is_called(entry); };
        if (find_installed(mods, entry) == nullptr && std::ranges::none_of(command_line, is_given))
            rows.push_back({entry, "", ui.localize(words::mod_missing, {entry}), std::nullopt, {entry}});
    }
    for (const InstalledMod& installed : mods) {
        if (installed.error.empty() && command_line_copy(installed, command_line) != nullptr) continue;
        rows.push_back(installed_row(ui, installed));
        for (const std::string& entry : shell.settings.mods) {
            if (find_installed(mods, entry) == &installed) rows.back().entries.push_back(entry);
        }
    }
    return rows;
}

Value mod_records(Shell& shell) {
    List mods;
    for (const ModRow& row : mod_rows(shell))
        mods.push_back(record_of({{"name", row.name},
                                  {"version", row.version},
                                  {"note", string_of(row.note)},
                                  {"on", row.locked == true || !row.entries.empty()}}));
    return mods;
}

// Each change reloads the game, or is refused if that fails.
void switch_mod(Shell& shell, const std::string& name, bool on) {
    const std::vector<ModRow> rows = mod_rows(shell);
    const auto row = std::ranges::find(rows, name, &ModRow::name);
    if (row == rows.end()) return;
    if (row->locked && row->locked != on) return shell.notices.add(row->note, shell.clock);
    std::vector<std::string> chosen = shell.settings.mods;
    for (const std::string& entry : row->entries) std::erase(chosen, entry);
    if (on && !row->locked) chosen.push_back(name);
    try {
        shell.session.reload(shell.options.open_with_mods(chosen));
        shell.settings.mods = chosen;
    } catch (const LocatedError& error) {
        shell.options.log_diagnostic(error.diagnostic);
        shell.show_notice(words::mods_refused, {error.diagnostic.text()});
    }
}

Value language_records(Shell& shell) {
    std::string original(own_name(shell.session.content().default_value(ObjectId::game, Key::language).text()));
    if (original.empty()) original = string_of(shell.ui().localize(words::source_language));
    List languages{record_of({{"code", ""}, {"name", original}})};
    for (const Language& language : languages_in(*shell.session.content().files))
        languages.push_back(record_of({{"code", language.code}, {"name", language.name}}));
    return languages;
}

}  // namespace

CommandTable option_commands() {
    return {
        query({"languages",
               {},
               records,
               "The game's languages, the original first. Each has a `name`, and a `code` to assign to "
               "`settings.language`.",
               "settings.language = languages()[0].code"},
              [](Shell& shell, const List&) {
                  return recalled(shell, "languages " + shell.settings.language,
                                  [&] { return language_records(shell); });
              }),
        query({"installed_mods",
               {},
               records,
               "The player's mods. Each has `name`, `version`, `note`, and `on`.",
               "let all = installed_mods()"},
              [](Shell& shell, const List&) { return recalled(shell, "mods", [&] { return mod_records(shell); }); }),
        request({"switch_mod",
                 {{"name", type::text}, {"on", type::boolean}},
                 {},
                 "Switches one on or off, which loads the game's files again.",
                 R"(switch_mod("Cellar", true))"},
                [](Shell& shell, const List& given) { switch_mod(shell, given[0].text(), given[1].truth()); }),
        query({"mods_folder", {}, type::text, "Where mods are installed.", "let folder = mods_folder()"},
              [](Shell& shell, const List&) { return repair_utf8(shell.options.mods_folder); }),
    };
}

}  // namespace dogear::shell

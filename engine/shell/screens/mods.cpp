// The Mods screen, which switches installed mods on and off. Each change reloads the game, or is refused if that fails.
#include <filesystem>

#include "base/text.hpp"
#include "shell/player_mods.hpp"
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

struct ModRow {
    enum class Use : std::uint8_t { by_choice, always, never };
    std::string name;
    std::string version;
    Text note;
    Use use = Use::by_choice;
    std::vector<std::string> entries;  // the names by which the settings may list this mod
};

ModRow installed_row(const Ui& ui, const InstalledMod& installed) {
    const Mod& mod = installed.mod;
    const std::string file = repair_utf8(std::filesystem::path(installed.path).filename().string());
    if (!installed.error.empty())
        return {file, "", ui.localize(words::mod_unusable, {repair_utf8(installed.error)}), ModRow::Use::never, {}};
    Text note = plain(mod.description);
    if (!installed.copies.empty()) note = ui.localize(words::mod_twice, {mod.name, file});
    return {mod.name, mod.version, note, ModRow::Use::by_choice, {mod.name}};
}

// Lists the command line's mods, then mods that are switched on but missing, then everything in the mods folder.
std::vector<ModRow> mod_rows(Shell& shell) {
    const Ui& ui = shell.ui();
    const std::vector<Mod> command_line = read_mods(shell.options.command_line_mods);
    const std::vector<InstalledMod> mods = mods_in(shell.options.mods_folder);
    std::vector<ModRow> rows;
    rows.reserve(command_line.size() + mods.size());
    for (const Mod& mod : command_line)
        rows.push_back(
            {mod.name, mod.version, ui.localize(words::mod_from_command_line, {mod.path}), ModRow::Use::always, {}});
    for (const std::string& entry : shell.settings.mods) {
        const auto is_given = [&](const Mod& mod) { return mod.is_called(entry); };
        if (find_installed(mods, entry) == nullptr && std::ranges::none_of(command_line, is_given))
            rows.push_back({entry, "", ui.localize(words::mod_missing, {entry}), ModRow::Use::by_choice, {entry}});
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

void switch_mod(Shell& shell, const ModRow& row, bool on) {
    if (row.use == ModRow::Use::always || (row.use == ModRow::Use::never && on)) {
        shell.notices.add(row.note, shell.clock);
        return;
    }
    std::vector<std::string> chosen = shell.settings.mods;
    for (const std::string& entry : row.entries) std::erase(chosen, entry);
    if (on) chosen.push_back(row.name);
    try {
        shell.session.reload(shell.options.open_with_mods(chosen));
        shell.settings.mods = chosen;
    } catch (const LocatedError& error) {
        shell.options.log_diagnostic(error.diagnostic);
        shell.show_notice(words::mods_refused, {error.diagnostic.text()});
    }
}

void show_mod(Shell& shell, const ModRow& row, RectF rect) {
    Ui& ui = shell.ui();
    const bool was_on = row.use == ModRow::Use::always ||
                        std::ranges::find_first_of(row.entries, shell.settings.mods) != row.entries.end();
    bool on = was_on;
    ui.toggle(rect.cut_top(ui.target(38)), {{row.name, true}, {"  " + row.version, false, false, ui.theme.dim}}, on);
    RectF below = rect.inset(12, 0);
    const Label note = ui.paint.measure(row.note, {.size = 16, .colour = ui.theme.dim, .max_rows = 2}, below.w);
    ui.paint.draw_text(note, below.cut_top(note.size.y));
    if (on != was_on) switch_mod(shell, row, on);
}

}  // namespace

Screen mods_screen(Shell& opener) {
    return [mods = mod_rows(opener), first = std::size_t{0}](Shell& shell) mutable {
        Ui& ui = shell.ui();
        const std::size_t rows = ui.touch_mode() ? 3 : 5;
        RectF inside = ui.window(ui.localize(words::mods), 820, 580);
        RectF list = inside;
        list.cut_bottom(back_row_height(ui));
        const RectF bar = mods.size() > rows ? list.cut_right(ui.target(32), 10) : RectF{};
        if (mods.empty()) ui.paint.draw_text(ui.localize(words::no_mods), list, {22, ui.theme.dim, Align::centre});
        for (std::size_t i = first; i < std::min(first + rows, mods.size()); ++i)
            show_mod(shell, mods[i], list.cell(i - first, 1, rows, 4));
        ui.scroll_bar(bar, first, mods.size() - std::min(rows, mods.size()), list, list.cell(0, 1, rows, 4).h);
        const RectF foot = back_button(shell, inside);
        const Text where = ui.localize(words::mods_folder, {shell.options.mods_folder});
        ui.paint.draw_text(ui.paint.measure(where, {.size = 16, .colour = ui.theme.dim, .max_rows = 2}, foot.w), foot);
    };
}

}  // namespace dogear::shell

// Switches installed mods on and off. Each change loads the game afresh, and is refused if that fails.
#include "content/mods.hpp"

#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

void switch_mod(Shell& shell, const std::string& id) {
    std::vector<std::string> chosen = shell.settings.mods;
    if (std::erase(chosen, id) == 0) chosen.push_back(id);
    try {
        shell.session.reload(shell.options.open_with_mods(chosen));
        shell.settings.mods = chosen;
    } catch (const Refusal& refusal) {
        shell.options.complain(refusal.diagnostic);
        shell.tell(words::mods_refused, {refusal.diagnostic.text()});
    }
}

void show_mod(Shell& shell, const InstalledMod& installed, Pane row) {
    Ui& ui = shell.ui();
    const Mod& mod = installed.mod;
    const bool was_on = std::ranges::count(shell.settings.mods, mod.id) > 0;
    bool on = was_on;
    ui.toggle(row.cut_top(38), {{mod.name, true}, {"  " + mod.version, false, false, ui.theme.dim}}, on);
    ui.paint.write(plain(installed.trouble.empty() ? mod.description : installed.trouble), row.inset(12, 0).cut_top(22),
                   {17, ui.theme.dim});
    if (on != was_on) switch_mod(shell, mod.id);
}

}  // namespace

Screen mods_screen(Shell& opener) {
    return [mods = mods_in(opener.options.mods_folder), first = std::size_t{0}](Shell& shell) mutable {
        constexpr std::size_t rows = 5;
        Ui& ui = shell.ui();
        Pane inside = ui.window(ui.say(words::mods), 820, 500);
        Pane list = inside;
        list.cut_bottom(58);
        const Pane bar = mods.size() > rows ? list.cut_right(32, 10) : Pane{};
        if (mods.empty()) ui.paint.write(ui.say(words::no_mods), list, {22, ui.theme.dim, Align::centre});
        for (std::size_t i = first; i < std::min(first + rows, mods.size()); ++i)
            show_mod(shell, mods[i], list.cell(i - first, 1, rows, 4));
        ui.scroll_bar(bar, first, mods.size() - std::min(rows, mods.size()));
        const Pane foot = back_button(shell, inside);
        const Text where = ui.say(words::mods_folder, {shell.options.mods_folder});
        ui.paint.write(ui.paint.measure(where, {.size = 16, .colour = ui.theme.dim, .most_rows = 2}, foot.w), foot);
    };
}

}  // namespace dogear::shell

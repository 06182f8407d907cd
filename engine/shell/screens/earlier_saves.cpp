// The Load screen's Earlier page: the history of saves, one playthrough at a time.
#include "shell/screens/save_cards.hpp"
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

using Playthrough = std::vector<EarlierSave>;

std::string_view wording_of(KeepReason reason) {
    switch (reason) {
        case KeepReason::room: return words::kept_room;
        case KeepReason::left: return words::kept_left;
        case KeepReason::replaced: return words::kept_replaced;
        case KeepReason::deleted: return words::kept_deleted;
        case KeepReason::ending: return words::kept_ending;
        default: return words::kept_found;
    }
}

std::vector<Playthrough> playthroughs_in(std::vector<EarlierSave> history) {
    std::vector<Playthrough> all;
    for (EarlierSave& save : history) {
        if (all.empty() || all.back()[0].header.playthrough != save.header.playthrough) all.emplace_back();
        all.back().push_back(std::move(save));
    }
    return all;
}

// Draws the arrows that switch between playthroughs, and returns the index of the playthrough to show next.
std::size_t choose_playthrough(Ui& ui, const std::vector<Playthrough>& all, std::size_t shown, RectF row) {
    row = row.middle(std::min(380.0, row.w), row.h);
    const bool newer = ui.icon_button(row.cut_left(ui.target(52)), icon::left, enabled_if(shown > 0));
    const bool older = ui.icon_button(row.cut_right(ui.target(52)), icon::right, enabled_if(shown + 1 < all.size()));
    ui.paint.draw_text(ui.localize(words::playthrough, {std::to_string(all[shown][0].header.playthrough)}), row,
                       {22, ui.theme.text, Align::centre, true});
    return newer ? shown - 1 : older ? shown + 1 : shown;
}

}  // namespace

Screen earlier_screen(Shell& opener) {
    return [all = playthroughs_in(opener.session.earlier()), shown = std::size_t{0}, cards = SaveCards(),
            imports = opener.imports](Shell& shell) mutable {
        Ui& ui = shell.ui();
        if (std::exchange(imports, shell.imports) != shell.imports) {
            all = playthroughs_in(shell.session.earlier());
            shown = 0;
            cards = {};
        }
        RectF inside = ui.window(ui.localize(words::earlier), 980, SaveCards::row_height * SaveCards::max_rows + 200);
        if (all.empty()) {
            back_button(shell, inside);
            return ui.paint.draw_text(ui.localize(words::nothing_earlier), inside, {22, ui.theme.dim, Align::centre});
        }
        // Touch mode's taller buttons leave room for only one row of them.
        std::size_t wanted = ui.touch_mode() ? shown : choose_playthrough(ui, all, shown, inside.cut_top(40, 10));
        const Playthrough& saves = all[shown];
        RectF grid = inside;
        grid.cut_bottom(back_row_height(ui));
        const std::size_t first = cards.page * SaveCards::per_page;
        for (std::size_t i = first; i < std::min(first + SaveCards::per_page, saves.size()); ++i) {
            const RectF card = grid.cell(i - first, SaveCards::columns, SaveCards::max_rows, 10);
            const bool is_hot = ui.hot(card);
            if (i == first && ui.accepts_input) ui.default_focus = card.centre();
            cards.draw(shell, saves[i], ui.localize(wording_of(saves[i].reason)), card, is_hot);
            if (is_hot && ui.consume_click()) shell.load(saves[i].slot);
        }
        RectF row = back_button(shell, inside);
        cards.show_pager(ui, saves.size(), row);
        if (ui.touch_mode()) wanted = choose_playthrough(ui, all, shown, row);
        cards.show_tip(ui);
        if (std::exchange(shown, wanted) != wanted) cards = {};
    };
}

}  // namespace dogear::shell

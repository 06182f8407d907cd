// The Save and Load screens: a card for each slot.
#include "base/text.hpp"
#include "shell/screens/save_cards.hpp"
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

using Condition = SlotInfo::Condition;

struct SlotList {
    bool saving = false;
    std::vector<SlotInfo> slots;
    SaveCards cards;

    void read(Session& session) {
        slots = session.slots();
        cards.clear_thumbnails();
        const auto numbered = [](const SlotInfo& info) { return is_digit(info.slot[0]); };
        // The quick save and the autosave go first, so that with many slots they are not on the last page.
        if (slots.size() > SaveCards::per_page)
            std::stable_partition(slots.begin(), slots.end(), std::not_fn(numbered));
        if (saving) std::erase_if(slots, std::not_fn(numbered));
    }
};

Text slot_title(const Ui& ui, const std::string& slot) {
    if (is_digit(slot[0])) return ui.localize(words::slot, {slot});
    return ui.localize(slot == "quick" ? words::quick_slot : words::auto_slot);
}

// The name by which a confirmation refers to the save in a slot.
std::string name_in_prompt(const Ui& ui, const SlotInfo& info) {
    const std::string description = description_of(ui, info);
    return description.empty() ? string_of(slot_title(ui, info.slot)) : description;
}

Screen describe_screen(const Ui& first_ui, const SlotInfo& info) {
    const bool replaces = info.condition != Condition::empty;
    ModalPrompt prompt{slot_title(first_ui, info.slot),
                       {},
                       first_ui.localize(replaces ? words::overwrite : words::save),
                       first_ui.localize(words::describe),
                       true};
    if (replaces) prompt.message = first_ui.localize(words::will_replace, {name_in_prompt(first_ui, info)});
    if (info.condition == Condition::foreign) prompt.message = first_ui.localize(words::will_replace_foreign);
    return [prompt, info, text = std::string()](Shell& shell) mutable {
        const Reply reply = ask_for_text(shell.ui(), prompt, text);
        if (reply == Reply::no) shell.close();
        if (reply != Reply::yes) return;
        shell.session.save(info.slot, text, info.condition == Condition::foreign);
        shell.back_to_game();
    };
}

void show_slot(Shell& shell, const std::shared_ptr<SlotList>& list, const SlotInfo& info, RectF card) {
    Ui& ui = shell.ui();
    const bool filled = info.condition != Condition::empty;
    const RectF bin =
        ui.touch_mode() && filled ? card.cut_right(ui.finger, 4) : RectF{card.right() - 36, card.y + 6, 30, 30};
    const bool is_hot = ui.hot(card) && !(filled && ui.over(bin));
    if (!list->saving && ui.accepts_input && info.slot == shell.latest_slot()) ui.default_focus = card.centre();
    list->cards.draw(shell, info, slot_title(ui, info.slot), card, is_hot, list->saving);
    if (filled && ui.icon_button(bin, icon::bin)) {
        const ModalPrompt prompt{slot_title(ui, info.slot), ui.localize(words::will_erase, {name_in_prompt(ui, info)}),
                                 ui.localize(words::erase)};
        const auto erase = [list, slot = info.slot](Shell& later) {
            later.session.erase(slot);
            list->read(later.session);
        };
        shell.open(confirm_screen(prompt, erase), true);
    }
    if (!is_hot || !ui.consume_click()) return;
    if (list->saving) {
        shell.open(describe_screen(ui, info), true);
    } else {
        shell.load(info.slot);
    }
}

}  // namespace

Screen slots_screen(Shell& opener, bool saving) {
    const auto list = std::make_shared<SlotList>(SlotList{saving});
    list->read(opener.session);
    return [list, imports = opener.imports](Shell& shell) mutable {
        Ui& ui = shell.ui();
        if (std::exchange(imports, shell.imports) != shell.imports) list->read(shell.session);
        const std::size_t count = list->slots.size();
        const std::size_t rows = (std::min(count, SaveCards::per_page) + 1) / SaveCards::columns;
        RectF inside = ui.window(ui.localize(list->saving ? words::save_game : words::load_game), 980,
                                 SaveCards::row_height * static_cast<double>(rows) + 150);
        RectF grid = inside;
        grid.cut_bottom(back_row_height(ui));
        const std::size_t first = list->cards.page * SaveCards::per_page;
        for (std::size_t i = first; i < std::min(first + SaveCards::per_page, count); ++i)
            show_slot(shell, list, list->slots[i], grid.cell(i - first, SaveCards::columns, rows, 10));
        RectF row = back_button(shell, inside);
        const RectF earlier = row.cut_right(list->saving ? 0 : 140, 10);
        if (!list->saving && ui.button(earlier, ui.localize(words::earlier))) shell.open(earlier_screen(shell));
        list->cards.show_pager(ui, count, row);
        if (!list->saving) {
            const RectF pair = row.cut_left(std::min(row.w, 350.0));
            if (ui.button(pair.cell(0, 2, 1, 10), ui.localize(words::export_saves))) shell.export_saves();
            if (ui.button(pair.cell(1, 2, 1, 10), ui.localize(words::import_saves))) shell.ask_for_saves();
        }
        list->cards.show_tip(ui);
    };
}

}  // namespace dogear::shell

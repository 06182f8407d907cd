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
        cards.forget_pictures();
        const auto numbered = [](const SlotInfo& info) { return is_digit(info.slot[0]); };
        // With many slots, the two that change by themselves would otherwise be on the last page.
        if (slots.size() > SaveCards::a_page) std::stable_partition(slots.begin(), slots.end(), std::not_fn(numbered));
        if (saving) std::erase_if(slots, std::not_fn(numbered));
    }
};

Text slot_title(const Ui& ui, const std::string& slot) {
    if (is_digit(slot[0])) return ui.say(words::slot, {slot});
    return ui.say(slot == "quick" ? words::quick_slot : words::auto_slot);
}

// How a question refers to the save in a slot.
std::string name_in_question(const Ui& ui, const SlotInfo& info) {
    const std::string description = description_of(ui, info);
    return description.empty() ? string_of(slot_title(ui, info.slot)) : description;
}

Screen describe_screen(const Ui& first_ui, const SlotInfo& info) {
    const bool replaces = info.condition != Condition::empty;
    Question question{slot_title(first_ui, info.slot),
                      {},
                      first_ui.say(replaces ? words::overwrite : words::save),
                      first_ui.say(words::describe),
                      true};
    if (replaces) question.message = first_ui.say(words::will_replace, {name_in_question(first_ui, info)});
    if (info.condition == Condition::foreign) question.message = first_ui.say(words::will_replace_foreign);
    return [question, info, text = std::string()](Shell& shell) mutable {
        const Reply reply = ask_for_text(shell.ui(), question, text);
        if (reply == Reply::no) shell.close();
        if (reply != Reply::yes) return;
        shell.session.save(info.slot, text, info.condition == Condition::foreign);
        shell.back_to_game();
    };
}

void show_slot(Shell& shell, const std::shared_ptr<SlotList>& list, const SlotInfo& info, Pane card) {
    Ui& ui = shell.ui();
    const bool filled = info.condition != Condition::empty;
    const Pane bin{card.right() - 36, card.y + 6, 30, 30};
    const bool is_hot = ui.hot(card) && !(filled && ui.over(bin));
    if (!list->saving && ui.live && info.slot == shell.latest_slot()) ui.home = card.centre();
    list->cards.draw(shell, info, slot_title(ui, info.slot), card, is_hot, list->saving);
    if (filled && ui.icon_button(bin, icon::bin)) {
        const Question question{slot_title(ui, info.slot), ui.say(words::will_erase, {name_in_question(ui, info)}),
                                ui.say(words::erase)};
        const auto erase = [list, slot = info.slot](Shell& later) {
            later.session.erase(slot);
            list->read(later.session);
        };
        shell.open(confirm_screen(question, erase), true);
    }
    if (!is_hot || !ui.take_click()) return;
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
    return [list](Shell& shell) {
        Ui& ui = shell.ui();
        const std::size_t count = list->slots.size();
        const std::size_t rows = (std::min(count, SaveCards::a_page) + 1) / SaveCards::columns;
        Pane inside = ui.window(ui.say(list->saving ? words::save_game : words::load_game), 980,
                                SaveCards::row_height * static_cast<double>(rows) + 150);
        Pane grid = inside;
        grid.cut_bottom(58);
        const std::size_t first = list->cards.page * SaveCards::a_page;
        for (std::size_t i = first; i < std::min(first + SaveCards::a_page, count); ++i)
            show_slot(shell, list, list->slots[i], grid.cell(i - first, SaveCards::columns, rows, 10));
        Pane row = back_button(shell, inside);
        if (!list->saving && ui.button(row.cut_right(160, 14), ui.say(words::earlier)))
            shell.open(earlier_screen(shell));
        list->cards.show_pager(ui, count, row);
        list->cards.show_tip(ui);
    };
}

}  // namespace dogear::shell

// Saving and loading: a page of cards, one a slot. Only the saves' headers are read.
#include <fmt/chrono.h>

#include "base/text.hpp"
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

using Condition = SlotInfo::Condition;
constexpr std::size_t cards_a_page = 6;
constexpr double card_height = 124;

struct Shelf {
    bool saving = false;
    std::vector<SlotInfo> slots;
    std::size_t page = 0;
    std::map<std::string, ImagePtr> thumbnails;  // of this page

    void read(Session& session) {
        slots = session.slots();
        thumbnails.clear();
        const auto numbered = [](const SlotInfo& info) { return is_digit(info.slot[0]); };
        // With many slots, the two that change by themselves would otherwise be on the last page.
        if (slots.size() > cards_a_page) std::stable_partition(slots.begin(), slots.end(), std::not_fn(numbered));
        if (saving) std::erase_if(slots, std::not_fn(numbered));
    }

    ImagePtr thumbnail(Session& session, const std::string& slot) {
        const auto [entry, is_new] = thumbnails.try_emplace(slot);
        try {
            if (is_new) entry->second = std::make_shared<Image>(decode_image(session.thumbnail(slot)));
        } catch (const std::exception&) {
            return nullptr;  // a save needs no picture
        }
        return entry->second;
    }
};

Text slot_title(const Ui& ui, const std::string& slot) {
    if (is_digit(slot[0])) return ui.say(words::slot, {slot});
    return ui.say(slot == "quick" ? words::quick_slot : words::auto_slot);
}

std::string description_of(const Ui& ui, const SlotInfo& info) {
    if (!info.header.description.empty()) return info.header.description;
    return info.header.room.empty() ? string_of(slot_title(ui, info.slot))
                                    : ui.language.translate_text(info.header.room);
}

std::string date_of(std::int64_t seconds) {
    constexpr std::int64_t year_9999 = 253'370'764'800;
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::clamp<std::time_t>(seconds, 0, year_9999)));
}

std::string duration_of(std::int64_t seconds) {
    seconds = std::max<std::int64_t>(seconds, 0);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Screen describe_screen(const Ui& first_ui, const SlotInfo& info) {
    const bool replaces = info.condition != Condition::empty;
    Question question{slot_title(first_ui, info.slot),
                      {},
                      first_ui.say(replaces ? words::overwrite : words::save),
                      first_ui.say(words::describe),
                      true};
    if (replaces) question.message = first_ui.say(words::will_replace, {description_of(first_ui, info)});
    if (info.condition == Condition::foreign) question.message = first_ui.say(words::will_replace_foreign);
    return [question, info, text = std::string()](Shell& shell) mutable {
        const Reply reply = ask_for_text(shell.ui(), question, text);
        if (reply == Reply::no) shell.close();
        if (reply != Reply::yes) return;
        shell.session.save(info.slot, text, info.condition == Condition::foreign);
        shell.back_to_game();
    };
}

// If it is pointed at and its description is cut short, `in_full` is set to that.
void draw_details(Ui& ui, const SlotInfo& info, Pane pane, bool is_hot, Text& in_full) {
    Painter& paint = ui.paint;
    const Colour warning{0xff, 0x8f, 0x7d};
    const TextStyle small{16, ui.theme.dim};
    Pane top = pane.cut_top(22);
    top.cut_right(30);
    paint.write(slot_title(ui, info.slot), top, {16, ui.theme.accent, Align::start, true});
    if (info.condition == Condition::empty)
        return paint.write(ui.say(words::empty_slot), pane.cut_top(28), {21, faded(ui.theme.dim, 0.7)});
    if (!info.loadable()) {
        const Text why = ui.say(info.condition == Condition::foreign ? words::foreign : words::damaged);
        const Label label = paint.measure(why, {.size = 19, .colour = warning, .bold = true, .most_rows = 3}, pane.w);
        return paint.write(label, pane.cut_top(label.size.y + 4));
    }
    const SaveHeader& header = info.header;
    const TextStyle bold{21, is_hot ? ui.theme.accent : ui.theme.text, Align::start, true, clear, 1};
    const double row = pane.h / 4;
    const Text description = plain(description_of(ui, info));
    if (is_hot && paint.measure(description, bold).size.x > pane.w) in_full = description;
    paint.write(paint.measure(description, bold, pane.w), pane.cut_top(row + 4));
    if (info.condition == Condition::damaged) {
        paint.write(ui.say(words::damaged_with_backup), pane.cut_top(row - 1), {16, warning});
    } else if (!header.description.empty()) {
        paint.write(plain(ui.language.translate_text(header.room)), pane.cut_top(row - 1), small);
    }
    paint.write(plain(date_of(header.saved_at)), pane.cut_top(row - 1), small);
    paint.write(plain(fmt::format("{} · {}", string_of(ui.say(words::played, {duration_of(header.play_seconds)})),
                                  string_of(ui.say(words::save_count, {std::to_string(header.save_count)})))),
                pane.cut_top(row - 1), small);
}

void show_card(Shell& shell, const std::shared_ptr<Shelf>& shelf, const SlotInfo& info, Pane card, Text& in_full) {
    Ui& ui = shell.ui();
    const bool filled = info.condition != Condition::empty;
    const Pane bin{card.right() - 36, card.y + 6, 30, 30};
    const bool is_hot = ui.hot(card) && !(filled && ui.over(bin));
    if (!shelf->saving && ui.live && info.slot == shell.latest_slot()) ui.home = card.centre();
    ui.paint.panel(card, {filled || is_hot ? ui.theme.raised() : faded(ui.theme.raised(), 0.45),
                          is_hot ? ui.theme.accent : faded(ui.theme.edge, 0.35), 12, is_hot ? 2.5 : 1.5});
    Pane inside = card.inset(9);
    const Pane picture = inside.cut_left(std::min(inside.h * 16 / 9, inside.w * 0.44), 12);
    ui.paint.panel(picture, {ui.theme.sunk(), clear, 4});
    const ImagePtr thumbnail = info.loadable() ? shelf->thumbnail(shell.session, info.slot) : nullptr;
    if (thumbnail) {
        const double scale = std::max(picture.w / thumbnail->width, picture.h / thumbnail->height);
        ui.paint.clip(picture);
        ui.paint.add({thumbnail, thumbnail->whole(),
                      ui.paint.pixels(picture.middle(thumbnail->width * scale, thumbnail->height * scale))});
        ui.paint.unclip();
    } else if (filled ? !info.loadable() : shelf->saving) {
        ui.paint.icon(filled ? icon::warning : icon::plus, picture.middle(44, 44),
                      is_hot ? ui.theme.accent : ui.theme.edge);
    }
    draw_details(ui, info, inside, is_hot, in_full);

    if (filled && ui.icon_button(bin, icon::bin)) {
        const Question question{slot_title(ui, info.slot), ui.say(words::will_erase, {description_of(ui, info)}),
                                ui.say(words::erase)};
        const auto erase = [shelf, slot = info.slot](Shell& later) {
            later.session.erase(slot);
            shelf->read(later.session);
        };
        shell.open(confirm_screen(question, erase), true);
    }
    if (!is_hot || !ui.take_click()) return;
    if (shelf->saving) {
        shell.open(describe_screen(ui, info), true);
    } else {
        shell.load(info.slot);
    }
}

void show_pager(Ui& ui, Shelf& shelf, Pane row) {
    const std::size_t pages = (shelf.slots.size() + cards_a_page - 1) / cards_a_page;
    if (pages < 2) return;
    const std::size_t before = shelf.page;
    if (ui.icon_button(row.cut_left(52), icon::left) || ui.take(Button::scroll_up))
        shelf.page = (before + pages - 1) % pages;
    ui.paint.write(ui.say(words::page, {std::to_string(before + 1), std::to_string(pages)}), row.cut_left(130),
                   {20, ui.theme.text, Align::centre});
    if (ui.icon_button(row.cut_left(52), icon::right) || ui.take(Button::scroll_down))
        shelf.page = (before + 1) % pages;
    if (shelf.page != before) shelf.thumbnails.clear();
}

}  // namespace

Screen slots_screen(Shell& opener, bool saving) {
    const auto shelf = std::make_shared<Shelf>(Shelf{saving});
    shelf->read(opener.session);
    return [shelf](Shell& shell) {
        Ui& ui = shell.ui();
        const std::size_t rows = (std::min(shelf->slots.size(), cards_a_page) + 1) / 2;
        Pane inside = ui.window(ui.say(shelf->saving ? words::save_game : words::load_game), 980,
                                (card_height + 10) * static_cast<double>(rows) + 150);
        Pane cards = inside;
        cards.cut_bottom(58);
        const std::size_t first = shelf->page * cards_a_page;
        Text in_full;
        for (std::size_t i = first; i < std::min(first + cards_a_page, shelf->slots.size()); ++i)
            show_card(shell, shelf, shelf->slots[i], cards.cell(i - first, 2, rows, 10), in_full);
        show_pager(ui, *shelf, back_button(shell, inside));
        if (!in_full.empty()) ui.tip(in_full, ui.pointer.at);
    };
}

}  // namespace dogear::shell

#include "shell/screens/save_cards.hpp"

#include "platform/system.hpp"

#include "shell/words.hpp"

namespace dogear::shell {
namespace {

std::string duration_of(std::int64_t seconds) {
    seconds = std::max<std::int64_t>(seconds, 0);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

// Draws a card's text. If the pointer is over the card and the description is cut short, `in_full` receives all of it.
void draw_details(Ui& ui, const SlotInfo& info, const Text& title, RectF rect, bool is_hot, Text& in_full) {
    Painter& paint = ui.paint;
    const Colour warning{0xff, 0x8f, 0x7d};
    const TextStyle small{16, ui.theme.dim};
    RectF top = rect.cut_top(22);
    top.cut_right(30);
    paint.draw_text(title, top, {16, ui.theme.accent, Align::start, true});
    if (info.condition == SlotInfo::Condition::empty)
        return paint.draw_text(ui.localize(words::empty_slot), rect.cut_top(28), {21, faded(ui.theme.dim, 0.7)});
    if (!info.loadable()) {
        const Text why = ui.localize(info.condition == SlotInfo::Condition::foreign ? words::foreign : words::damaged);
        const Label label = paint.measure(why, {.size = 19, .colour = warning, .bold = true, .max_rows = 3}, rect.w);
        return paint.draw_text(label, rect.cut_top(label.size.y + 4));
    }
    const SaveHeader& header = info.header;
    const TextStyle bold{21, is_hot ? ui.theme.accent : ui.theme.text, Align::start, true, clear, 1};
    const double row = rect.h / 4;
    const Text description = plain(description_of(ui, info));
    if (is_hot && paint.measure(description, bold).size.x > rect.w) in_full = description;
    paint.draw_text(paint.measure(description, bold, rect.w), rect.cut_top(row + 4));
    if (info.condition == SlotInfo::Condition::damaged) {
        paint.draw_text(ui.localize(words::damaged_with_backup), rect.cut_top(row - 1), {16, warning});
    } else if (!header.description.empty()) {
        paint.draw_text(plain(ui.language.translate_text(header.room)), rect.cut_top(row - 1), small);
    }
    paint.draw_text(plain(local_date_text(header.saved_at)), rect.cut_top(row - 1), small);
    paint.draw_text(
        plain(fmt::format("{} · {}", string_of(ui.localize(words::played, {duration_of(header.play_seconds)})),
                          string_of(ui.localize(words::save_count, {std::to_string(header.save_count)})))),
        rect.cut_top(row - 1), small);
}

}  // namespace

std::string description_of(const Ui& ui, const SlotInfo& info) {
    return info.header.description.empty() ? ui.language.translate_text(info.header.room) : info.header.description;
}

ImagePtr SaveCards::thumbnail(Session& session, const std::string& slot) {
    const auto [entry, is_new] = thumbnails_.try_emplace(slot);
    try {
        if (is_new) entry->second = std::make_shared<Image>(decode_image(session.thumbnail(slot)));
    } catch (const std::exception&) {
        return nullptr;  // a save needs no picture
    }
    return entry->second;
}

void SaveCards::draw(Shell& shell, const SlotInfo& info, const Text& title, RectF card, bool is_hot, bool for_saving) {
    Ui& ui = shell.ui();
    const bool filled = info.condition != SlotInfo::Condition::empty;
    ui.paint.panel(card, {filled || is_hot ? ui.theme.raised() : faded(ui.theme.raised(), 0.45),
                          is_hot ? ui.theme.accent : faded(ui.theme.edge, 0.35), 12, is_hot ? 2.5 : 1.5});
    RectF inside = card.inset(9);
    const RectF picture = inside.cut_left(std::min(inside.h * 16 / 9, inside.w * 0.44), 12);
    ui.paint.panel(picture, {ui.theme.sunk(), clear, 4});
    const ImagePtr image = info.loadable() ? thumbnail(shell.session, info.slot) : nullptr;
    if (image) {
        const double scale = std::max(picture.w / image->width, picture.h / image->height);
        ui.paint.clip(picture);
        ui.paint.add(
            {image, image->whole(), ui.paint.pixels(picture.middle(image->width * scale, image->height * scale))});
        ui.paint.unclip();
    } else if (filled ? !info.loadable() : for_saving) {
        ui.paint.icon(filled ? icon::warning : icon::plus, picture.middle(44, 44),
                      is_hot ? ui.theme.accent : ui.theme.edge);
    }
    draw_details(ui, info, title, inside, is_hot, tip_);
}

void SaveCards::show_tip(Ui& ui) {
    if (!tip_.empty()) ui.tooltip(std::exchange(tip_, {}), ui.pointer.at);
}

void SaveCards::show_pager(Ui& ui, std::size_t cards, RectF& row) {
    const std::size_t pages = (cards + per_page - 1) / per_page;
    if (pages < 2) return;
    const std::size_t before = page;
    const int swiped = ui.swiped(ui.paint.screen(), {120, 0});
    if (swiped != 0) ui.pointer.grabbed_at.reset();  // one swipe turns one page
    if (ui.icon_button(row.cut_left(ui.target(52)), icon::left) || swiped < 0 || ui.consume(Button::scroll_up))
        page = (before + pages - 1) % pages;
    ui.paint.draw_text(ui.localize(words::page, {std::to_string(before + 1), std::to_string(pages)}), row.cut_left(100),
                       {20, ui.theme.text, Align::centre});
    if (ui.icon_button(row.cut_left(ui.target(52), 10), icon::right) || swiped > 0 || ui.consume(Button::scroll_down))
        page = (before + 1) % pages;
    if (page != before) clear_thumbnails();
}

}  // namespace dogear::shell

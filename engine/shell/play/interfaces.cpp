// The three built-in interfaces (two-click, icon bar and verb panel), which arrange the same widgets differently.
#include "shell/shell.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

constexpr double sentence_height = 30;  // in touch mode

double slot_pitch(const Ui& ui) { return bar_height(ui) - 6; }

// In touch mode the panel has only the sentence and two rows of buttons. The other widgets are in a bar at the top.
double verb_panel_height(const Ui& ui) {
    return ui.touch_mode() ? sentence_height + 2 * ui.target(54) + 12 : ui.paint.screen().h * 0.28;
}

RectF bar_strip(const Ui& ui) {
    RectF screen = ui.paint.screen().inset(10, 8);
    return ui.theme.bar_at_bottom ? screen.cut_bottom(bar_height(ui)) : screen.cut_top(bar_height(ui));
}

// Returns a part of the strip that is as near to the middle of the screen as the strip allows.
RectF centred_in(const Ui& ui, RectF strip, double width) {
    return RectF{(ui.paint.screen().w - width) / 2, strip.y, width, strip.h}.clamped_to(strip);
}

void verb_button(Shell& shell, RectF rect, const Verb& verb, bool pictured) {
    Ui& ui = shell.ui();
    Hand& hand = shell.play.hand;
    const bool is_hot = ui.hot(rect);
    const bool chosen = hand.verb == verb.id && (!pictured || hand.item == ObjectId::none);
    const Colour ink = ui.button_face(rect, is_hot, chosen ? Emphasis::chosen : Emphasis::normal);
    const Text name = plain(ui.language.translate_text(verb.name));
    const Sprite sprite = ui.paint.pictures.sprite(verb.picture);
    if (sprite.image) {
        ui.paint.fit(sprite, rect.inset(4));
    } else if (pictured && !verb.icon.empty()) {
        ui.paint.icon(verb.icon, rect.inset(9), ink);
    } else {
        ui.paint.draw_text(name, rect.inset(4, 0),
                           {pictured ? 17 : std::min(24.0, rect.h * 0.58), ink, Align::centre, true});
    }
    if (is_hot && (pictured || sprite.image)) shell.play.hint = name;
    if (is_hot && ui.consume_click()) hand = {chosen ? "" : verb.id};
}

void show_verb_icons(Shell& shell, RectF rect, const std::vector<Verb>& verbs) {
    for (std::size_t i = 0; i < verbs.size(); ++i) verb_button(shell, rect.cell(i, verbs.size(), 1, 4), verbs[i], true);
}

// Only the widgets themselves take clicks; the room shows, and can be clicked, between them.
void show_two_click(Shell& shell) {
    Ui& ui = shell.ui();
    RectF strip = bar_strip(ui);
    show_party(shell, strip);
    show_menu_button(shell, strip);
    show_money(shell, strip);
    if (const std::vector<Verb> verbs = verbs_of(shell.session.content()); !verbs.empty()) {
        const RectF rect =
            strip.cut_left(std::min(strip.w / 2, slot_pitch(ui) * static_cast<double>(verbs.size()) + 6), 8);
        ui.background_panel(rect);
        show_verb_icons(shell, rect.inset(5), verbs);
    }
    const std::size_t held = count_items(shell.session.world());
    if (held == 0) return;
    const auto width_of = [&](std::size_t count) { return slot_pitch(ui) * static_cast<double>(count) + 6; };
    const double arrows = item_arrows_width(ui, 1);
    const auto fitting = static_cast<std::size_t>(std::max(1.0, (strip.w - arrows - 6) / slot_pitch(ui)));
    const std::size_t columns = ui.touch_mode() && width_of(held) <= strip.w ? held : std::min(held, fitting);
    const RectF bar = centred_in(ui, strip, width_of(columns) + (held > columns ? arrows : 0));
    ui.background_panel(bar);
    show_items(shell, bar.inset(5), columns, 1);
}

void show_bag(Shell& shell, RectF bar) {
    Ui& ui = shell.ui();
    constexpr std::size_t columns = 6;
    const std::size_t held = count_items(shell.session.world());
    const std::size_t rows = std::clamp<std::size_t>((held + columns - 1) / columns, 2, 4);
    const double pitch = ui.target(72) + 4;
    const double arrows = ui.touch_mode() && held > columns * rows ? item_arrows_width(ui, rows) : 0;
    RectF bag = RectF::around(bar.centre(), pitch * columns + 20 + arrows, pitch * static_cast<double>(rows) + 58);
    bag = bag.clamped_to(ui.paint.screen());
    bag.y = ui.theme.bar_at_bottom ? bar.y - bag.h - 8 : bar.bottom() + 8;
    ui.background_panel(bag);
    RectF inside = bag.inset(12);
    ui.paint.draw_text(ui.localize(held == 0 ? words::carrying_nothing : words::inventory), inside.cut_top(28, 10),
                       {22, ui.theme.accent, Align::centre, true});
    show_items(shell, inside, columns, rows);
    if (ui.consume_back() || (!ui.covered && ui.consume(Button::act))) shell.play.bag_open = false;
}

void show_icon_bar(Shell& shell) {
    Ui& ui = shell.ui();
    PlayScreenState& play = shell.play;
    RectF strip = bar_strip(ui);
    show_party(shell, strip);
    show_menu_button(shell, strip);
    show_money(shell, strip);
    const std::vector<Verb> verbs = verbs_of(shell.session.content());
    const RectF bar =
        centred_in(ui, strip, std::min(strip.w, (slot_pitch(ui) + 8) * static_cast<double>(verbs.size() + 1) + 14));
    ui.background_panel(bar);
    RectF inside = bar.inset(5);
    const RectF bag = inside.cut_right(slot_pitch(ui) + 4, 12);
    show_verb_icons(shell, inside, verbs);
    if (ui.over(bag)) play.hint = ui.localize(words::inventory);
    const bool by_key = ui.accepts_input && ui.press.button == Button::inventory;
    if (ui.icon_button(bag, icon::bag, play.bag_open ? Emphasis::chosen : Emphasis::normal) || by_key)
        play.bag_open = !play.bag_open;
    if (play.bag_open) show_bag(shell, bar);
}

void show_verb_panel(Shell& shell, RectF panel, ObjectId in_room) {
    Ui& ui = shell.ui();
    const bool touch = ui.touch_mode();
    RectF strip{10, panel.y + (touch ? 2 : 6), panel.w - 20, touch ? sentence_height - 2 : panel.h * 0.27};
    RectF rest = panel.inset(10, touch ? 4 : 8);
    rest.cut_top(strip.h + (touch ? 2 : 4));
    RectF top_bar = ui.paint.screen().inset(4).cut_top(bar_height(ui));
    show_party(shell, touch ? top_bar : strip);
    show_menu_button(shell, touch ? top_bar : strip);
    show_money(shell, touch ? top_bar : strip);
    const std::vector<Verb> verbs = verbs_of(shell.session.content());
    const RectF grid = rest.cut_left(rest.w * (touch ? 0.54 : 0.46), 14);
    const std::size_t columns = touch ? (verbs.size() + 1) / 2 : (verbs.size() + 2) / 3;
    for (std::size_t i = 0; i < verbs.size(); ++i)
        verb_button(shell, grid.cell(i, columns, (verbs.size() + columns - 1) / columns, 4), verbs[i], false);
    show_items(shell, rest, static_cast<std::size_t>(std::max(1.0, rest.w / (rest.h * 0.6))), 2);
    if (!ui.covered) shell.play.pointed_at = in_room;
    if (ui.accepts_input) {
        const double half = std::min(panel.centre().x - strip.x, strip.right() - panel.centre().x);
        ui.paint.draw_text(sentence(shell), RectF::around({panel.centre().x, strip.centre().y}, 2 * half, strip.h),
                           {24, ui.theme.accent, Align::centre, true});
    }
}

}  // namespace

RectF space_for_room(const Content& content, const Ui& ui) {
    RectF screen = ui.paint.screen();
    if (interface_of(content) == Interface::verbs) screen.cut_bottom(verb_panel_height(ui));
    return screen;
}

RectF clear_of_bar(const Content& content, const Ui& ui, RectF space) {
    const bool has_panel = interface_of(content) == Interface::verbs;
    if (has_panel && !ui.touch_mode()) return space;
    ui.theme.bar_at_bottom && !has_panel ? space.cut_bottom(bar_height(ui) + 4) : space.cut_top(bar_height(ui) + 4);
    return space;
}

bool interface_is_hidden(const World& world) {
    const Situation now = situation(world);
    return now == Situation::menu || now == Situation::prompt || in_cutscene(world) || in_dialog(world);
}

void show_interface(Shell& shell) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const Interface interface = interface_of(world.content);
    const bool hidden = interface_is_hidden(world);
    const ObjectId in_room = std::exchange(shell.play.pointed_at, ObjectId::none);
    if (interface == Interface::verbs) {
        const RectF panel = ui.paint.screen().cut_bottom(verb_panel_height(ui));
        const RectF viewport = shell.play.view.viewport();
        for (const double x : {0.0, viewport.right()}) ui.paint.fill({x, 0, viewport.x, panel.y}, ui.theme.sunk());
        ui.cover(panel);
        ui.paint.fill(panel, ui.theme.panel);
        ui.paint.fill(RectF(panel).cut_top(2), ui.theme.edge);
        if (!hidden) show_verb_panel(shell, panel, in_room);
    } else if (!hidden) {
        interface == Interface::icon_bar ? show_icon_bar(shell) : show_two_click(shell);
    }
    if (!hidden) {
        // It goes next to the menu button, on the room's side of the bar.
        RectF space = clear_of_bar(world.content, ui, ui.paint.screen().inset(10));
        const bool low = ui.theme.bar_at_bottom && interface != Interface::verbs;
        RectF strip = low ? space.cut_bottom(bar_height(ui)) : space.cut_top(bar_height(ui));
        show_held_item_button(shell, strip);
    }
    if (!ui.covered) shell.play.pointed_at = in_room;
}

}  // namespace dogear::shell

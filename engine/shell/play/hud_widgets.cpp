// The widgets that all three interfaces share: items, money, the party and the menu button.
#include "shell/screens/screens.hpp"
#include "shell/stage/placeholders.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

std::vector<ItemStack> stacks_held(const World& world, bool money) {
    std::vector<ItemStack> stacks = world.inventory(world.player());
    std::erase_if(stacks, [&](const ItemStack& stack) { return world.get(stack.item, Key::money).truth() != money; });
    return stacks;
}

// How brightly a new item's slot shines, from 1 down to 0.
double glow(Shell& shell, ObjectId item) {
    constexpr double lasts = 1.6;
    const double left = item == shell.play.gained ? 1 - (shell.clock - shell.play.gained_at) / lasts : 0;
    if (left <= 0 || shell.settings.reduced_motion) return 0;
    shell.ui().paint.redraw_in(0);
    return left;
}

// Draws the background of an inventory slot. Returns whether the pointer is over the slot.
bool draw_slot(Shell& shell, RectF rect, ObjectId item) {
    Ui& ui = shell.ui();
    const bool is_hot = ui.hot(rect);
    const bool lit = is_hot || shell.play.hand.item == item;
    ui.paint.panel(rect,
                   {lit ? mixed(ui.theme.panel, ui.theme.accent, 0.3) : mixed(ui.theme.panel, ui.theme.text, 0.16),
                    lit ? ui.theme.accent : clear, 10, 1.5});
    const double opacity = std::exchange(ui.paint.opacity, glow(shell, item));
    ui.paint.panel(rect, {ui.theme.accent});
    ui.paint.opacity = opacity;
    return is_hot;
}

void show_stack(Shell& shell, RectF rect, const ItemStack& stack) {
    Ui& ui = shell.ui();
    const bool is_hot = draw_slot(shell, rect, stack.item);
    draw_item(shell, stack.item, rect.inset(3));
    if (stack.quantity > 1) {
        ui.paint.draw_text(plain(std::to_string(stack.quantity)), rect.inset(4, 1).cut_bottom(20),
                           {17, ui.theme.text, Align::end, true, ui.theme.sunk()});
    }
    if (is_hot) point_at_target(shell, stack.item);
}

}  // namespace

std::size_t count_items(const World& world) { return stacks_held(world, false).size(); }

void draw_item(Shell& shell, ObjectId item, RectF rect) {
    Painter& paint = shell.ui().paint;
    const World world = shell.session.world();
    const Sprite sprite = animated_sprite(world, paint, world.get(item, Key::picture).text());
    if (sprite.image) return paint.fit(sprite, rect);
    const double side = std::min(rect.w, rect.h);
    paint.panel(rect.middle(side, side).inset(2), {colour_for(world.content[item].id, 0.4), clear, 8});
    paint.draw_text(paint.measure(shell.name_of(item), {side * 0.33, {}, Align::centre, true, clear, 2}, rect.w - 2),
                    rect);
}

void show_items(Shell& shell, RectF rect, std::size_t columns, std::size_t rows) {
    constexpr double gap = 4;
    Ui& ui = shell.ui();
    const std::vector<ItemStack> stacks = stacks_held(shell.session.world(), false);
    const std::size_t capacity = columns * rows;
    const std::size_t step = rows == 1 ? 1 : columns;
    const std::size_t max_first = stacks.size() > capacity ? (stacks.size() - capacity + step - 1) / step * step : 0;
    std::size_t& first = shell.play.first_item;
    const auto gained = std::ranges::find(stacks, shell.play.gained, &ItemStack::item);
    if (shell.clock == shell.play.gained_at && gained != stacks.end())
        first = static_cast<std::size_t>(gained - stacks.begin()) / step * step;
    first = std::min(first, max_first);
    if (max_first > 0) {
        RectF arrows = rect.cut_right(item_arrows_width(ui, rows) - gap, gap);
        const bool side_by_side = ui.touch_mode() && rows == 1;
        const RectF back_arrow = side_by_side ? arrows.cut_left(ui.finger, gap) : arrows.cut_top(arrows.h / 2 - 1, 2);
        const bool back = ui.icon_button(back_arrow, rows == 1 ? icon::left : icon::up, enabled_if(first > 0));
        const bool on = ui.icon_button(arrows, rows == 1 ? icon::right : icon::down, enabled_if(first < max_first));
        if ((back || ui.consume(Button::scroll_up)) && first > 0) first -= step;
        if ((on || ui.consume(Button::scroll_down)) && first < max_first) first += step;
        const RectF cell = rect.cell(0, columns, rows, gap);
        const int swiped = ui.swiped(rect, rows == 1 ? Point{cell.w + gap, 0} : Point{0, cell.h + gap});
        first = scrolled_by(first / step, swiped, max_first / step) * step;
    }
    if (!stacks.empty() && ui.consume(Button::inventory))
        ui.move_pointer(rect.cell(0, columns, rows, gap).centre(), ui.press.device);
    for (std::size_t i = 0; i < capacity; ++i) {
        const RectF cell = rect.cell(i, columns, rows, gap);
        if (first + i < stacks.size()) {
            show_stack(shell, cell, stacks[first + i]);
        } else {
            ui.paint.panel(cell, {ui.theme.sunk()});
        }
    }
}

void show_money(Shell& shell, RectF& strip) {
    Ui& ui = shell.ui();
    for (const ItemStack& stack : stacks_held(shell.session.world(), true)) {
        const Label amount =
            ui.paint.measure(plain(std::to_string(stack.quantity)), {22, ui.theme.accent, Align::centre, true});
        const RectF whole = strip.cut_right(amount.size.x + strip.h + 10, 8);
        ui.background_panel(whole);
        RectF inside = whole.inset(5);
        const bool is_hot = draw_slot(shell, inside, stack.item);
        draw_item(shell, stack.item, inside.cut_left(inside.h).inset(3));
        ui.paint.draw_text(amount, {inside.x - 4, inside.y, inside.w, inside.h});
        if (is_hot) point_at_target(shell, stack.item);
    }
}

void show_party(Shell& shell, RectF& strip) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const std::vector<ObjectId> others = other_heroes(world);
    if (others.empty()) return;
    std::vector<ObjectId> party = others;
    if (world.player() != ObjectId::none) party.insert(std::ranges::lower_bound(party, world.player()), world.player());
    const double side = std::min(strip.h, strip.w * 0.5 / static_cast<double>(party.size()));
    RectF faces = strip.cut_left((side - 5) * static_cast<double>(party.size()) + 5, 8);
    ui.background_panel(faces);
    faces = faces.inset(5);
    for (std::size_t i = 0; i < party.size(); ++i) {
        const ObjectId who = party[i];
        const RectF rect = faces.cell(i, party.size(), 1, 5);
        const bool is_player = who == world.player();
        const bool is_hot = !is_player && ui.hot(rect);
        const Colour ink = ui.button_face(rect, is_hot, is_player ? Emphasis::chosen : Emphasis::normal);
        const std::string& icon = world.get(who, Key::icon).text();
        const Sprite sprite =
            animated_sprite(world, ui.paint, icon.empty() ? world.get(who, Key::portrait).text() : icon);
        ui.paint.fit(sprite, rect.inset(3), is_player || is_hot ? Colour{} : Colour{170, 170, 180});
        if (!sprite.image) ui.paint.draw_text(shell.name_of(who), rect.inset(2), {16, ink, Align::centre, true});
        if (!is_hot) continue;
        // If the player holds an item and this hero is within reach, a click uses the item on the hero.
        if (shell.play.hand.item != ObjectId::none && out_of_reach(world, who).empty()) {
            point_at_target(shell, who);
            continue;
        }
        shell.play.hint = ui.localize(words::play_as, {string_of(shell.name_of(who))});
        if (ui.consume_click()) shell.session.send(input::SwitchHero{who});
    }
    if (!ui.consume(Button::switch_hero)) return;
    const auto next = std::ranges::upper_bound(others, world.player());
    shell.session.send(input::SwitchHero{next == others.end() ? others[0] : *next});
}

void show_held_item_button(Shell& shell, RectF& strip) {
    Ui& ui = shell.ui();
    const ObjectId item = shell.play.hand.item;
    if (!ui.touch_mode() || !ui.accepts_input || item == ObjectId::none) return;
    const RectF whole = strip.cut_right(strip.h * 1.6, 8);
    ui.background_panel(whole);
    RectF inside = whole.inset(5);
    const bool is_hot = ui.hot(inside);
    const Colour ink = ui.button_face(inside, is_hot, Emphasis::chosen);
    draw_item(shell, item, inside.cut_left(inside.h).inset(3));
    ui.paint.icon(icon::cross, inside.middle(inside.w - 10, inside.w - 10), ink);
    if (is_hot) shell.play.hint = ui.localize(words::put_down);
    if (is_hot && ui.consume_click()) ui.press.button = Button::cancel;
}

void show_menu_button(Shell& shell, RectF& strip) {
    Ui& ui = shell.ui();
    RectF rect = strip.cut_right(ui.touch_mode() ? 2 * strip.h - 5 : strip.h, 8);
    ui.background_panel(rect);
    if (ui.touch_mode()) {
        const RectF button = rect.cut_left(strip.h, -5).inset(5);
        bool& shown = shell.play.hotspots_shown;
        if (ui.over(button)) shell.play.hint = ui.localize(words::do_reveal);
        if (ui.icon_button(button, icon::magnifier, shown ? Emphasis::chosen : Emphasis::normal)) shown = !shown;
    }
    // Unlike the rest of the interface, this button works with a mouse or a finger while a script is running.
    const bool accepts_input =
        std::exchange(ui.accepts_input, ui.accepts_input || (!shell.in_menu() && points_directly(ui.pointer.moved_by)));
    if (ui.over(rect)) shell.play.hint = ui.localize(words::menu);
    if (ui.icon_button(rect.inset(5), icon::menu)) shell.open(pause_screen());
    ui.accepts_input = accepts_input;
}

}  // namespace dogear::shell

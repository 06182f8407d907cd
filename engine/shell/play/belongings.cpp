// The widgets that all three interfaces share: items, money, the party and the menu button.
#include "shell/screens/screens.hpp"
#include "shell/stage/stand_ins.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

std::vector<Stack> stacks_held(const World& world, bool money) {
    std::vector<Stack> stacks = world.inventory(world.player());
    std::erase_if(stacks, [&](const Stack& stack) { return world.get(stack.item, Key::money).truth() != money; });
    return stacks;
}

// How brightly a new item's slot shines, from 1 down to 0.
double glow(Shell& shell, ObjectId item) {
    constexpr double lasts = 1.6;
    const double left = item == shell.play.gained ? 1 - (shell.clock - shell.play.gained_at) / lasts : 0;
    if (left <= 0 || shell.settings.reduced_motion) return 0;
    shell.ui().paint.changes_in(0);
    return left;
}

// Gives whether the pointer is on it.
bool draw_slot(Shell& shell, Pane pane, ObjectId item) {
    Ui& ui = shell.ui();
    const bool is_hot = ui.hot(pane);
    const bool lit = is_hot || shell.play.hand.item == item;
    ui.paint.panel(pane,
                   {lit ? mixed(ui.theme.panel, ui.theme.accent, 0.3) : mixed(ui.theme.panel, ui.theme.text, 0.16),
                    lit ? ui.theme.accent : clear, 10, 1.5});
    const double opacity = std::exchange(ui.paint.opacity, glow(shell, item));
    ui.paint.panel(pane, {ui.theme.accent});
    ui.paint.opacity = opacity;
    return is_hot;
}

void show_stack(Shell& shell, Pane pane, const Stack& stack) {
    Ui& ui = shell.ui();
    const bool is_hot = draw_slot(shell, pane, stack.item);
    draw_item(shell, stack.item, pane.inset(3));
    if (stack.quantity > 1) {
        ui.paint.write(plain(std::to_string(stack.quantity)), pane.inset(4, 1).cut_bottom(20),
                       {17, ui.theme.text, Align::end, true, ui.theme.sunk()});
    }
    if (is_hot) point_at_target(shell, stack.item);
}

}  // namespace

std::size_t count_items(const World& world) { return stacks_held(world, false).size(); }

void draw_item(Shell& shell, ObjectId item, Pane pane) {
    Painter& paint = shell.ui().paint;
    const World world = shell.session.world();
    const Sprite sprite = animated(world, paint, world.get(item, Key::picture).text());
    if (sprite.image) return paint.fit(sprite, pane);
    const double side = std::min(pane.w, pane.h);
    paint.panel(pane.middle(side, side).inset(2), {colour_for(world.content[item].id, 0.4), clear, 8});
    paint.write(paint.measure(shell.name_of(item), {side * 0.33, {}, Align::centre, true, clear, 2}, pane.w - 2), pane);
}

void show_items(Shell& shell, Pane pane, std::size_t columns, std::size_t rows) {
    constexpr double gap = 4;
    Ui& ui = shell.ui();
    const std::vector<Stack> stacks = stacks_held(shell.session.world(), false);
    const std::size_t room = columns * rows;
    const std::size_t step = rows == 1 ? 1 : columns;
    const std::size_t last_first = stacks.size() > room ? (stacks.size() - room + step - 1) / step * step : 0;
    std::size_t& first = shell.play.first_item;
    const auto gained = std::ranges::find(stacks, shell.play.gained, &Stack::item);
    if (shell.clock == shell.play.gained_at && gained != stacks.end())
        first = static_cast<std::size_t>(gained - stacks.begin()) / step * step;
    first = std::min(first, last_first);
    if (last_first > 0) {
        Pane arrows = pane.cut_right(28, gap);
        const bool back = ui.icon_button(arrows.cut_top(arrows.h / 2 - 1, 2), rows == 1 ? icon::left : icon::up,
                                         enabled_if(first > 0));
        const bool on = ui.icon_button(arrows, rows == 1 ? icon::right : icon::down, enabled_if(first < last_first));
        if ((back || ui.take(Button::scroll_up)) && first > 0) first -= step;
        if ((on || ui.take(Button::scroll_down)) && first < last_first) first += step;
    }
    if (!stacks.empty() && ui.take(Button::inventory))
        ui.move_pointer(pane.cell(0, columns, rows, gap).centre(), ui.press.device);
    for (std::size_t i = 0; i < room; ++i) {
        const Pane cell = pane.cell(i, columns, rows, gap);
        if (first + i < stacks.size()) {
            show_stack(shell, cell, stacks[first + i]);
        } else {
            ui.paint.panel(cell, {ui.theme.sunk()});
        }
    }
}

void show_money(Shell& shell, Pane& strip) {
    Ui& ui = shell.ui();
    for (const Stack& stack : stacks_held(shell.session.world(), true)) {
        const Label amount =
            ui.paint.measure(plain(std::to_string(stack.quantity)), {22, ui.theme.accent, Align::centre, true});
        const Pane whole = strip.cut_right(amount.size.x + strip.h + 10, 8);
        ui.backing(whole);
        Pane inside = whole.inset(5);
        const bool is_hot = draw_slot(shell, inside, stack.item);
        draw_item(shell, stack.item, inside.cut_left(inside.h).inset(3));
        ui.paint.write(amount, {inside.x - 4, inside.y, inside.w, inside.h});
        if (is_hot) point_at_target(shell, stack.item);
    }
}

void show_party(Shell& shell, Pane& strip) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const std::vector<ObjectId> others = other_heroes(world);
    if (others.empty()) return;
    std::vector<ObjectId> party = others;
    if (world.player() != ObjectId::none) party.insert(std::ranges::lower_bound(party, world.player()), world.player());
    const double side = std::min(strip.h, strip.w * 0.5 / static_cast<double>(party.size()));
    Pane faces = strip.cut_left((side - 5) * static_cast<double>(party.size()) + 5, 8);
    ui.backing(faces);
    faces = faces.inset(5);
    for (std::size_t i = 0; i < party.size(); ++i) {
        const ObjectId who = party[i];
        const Pane pane = faces.cell(i, party.size(), 1, 5);
        const bool is_player = who == world.player();
        const bool is_hot = !is_player && ui.hot(pane);
        const Colour ink = ui.face(pane, is_hot, is_player ? Emphasis::chosen : Emphasis::normal);
        const std::string& icon = world.get(who, Key::icon).text();
        const Sprite sprite = animated(world, ui.paint, icon.empty() ? world.get(who, Key::portrait).text() : icon);
        ui.paint.fit(sprite, pane.inset(3), is_player || is_hot ? Colour{} : Colour{170, 170, 180});
        if (!sprite.image) ui.paint.write(shell.name_of(who), pane.inset(2), {16, ink, Align::centre, true});
        if (!is_hot) continue;
        // An item in the hand is offered to a partner who is here.
        if (shell.play.hand.item != ObjectId::none && out_of_reach(world, who).empty()) {
            point_at_target(shell, who);
            continue;
        }
        shell.play.hint = ui.say(words::play_as, {string_of(shell.name_of(who))});
        if (ui.take_click()) shell.session.send(input::SwitchHero{who});
    }
    if (!ui.take(Button::switch_hero)) return;
    const auto next = std::ranges::upper_bound(others, world.player());
    shell.session.send(input::SwitchHero{next == others.end() ? others[0] : *next});
}

void show_menu_button(Shell& shell, Pane& strip) {
    Ui& ui = shell.ui();
    const Pane pane = strip.cut_right(strip.h, 8);
    ui.backing(pane);
    // Unlike the rest of the interface, a mouse can use it while a script runs.
    const bool live = std::exchange(ui.live, ui.live || (!shell.in_menu() && ui.pointer.moved_by == Device::mouse));
    if (ui.over(pane)) shell.play.hint = ui.say(words::menu);
    if (ui.icon_button(pane.inset(5), icon::menu)) shell.open(pause_screen());
    ui.live = live;
}

}  // namespace dogear::shell

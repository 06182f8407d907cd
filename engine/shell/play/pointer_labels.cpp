// The labels that follow the pointer or mark the room. Their looks are the styles `tooltip` and `hotspot_label`.
#include "shell/paint/icons.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {
namespace {

void draw_held_item(Shell& shell, ObjectId item, RectF rect) {
    Painter& paint = shell.ui().paint;
    const World world = shell.session.world();
    const Sprite sprite = animated_sprite(world, paint, world.get(item, Key::picture).text());
    if (sprite.image) return paint.fit(sprite, rect);
    shell.layers.draw_label("hotspot_label", shell.name_of(item), [&](Point size) {
        return RectF{rect.x, rect.y, size.x, size.y};
    });
}

}  // namespace

void draw_hotspot_labels(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    std::vector<Obstacle> taken = shell.play.keep_clear;
    for (const ClickPoint& spot : click_points_of(shell.session.world(), scene, ui.covers)) {
        ui.paint.icon(icon::diamond, RectF::around(spot.at, 26, 26), ui.theme.sunk(), ui.theme.accent);
        const RectF tag = shell.layers.draw_label("hotspot_label", shell.name_of(spot.id), [&](Point size) {
            return free_place(RectF::around(spot.at + Point{0, 28}, size.x, size.y), scene.view.viewport(), taken,
                              spot.at);
        });
        taken.push_back({tag.inset(3), Obstacle::panel_over});
    }
}

void draw_tooltip(Shell& shell, const Text& text) {
    const Ui& ui = shell.ui();
    const RectF screen = ui.paint.screen();
    shell.layers.draw_label("tooltip", text, [&](Point size) {
        RectF rect = RectF::around(ui.pointer.at, size.x, size.y);
        const bool by_finger = ui.pointer.moved_by == Device::touch;
        const double gap = rect.h / 2 + (by_finger ? ui.target(48) : 20);
        if (rect.y - gap >= 4) {
            rect.y -= gap;
        } else if (by_finger) {  // below the finger is the hand, so it goes to one side
            rect.x += (rect.centre().x < screen.centre().x ? 1 : -1) * (rect.w / 2 + ui.target(48));
        } else {
            rect.y += gap + 24;
        }
        std::vector<Obstacle> obstacles = shell.play.keep_clear;
        rect = rect.clamped_to(screen.inset(4));
        if (overlap_cost(rect, obstacles) == 0) return rect;
        const double hand = by_finger ? ui.target(48) : 32;
        obstacles.push_back({RectF::around(ui.pointer.at + Point{6, 8}, hand, hand)});
        return free_place(rect, screen.inset(4), obstacles, ui.pointer.at);
    });
}

void draw_beside_pointer(Shell& shell) {
    Ui& ui = shell.ui();
    const PlayScreenState& play = shell.play;
    const Point at = ui.pointer.at;
    if (!ui.paint.screen().contains(at) || !play.looked_at.empty()) return;
    const bool by_finger = ui.pointer.moved_by == Device::touch;
    const bool can_use = !shell.in_menu() && !interface_is_hidden(shell.session.world()) &&
                         situation(shell.session.world()) != Situation::busy;
    if (play.hand.item != ObjectId::none && !by_finger && can_use)
        draw_held_item(shell, play.hand.item, {at.x + 14, at.y + 14, 52, 52});
    const bool names_things =
        shell.runner.content()->control(shell.runner.main_screen()).fixed(Attr::names_things) != Value(false);
    const Text text =
        play.pointed_at != ObjectId::none && (by_finger || names_things) ? sentence(shell) : shell.layers.tooltip();
    if (!text.empty() && !ui.pointer.showing_hotspots) draw_tooltip(shell, text);
}

}  // namespace dogear::shell

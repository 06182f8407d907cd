// Transitions: what hides the room between two rooms, or when a script asks.
#include <numbers>

#include "shell/stage/scene.hpp"

namespace dogear::shell {
namespace {

void draw_iris(Painter& paint, Pane port, Point centre, double open) {
    constexpr int side = 512;
    const ImagePtr hole = paint.remembered("iris", [] {
        return sketch(side, side, [](cairo_t* pen) {
            cairo_rectangle(pen, 0, 0, side, side);
            cairo_new_sub_path(pen);
            cairo_arc_negative(pen, side / 2.0, side / 2.0, side / 2.0 - 2, 2 * std::numbers::pi, 0);
            cairo_fill(pen);
        });
    });
    const Point farthest{std::max(centre.x - port.x, port.right() - centre.x),
                         std::max(centre.y - port.y, port.bottom() - centre.y)};
    const double across = 2 * length(farthest) * open;
    const Rect ring = paint.pixels(Pane::around(centre, across, across));
    constexpr int far = 1 << 16;
    paint.add({.image = hole, .from = hole->whole(), .to = ring});
    for (const Rect beyond : {Rect{0, 0, far, ring.y}, Rect{0, ring.y + ring.h, far, far}, Rect{0, 0, ring.x, far},
                              Rect{ring.x + ring.w, 0, far, far}})
        paint.add({.to = beyond, .colour = black});
}

}  // namespace

void draw_curtain(const World& world, const Scene& scene, Painter& paint, bool reduced_motion) {
    const double down = world.get(ObjectId::game, Key::curtain).number();
    if (down == 0) return;
    const std::string style =
        reduced_motion || down == 1 ? "fade" : world.get(ObjectId::game, Key::curtain_style).text();
    const Pane port = scene.view.port();
    paint.clip(port);
    if (style == "iris") {
        const Figure* hero = scene.find(world.hero());
        draw_iris(paint, port, hero != nullptr ? scene.on_screen(*hero).centre() : port.centre(), 1 - down);
    } else if (style == "wipe") {
        // It goes on in the same direction as it lifts.
        const bool lifting = std::ranges::any_of(
            world.state.glides, [](const Glide& glide) { return glide.key == Key::curtain && glide.to == Value(0); });
        paint.fill({port.x + (lifting ? port.w * (1 - down) : 0), port.y, port.w * down, port.h}, black);
    } else {
        paint.fill(port, faded(black, down));
    }
    paint.unclip();
}

}  // namespace dogear::shell

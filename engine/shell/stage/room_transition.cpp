// Draws the fade, wipe or iris that hides the room during a change of room, or when a script asks for one.
#include "shell/stage/scene.hpp"

namespace dogear::shell {
namespace {

void draw_iris(Painter& paint, RectF viewport, Point centre, double open) {
    constexpr int side = 512;
    const ImagePtr hole = paint.cached_image("iris", [] {
        Drawing drawing(side, side);
        drawing.fill(Path().rounded_rect(0, 0, side, side, 0).circle({side / 2.0, side / 2.0}, side / 2.0 - 2), black,
                     FillRule::even_odd);
        return drawing.image();
    });
    const Point farthest{std::max(centre.x - viewport.x, viewport.right() - centre.x),
                         std::max(centre.y - viewport.y, viewport.bottom() - centre.y)};
    const double across = 2 * length(farthest) * open;
    const Rect ring = paint.pixels(RectF::around(centre, across, across));
    constexpr int far = 1 << 16;
    paint.add({.image = hole, .from = hole->whole(), .to = ring});
    for (const Rect beyond : {Rect{0, 0, far, ring.y}, Rect{0, ring.y + ring.h, far, far}, Rect{0, 0, ring.x, far},
                              Rect{ring.x + ring.w, 0, far, far}})
        paint.add({.to = beyond, .colour = black});
}

}  // namespace

void draw_transition(const World& world, const Scene& scene, Painter& paint, bool reduced_motion) {
    const double down = world.get(ObjectId::game, Key::curtain).number();
    if (down == 0) return;
    const std::string style =
        reduced_motion || down == 1 ? "fade" : world.get(ObjectId::game, Key::curtain_style).text();
    const RectF viewport = scene.view.viewport();
    paint.clip(viewport);
    if (style == "iris") {
        const SceneObject* hero = scene.find(world.hero());
        draw_iris(paint, viewport, hero != nullptr ? scene.on_screen(*hero).centre() : viewport.centre(), 1 - down);
    } else if (style == "wipe") {
        // A wipe uncovers the room in the same direction in which it covered it.
        const bool lifting = std::ranges::any_of(
            world.state.tweens, [](const Tween& tween) { return tween.key == Key::curtain && tween.to == Value(0); });
        paint.fill({viewport.x + (lifting ? viewport.w * (1 - down) : 0), viewport.y, viewport.w * down, viewport.h},
                   black);
    } else {
        paint.fill(viewport, faded(black, down));
    }
    paint.unclip();
}

}  // namespace dogear::shell

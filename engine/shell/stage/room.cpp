#include "shell/stage/scene.hpp"
#include "shell/stage/stand_ins.hpp"

namespace dogear::shell {
namespace {

// A picture of the room's shape fills it, whatever its size. Any other is shown pixel for pixel.
Point background_size(Point picture, Point room) {
    constexpr double tolerance = 0.01;
    return std::abs(picture.x * room.y / (picture.y * room.x) - 1) < tolerance ? room : picture;
}

}  // namespace

void draw_room(const World& world, const Scene& scene, Painter& paint, const std::function<Text(ObjectId)>& name_of) {
    const View& view = scene.view;
    paint.clip(view.port());
    const std::string& path = world.get(world.room(), Key::background).text();
    const Sprite background = animated(world, paint, path);
    const bool bare = !background.image && (!scene.has_art || !path.empty());
    if (background.image) {
        const Point corner = view.to_screen({});
        const Point size = background_size(background.size, world.get(world.room(), Key::size).point()) * view.scale();
        paint.sprite(background, {corner.x, corner.y, size.x, size.y});
    } else if (bare) {
        draw_bare_room(world, view, paint);
    }
    for (const Figure& figure : scene.figures) {
        const Pane pane = scene.on_screen(figure);
        if (figure.sprite.image) {
            paint.sprite(figure.sprite, pane, figure.tint, figure.mirrored);
            if (!paint.pixels(pane).within(paint.pixels(view.port())).empty()) paint.changes_in(figure.still_for);
        } else if (figure.kind != Kind::hotspot || bare) {
            draw_stand_in(world, scene, figure, paint, name_of(figure.id));
        }
    }
    paint.unclip();
}

}  // namespace dogear::shell

// Draws a scene: the room's background, and then its objects from back to front.
#include <numbers>

#include "content/loader/effect_defaults.hpp"
#include "shell/effects/room_effects.hpp"
#include "shell/stage/placeholders.hpp"
#include "shell/stage/scene.hpp"

namespace dogear::shell {
namespace {

// A background with the room's aspect ratio is scaled to fill the room. Any other is shown at its own size.
Point background_size(Point picture, Point room) { return have_same_shape(picture, room) ? room : picture; }

void draw_sprite(const Scene& scene, const SceneObject& object, Painter& paint) {
    const RectF rect = scene.on_screen(object);
    if (object.rotation == 0 || rect.w <= 0 || rect.h <= 0)
        return paint.sprite(object.sprite, rect, object.tint, object.mirrored);
    const Point at = scene.view.to_screen(object.at);
    paint.placed_sprite(object.sprite, rect,
                        {object.tint,
                         object.mirrored,
                         Blend::normal,
                         object.rotation * std::numbers::pi / 180,
                         {(at.x - rect.x) / rect.w, (at.y - rect.y) / rect.h}});
}

bool is_pictureless_effect(const World& world, ObjectId id) {
    return is_effect(world.content[id]) && world.get(id, Key::picture).text().empty();
}

}  // namespace

void draw_room(const World& world, const Scene& scene, Painter& paint, const RoomLabels& labels) {
    const RoomView& view = scene.view;
    const std::string& path = world.get(world.room(), Key::background).text();
    const Sprite background = animated_sprite(world, paint, path);
    if (paint.pictures.is_missing()) return;  // this will not be shown, and placeholders are slow to draw
    paint.clip(view.viewport());
    const bool bare = !background.image && (!scene.has_art || !path.empty());
    if (background.image) {
        const Point corner = view.to_screen({});
        const Point size = background_size(background.size, world.get(world.room(), Key::size).point()) * view.scale();
        paint.sprite(background, {corner.x, corner.y, size.x, size.y});
    } else if (bare) {
        draw_placeholder_room(world, view, paint);
    }
    RoomEffects effects(world, scene, paint);
    for (const SceneObject& object : scene.objects) {
        effects.begin(object);
        const RectF rect = scene.on_screen(object);
        const bool has_text = object.kind == Kind::prop && !world.get(object.id, Key::text).text().empty();
        if (object.sprite.image) {
            draw_sprite(scene, object, paint);
            if (object.rotation != 0 || !paint.pixels(rect).intersection(paint.pixels(view.viewport())).empty())
                paint.redraw_in(object.next_change_in);
        } else if (!has_text && (object.kind != Kind::hotspot || bare) && !is_pictureless_effect(world, object.id)) {
            draw_placeholder(world, scene, object, paint, labels.name_of(object.id));
        }
        const bool pictured = object.sprite.image != nullptr;
        if (has_text)
            labels.draw_text(object, pictured ? rect.centre() : view.to_screen(object.at), pictured ? rect.w : 0,
                             view.scale() * object.scale);
        effects.end(object);
    }
    effects.finish();
    paint.unclip();
}

}  // namespace dogear::shell

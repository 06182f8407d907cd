#include "shell/effects/room_effects.hpp"

#include "shell/effects/lights.hpp"
#include "shell/effects/particles.hpp"
#include "shell/ui/theme.hpp"

namespace dogear::shell {
namespace {

// The colour that multiplies by as much as its alpha says.
Colour laid_over_white(Colour colour) {
    return mixed({}, {colour.red, colour.green, colour.blue}, colour.alpha / 255.0);
}

// With reduced motion, a flash is only a faint glow.
double flash_level(const World& world, const Scene& scene) {
    constexpr double faint = 0.1;
    const double alpha = colour_of(world.get(ObjectId::game, Key::flash_color)).alpha / 255.0;
    return world.get(ObjectId::game, Key::flash).number() * alpha * (scene.reduced_motion ? faint : 1);
}

}  // namespace

Blend blend_of(const Value& name) {
    return name.text() == "add" ? Blend::add : name.text() == "multiply" ? Blend::multiply : Blend::normal;
}

RoomEffects::RoomEffects(const World& world, const Scene& scene, Painter& paint)
    : world_(world),
      scene_(scene),
      paint_(paint),
      lighting_{paint.pixels(scene.view.viewport()).intersection(paint.pixels(paint.screen())),
                laid_over_white(colour_of(world.get(world.room(), Key::ambient_light)))} {
    // A flash shows what the dark was hiding.
    lighting_.ambient = mixed(lighting_.ambient, {}, flash_level(world, scene));
}

void RoomEffects::begin(const SceneObject& object) {
    if (object.kind != Kind::hotspot) draw_shadow(world_, scene_, object, paint_);
    object_began_ = paint_.drawn().size();
}

void RoomEffects::end(const SceneObject& object) {
    if (object.kind == Kind::hotspot) return;
    DrawList& drawn = paint_.drawn();
    const Blend blend = blend_of(world_.get(object.id, Key::blend));
    for (std::size_t i = object_began_; i < drawn.size(); ++i) drawn[i].blend = blend;
    if (object.kind == Kind::prop) {
        draw_light(world_, scene_, object, paint_, lighting_.ambient == Colour{} ? nullptr : &lighting_.lights);
        draw_particles(world_, scene_, object, paint_);
    }
    if (const double glow = world_.get(object.id, Key::glow).number(); glow > 0) {
        lighting_.glow.resize(object_began_);
        lighting_.glow.resize(drawn.size(), faded({}, glow).alpha);
    }
}

void RoomEffects::finish() {
    const Rect area = lighting_.area;
    paint_.drawn() = apply_lighting(std::move(paint_.drawn()), std::move(lighting_));
    const Colour tint = laid_over_white(colour_of(world_.get(ObjectId::game, Key::tint)));
    if (tint != Colour{}) paint_.add({.to = area, .colour = tint, .blend = Blend::multiply});
}

void draw_flash(const World& world, const Scene& scene, Painter& paint) {
    const double level = flash_level(world, scene);
    if (level == 0) return;
    Colour colour = colour_of(world.get(ObjectId::game, Key::flash_color));
    colour.alpha = 255;
    paint.fill(scene.view.viewport(), faded(colour, level * world.get(ObjectId::game, Key::flash).number()));
}

}  // namespace dogear::shell

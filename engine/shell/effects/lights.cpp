#include "shell/effects/lights.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "shell/effects/soft_shapes.hpp"
#include "shell/ui/theme.hpp"
#include "sim/interaction/placement.hpp"

namespace dogear::shell {
namespace {

constexpr Ticks flicker_step = 2;  // a flame looks no better for changing on every tick

// A right angle gives exact zeros, so that what is upright stays quick to draw.
Affine turn_by_degrees(double degrees) {
    const Point spoke{cos_degrees(degrees), sin_degrees(degrees)};
    return {spoke, {-spoke.y, spoke.x}};
}

// Wanders smoothly between 0 and 1, and takes a new value at each whole time.
double value_noise(double time, std::uint64_t seed) {
    const auto at = [seed](std::uint64_t step) {
        return static_cast<double>(Rng{seed + step}.next() >> 40U) / (1 << 24);
    };
    const auto step = static_cast<std::uint64_t>(time);
    return std::lerp(at(step), at(step + 1), smoothstep(0, 1, time - std::floor(time)));
}

// An upright picture is rounded to whole pixels, so that the CPU can keep its scaled copy as it moves.
DrawCommand soft_command(const Sprite& sprite, const Affine& to_units, const Painter& paint) {
    DrawCommand command{sprite.image, sprite.from};
    if (to_units.is_upright()) {
        command.to = paint.pixels({to_units.origin.x, to_units.origin.y, to_units.across.x, to_units.down.y});
    } else {
        command.place(Affine::scaling(paint.pixels_per_unit(), paint.pixels_per_unit()) * to_units);
    }
    return command;
}

// The author's picture is centred on the light, and as wide as the light's diameter.
Box box_of_light_picture(const Sprite& sprite) {
    const Point low = sprite.inset - sprite.size * 0.5;
    const double scale = 2 / sprite.size.x;
    return {low * scale, (low + Point{1.0 * sprite.from.w, 1.0 * sprite.from.h}) * scale};
}

}  // namespace

Affine orientation_of(const SceneObject& object) {
    const Placement placement{{}, object.stretch * object.scale, object.rotation, object.mirrored};
    return {placement({1, 0}), placement({0, 1})};
}

double flicker_level(double flicker, Ticks tick, std::uint64_t seed) {
    const double time = static_cast<double>(tick - tick % flicker_step) / ticks_per_second;
    return 1 - flicker * (0.55 * value_noise(time * 11, seed) + 0.45 * value_noise(time * 2.7, ~seed));
}

void draw_light(const World& world, const Scene& scene, const SceneObject& prop, Painter& paint, DrawList* light_map) {
    const auto number = [&](Key key) { return world.get(prop.id, key).number(); };
    const double radius = number(Key::light_radius);
    if (radius == 0) return;
    const Colour colour = colour_of(world.get(prop.id, Key::light_color)) * prop.tint;
    const double strength = number(Key::light_strength) * colour.alpha / 255;
    const double haze = number(Key::light_haze);
    if (strength == 0 || (light_map == nullptr && haze == 0)) return;

    const double flicker = number(Key::light_flicker);
    const double level = strength * (scene.reduced_motion ? 1 - flicker / 2
                                                          : flicker_level(flicker, world.state.tick,
                                                                          stable_hash(world.content[prop.id].id)));
    const Affine to_units = Affine::translation(scene.view.to_screen(prop.at)) *
                            Affine::scaling(scene.view.scale(), scene.view.scale()) * orientation_of(prop) *
                            Affine::translation(world.get(prop.id, Key::light_offset).point()) *
                            turn_by_degrees(number(Key::light_direction)) * Affine::scaling(radius, radius);
    const std::string& picture = world.get(prop.id, Key::light_picture).text();
    const Sprite own = animated_sprite(world, paint, picture);
    if (!picture.empty() && !own.image) return;
    const Rect viewport = paint.pixels(scene.view.viewport());
    // Adding it more than once is how a light becomes brighter than its picture.
    const auto add_to = [&](DrawList& list, LightShape (*shape_of)(Painter&, double), double brightness) {
        const LightShape shape =
            own.image ? LightShape{{}, box_of_light_picture(own)} : shape_of(paint, number(Key::light_spread));
        DrawCommand command =
            soft_command(own.image ? own : sprite_of(shape.image), to_units * Affine::onto(shape.box), paint);
        command.visible = command.to.intersection(viewport);
        if (command.visible.empty() || command.from.empty()) return;
        if (flicker > 0 && !scene.reduced_motion)
            paint.redraw_in(static_cast<double>(flicker_step - world.state.tick % flicker_step) / ticks_per_second);
        command.blend = Blend::add;
        for (int times = 0; times < brightness; ++times) {
            command.colour = faded({colour.red, colour.green, colour.blue}, brightness - times);
            list.push_back(command);
        }
    };
    if (light_map != nullptr) add_to(*light_map, light_shape, level);
    if (haze > 0) add_to(paint.drawn(), haze_shape, level * haze);
}

void draw_shadow(const World& world, const Scene& scene, const SceneObject& object, Painter& paint) {
    const Value* darkness = &world.get(object.id, Key::shadow);
    for (const ObjectId wider : {world.room(), ObjectId::game}) {
        if (darkness->is_none() && object.kind == Kind::character) darkness = &world.get(wider, Key::shadow);
    }
    if (darkness->is_none() || darkness->number() == 0) return;
    // A tall figure's frame has room for its arms, so its height says more about its feet than its width does.
    const Point figure = object.box.high - object.box.low;
    const double wide = std::min(figure.x * 1.3, std::max(figure.y * 0.55, figure.x * 0.85));
    const Value& given = world.get(object.id, Key::shadow_size);
    const Point size = (given.is_none() ? Point{wide, wide * 0.3} : given.point() * object.scale) * scene.view.scale();
    const ImagePtr image = shadow_shape(paint);
    paint.add({.image = image,
               .from = image->whole(),
               .to = paint.pixels(RectF::around(scene.view.to_screen(object.at), size.x, size.y)),
               .colour = faded(black, darkness->number() * object.tint.alpha / 255)});
}

}  // namespace dogear::shell

#include "shell/paint/painter.hpp"

#include <bit>

#include "base/limits.hpp"
#include "shell/paint/icons.hpp"

namespace dogear::shell {
namespace {

int whole_pixels(double length) {
    constexpr double farthest = 1e8;  // so that sums of these fit an int
    return static_cast<int>(std::floor(std::clamp(length, -farthest, farthest) + 0.5));
}

// Where a sprite's trimmed pixels lie, if its whole frame is stretched over the rectangle.
RectF trimmed_rect(const Sprite& sprite, RectF rect, bool mirrored) {
    const Point scale{rect.w / sprite.size.x, rect.h / sprite.size.y};
    const double left = mirrored ? sprite.size.x - sprite.inset.x - sprite.from.w : sprite.inset.x;
    return {rect.x + left * scale.x, rect.y + sprite.inset.y * scale.y, sprite.from.w * scale.x,
            sprite.from.h * scale.y};
}

Rect bounds_of(const DrawList& list) {
    Rect all = list.front().visible;
    for (const DrawCommand& command : list) {
        const Rect one = command.visible;
        const int left = std::min(all.x, one.x);
        const int top = std::min(all.y, one.y);
        all = {left, top, std::max(all.x + all.w, one.x + one.w) - left, std::max(all.y + all.h, one.y + one.h) - top};
    }
    return all;
}

}  // namespace

std::uint32_t colour_key(Colour colour) { return std::bit_cast<std::uint32_t>(colour); }

Painter::Painter(const std::shared_ptr<Assets>& assets)
    : pictures(assets),
      fonts_(assets),
      resolution_(assets->content().default_value(ObjectId::game, Key::resolution).point()),
      smooth_(assets->content().default_value(ObjectId::game, Key::smooth).truth()) {}

void Painter::begin(int width, int height) {
    canvas_ = clip_ = {0, 0, width, height};
    pixels_per_unit_ = std::min(height / std::clamp(resolution_.y, 540.0, 720.0), width / 900.0);
    pixels_per_unit_ = std::max(pixels_per_unit_, std::min({wanted_pixels_per_unit, height / 540.0, width / 900.0}));
    next_change_in = HUGE_VAL;
    opacity = 1;
    draw_list_.clear();
}

DrawList Painter::end() { return std::exchange(draw_list_, {}); }

void Painter::trim_caches() {
    pictures.end_frame();
    drawings_.end_frame(std::max<std::size_t>(limit::mebibyte, canvas_.area() * 2));
    layouts_.end_frame(limit::mebibyte);
}

// The size is rounded separately from the position, so that a moving sprite keeps its size and its cached copy.
Rect Painter::pixels(RectF rect) const {
    return {whole_pixels(rect.x * pixels_per_unit_), whole_pixels(rect.y * pixels_per_unit_),
            whole_pixels(rect.w * pixels_per_unit_), whole_pixels(rect.h * pixels_per_unit_)};
}

bool Painter::add(DrawCommand command) {
    command.visible = command.to.intersection(clip_);
    command.colour = faded(command.colour, opacity);
    if (command.visible.empty() || command.colour.alpha == 0 || (command.image && command.from.empty())) return false;
    draw_list_.push_back(std::move(command));
    return true;
}

void Painter::fill(RectF rect, Colour colour) {
    const Rect corner = pixels(rect);
    const Rect far = pixels({rect.right(), rect.bottom(), 0, 0});
    add({.to = {corner.x, corner.y, std::max(far.x - corner.x, rect.w > 0 ? 1 : 0),
                std::max(far.y - corner.y, rect.h > 0 ? 1 : 0)},
         .colour = colour});
}

void Painter::draw_shape(std::string_view key, RectF rect, const std::function<void(Drawing&)>& draw, Colour tint) {
    const Rect to = pixels(rect);
    if (to.intersection(clip_).empty()) return;
    // A drawing that is far larger than the screen is rendered at a lower resolution and then stretched.
    const double detail = std::min(1.0, 2.0 * std::max(canvas_.w, canvas_.h) / std::max(to.w, to.h));
    const ImagePtr image = drawings_.get(fmt::format("{} {} {}", key, to.w, to.h), [&] {
        Drawing drawing(whole_pixels(to.w * detail), whole_pixels(to.h * detail),
                        Affine::scaling(to.w * detail / rect.w, to.h * detail / rect.h));
        draw(drawing);
        return drawing.image();
    });
    add({.image = image, .from = image->whole(), .to = to, .colour = tint});
}

void Painter::panel(RectF rect, const PanelStyle& style) {
    constexpr int shadow_rings = 6;
    const double margin = style.shadow ? 2 * shadow_rings + 4 : 0;
    const double edge =
        style.edge.alpha > 0 ? std::max(1.0, std::round(style.edge_width * pixels_per_unit_)) / pixels_per_unit_ : 0;
    const auto draw = [&](Drawing& drawing) {
        const auto outline = [&](double out, double drop, double radius) {
            return Path().rounded_rect(margin - out, margin - out + drop, rect.w + 2 * out, rect.h + 2 * out, radius);
        };
        for (int ring = 0; style.shadow && ring < shadow_rings; ++ring) {
            const double out = 2 * ring - 1;
            drawing.stroke(outline(out, 4, style.radius + out), faded(black, 0.035), 8);
        }
        drawing.fill_and_stroke(outline(-edge / 2, 0, style.radius), style.fill, style.edge, edge);
    };
    draw_shape(
        fmt::format("panel {} {} {} {} {}", colour_key(style.fill), colour_key(style.edge), style.radius, edge, margin),
        rect.inset(-margin), draw);
}

void Painter::icon(std::string_view path, RectF rect, Colour line, Colour inside) {
    const double side = std::min(rect.w, rect.h);
    const Rect to = pixels(rect.middle(side, side));
    const ImagePtr image = drawings_.get(fmt::format("{} {} {} {}", path, to.w, colour_key(line), colour_key(inside)),
                                         [&] { return draw_icon(path, to.w, line, inside); });
    add({.image = image, .from = image->whole(), .to = to});
}

void Painter::sprite(const Sprite& sprite, RectF rect, Colour tint, bool mirrored) {
    if (!sprite.image || sprite.size.x <= 0 || sprite.size.y <= 0) return;
    add({sprite.image, sprite.from, pixels(trimmed_rect(sprite, rect, mirrored)), {}, tint, mirrored, smooth_});
}

void Painter::placed_sprite(const Sprite& sprite, RectF rect, const SpriteStyle& style) {
    if (!sprite.image || sprite.size.x <= 0 || sprite.size.y <= 0) return;
    const RectF part = trimmed_rect(sprite, rect, style.mirrored);
    Box box{Point{part.x, part.y} * pixels_per_unit_, Point{part.right(), part.bottom()} * pixels_per_unit_};
    if (const Rect to = pixels(part); !smooth_)
        box = {{1.0 * to.x, 1.0 * to.y}, {1.0 * to.x + to.w, 1.0 * to.y + to.h}};
    const Point pivot = Point{rect.x + rect.w * style.pivot.x, rect.y + rect.h * style.pivot.y} * pixels_per_unit_;
    DrawCommand command{sprite.image, sprite.from, {}, {}, style.tint, style.mirrored, smooth_, style.blend};
    command.place(Affine::rotation(style.angle, pivot) * Affine::onto(box));
    add(std::move(command));
}

void Painter::layer(double layer_opacity, Blend blend, const std::function<void()>& draw) {
    DrawList below = std::exchange(draw_list_, {});
    const double outer_opacity = std::exchange(opacity, 1);
    const Rect outer_clip = clip_;
    draw();
    DrawList inside = std::exchange(draw_list_, std::move(below));
    opacity = outer_opacity;
    clip_ = outer_clip;
    if (inside.empty()) return;
    const Rect to = bounds_of(inside);
    add({.to = to, .colour = faded({}, layer_opacity), .blend = blend, .layer = std::move(inside)});
}

void Painter::fit(const Sprite& sprite, RectF rect, Colour tint) {
    if (!sprite.image) return;
    double scale = std::min(rect.w / sprite.size.x, rect.h / sprite.size.y);
    if (!smooth_ && scale * pixels_per_unit_ > 1)
        scale = std::floor(scale * pixels_per_unit_ + 1e-6) / pixels_per_unit_;
    this->sprite(sprite, rect.middle(sprite.size.x * scale, sprite.size.y * scale), tint);
}

}  // namespace dogear::shell

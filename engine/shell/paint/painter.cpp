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

}  // namespace

std::uint32_t number_of(Colour colour) { return std::bit_cast<std::uint32_t>(colour); }

Painter::Painter(const std::shared_ptr<Assets>& assets)
    : pictures(assets),
      fonts_(assets),
      resolution_(assets->content().standard(ObjectId::game, Key::resolution).point()),
      smooth_(assets->content().standard(ObjectId::game, Key::smooth).truth()) {}

void Painter::begin(int width, int height) {
    canvas_ = clip_ = {0, 0, width, height};
    unit_ = std::min(height / std::clamp(resolution_.y, 540.0, 720.0), width / 900.0);
    still_for = HUGE_VAL;
    opacity = 1;
    strokes_.clear();
}

Strokes Painter::end() { return std::exchange(strokes_, {}); }

void Painter::tidy() {
    pictures.end_frame();
    drawings_.end_frame(std::max<std::size_t>(limit::mebibyte, canvas_.area() * 2));
    layouts_.end_frame(limit::mebibyte);
}

// The size does not depend on the place, so that what moves can keep its cached copy.
Rect Painter::pixels(Pane pane) const {
    return {whole_pixels(pane.x * unit_), whole_pixels(pane.y * unit_), whole_pixels(pane.w * unit_),
            whole_pixels(pane.h * unit_)};
}

bool Painter::add(Stroke stroke) {
    stroke.shown = stroke.to.within(clip_);
    stroke.colour = faded(stroke.colour, opacity);
    if (stroke.shown.empty() || stroke.colour.alpha == 0 || (stroke.image && stroke.from.empty())) return false;
    strokes_.push_back(std::move(stroke));
    return true;
}

void Painter::fill(Pane pane, Colour colour) {
    const Rect corner = pixels(pane);
    const Rect far = pixels({pane.right(), pane.bottom(), 0, 0});
    add({.to = {corner.x, corner.y, std::max(far.x - corner.x, pane.w > 0 ? 1 : 0),
                std::max(far.y - corner.y, pane.h > 0 ? 1 : 0)},
         .colour = colour});
}

void Painter::drawing(std::string_view key, Pane pane, const std::function<void(cairo_t*)>& draw, Colour tint) {
    const Rect to = pixels(pane);
    if (to.within(clip_).empty()) return;
    // One far larger than the screen is drawn smaller, and stretched.
    const double detail = std::min(1.0, 2.0 * std::max(canvas_.w, canvas_.h) / std::max(to.w, to.h));
    const ImagePtr image = drawings_.get(fmt::format("{} {} {}", key, to.w, to.h), [&] {
        return sketch(whole_pixels(to.w * detail), whole_pixels(to.h * detail), [&](cairo_t* pen) {
            cairo_scale(pen, to.w * detail / pane.w, to.h * detail / pane.h);
            draw(pen);
        });
    });
    add({.image = image, .from = image->whole(), .to = to, .colour = tint});
}

void Painter::panel(Pane pane, const PanelStyle& style) {
    constexpr int shadow_rings = 6;
    const double margin = style.shadow ? 2 * shadow_rings + 4 : 0;
    const double edge = style.edge.alpha > 0 ? std::max(1.0, std::round(style.edge_width * unit_)) / unit_ : 0;
    const auto draw = [&](cairo_t* pen) {
        cairo_translate(pen, margin, margin);
        for (int ring = 0; style.shadow && ring < shadow_rings; ++ring) {
            const double out = 2 * ring - 1;
            trace_rounded(pen, -out, 4 - out, pane.w + 2 * out, pane.h + 2 * out, style.radius + out);
            dip(pen, faded(black, 0.035));
            cairo_set_line_width(pen, 8);
            cairo_stroke(pen);
        }
        trace_rounded(pen, edge / 2, edge / 2, pane.w - edge, pane.h - edge, style.radius);
        fill_and_edge(pen, style.fill, style.edge, edge);
    };
    drawing(
        fmt::format("panel {} {} {} {} {}", number_of(style.fill), number_of(style.edge), style.radius, edge, margin),
        pane.inset(-margin), draw);
}

void Painter::icon(std::string_view path, Pane pane, Colour line, Colour inside) {
    const double side = std::min(pane.w, pane.h);
    const Rect to = pixels(pane.middle(side, side));
    const ImagePtr image = drawings_.get(fmt::format("{} {} {} {}", path, to.w, number_of(line), number_of(inside)),
                                         [&] { return draw_icon(path, to.w, line, inside); });
    add({.image = image, .from = image->whole(), .to = to});
}

void Painter::sprite(const Sprite& sprite, Pane pane, Colour tint, bool mirrored) {
    if (!sprite.image || sprite.size.x <= 0 || sprite.size.y <= 0) return;
    const Point scale{pane.w / sprite.size.x, pane.h / sprite.size.y};
    const double left = mirrored ? sprite.size.x - sprite.inset.x - sprite.from.w : sprite.inset.x;
    const Rect to = pixels(
        {pane.x + left * scale.x, pane.y + sprite.inset.y * scale.y, sprite.from.w * scale.x, sprite.from.h * scale.y});
    add({sprite.image, sprite.from, to, {}, tint, mirrored, smooth_});
}

void Painter::fit(const Sprite& sprite, Pane pane, Colour tint) {
    if (!sprite.image) return;
    double scale = std::min(pane.w / sprite.size.x, pane.h / sprite.size.y);
    if (!smooth_ && scale * unit_ > 1) scale = std::floor(scale * unit_ + 1e-6) / unit_;
    this->sprite(sprite, pane.middle(sprite.size.x * scale, sprite.size.y * scale), tint);
}

}  // namespace dogear::shell

// The Painter's fills, panels, icons and other vector shapes.
#include "shell/paint/icons.hpp"
#include "shell/paint/painter.hpp"

namespace dogear::shell {
namespace {

constexpr Colour hard_shadow{0, 0, 0, 76};

// A panel's style, with its lengths in raster pixels.
struct RasterPanel {
    static constexpr int shadow_rings = 6;
    PanelStyle style;
    double unit = 1;  // the length of a layout unit
    EdgeStyle edges = EdgeStyle::smooth;

    // How far the shadow reaches outside the panel.
    int margin() const {
        if (!style.shadow) return 0;
        return std::max(1, whole_pixels((edges == EdgeStyle::hard ? 4 : 2 * shadow_rings + 4) * unit));
    }
    // Beyond this distance from the image's sides, its rows and columns no longer change.
    int corner() const {
        const double inner = std::max(style.radius + style.edge_width, style.shadow ? 5 * unit : 0);
        return margin() + whole_pixels(inner + (style.shadow ? 4 * unit : 0)) + 2;
    }

    ImagePtr image(int width, int height) const {
        Drawing drawing(width, height, {}, edges);
        const auto outline = [&](double out, double drop, double radius) {
            const double inset = margin() - out;
            return Path().rounded_rect(inset, inset + drop, width - 2 * inset, height - 2 * inset, radius);
        };
        if (style.shadow && edges == EdgeStyle::hard) drawing.fill(outline(0, margin(), style.radius), hard_shadow);
        for (int ring = 0; style.shadow && edges == EdgeStyle::smooth && ring < shadow_rings; ++ring) {
            const double out = (2 * ring - 1) * unit;
            drawing.stroke(outline(out, 4 * unit, style.radius + out), faded(black, 0.035), 8 * unit);
        }
        drawing.fill_and_stroke(outline(-style.edge_width / 2, 0, style.radius), style.fill, style.edge,
                                style.edge_width);
        return drawing.image();
    }
};

}  // namespace

void Painter::fill(RectF rect, Colour colour) { add_raster({.to = raster_by_edges(rect), .colour = colour}); }

void Painter::draw_shape(std::string_view key, RectF rect, const std::function<void(Drawing&)>& draw, Colour tint) {
    const Rect to = raster(rect);
    if (enlarged(to).intersection(clip_).empty()) return;
    // A drawing that is far larger than the screen is rendered at a lower resolution and then stretched.
    const double detail = std::min(1.0, 2.0 * std::max(canvas_.w, canvas_.h) / std::max(to.w, to.h));
    const ImagePtr image = drawings_.get(fmt::format("{} {} {} {:d}", key, to.w, to.h, on_grid_), [&] {
        Drawing drawing(whole_pixels(to.w * detail), whole_pixels(to.h * detail),
                        Affine::scaling(to.w * detail / rect.w, to.h * detail / rect.h), edges());
        draw(drawing);
        return drawing.image();
    });
    add_raster({.image = image, .from = image->whole(), .to = to, .colour = tint});
}

// A small panel is one image. A large one is a small image, whose middle row and column are stretched.
void Painter::panel(RectF rect, const PanelStyle& style) {
    constexpr std::int64_t largest_whole = 40'000;
    const Rect body = raster(rect);
    if (body.empty()) return;
    RasterPanel look{style, raster_per_unit(), edges()};
    look.style.radius = std::clamp(style.radius * look.unit, 0.0, std::min(body.w, body.h) / 2.0);
    const bool has_edge = style.edge.alpha > 0 && style.edge_width > 0;
    look.style.edge_width = has_edge ? std::max(1.0, std::round(style.edge_width * look.unit)) : 0;
    const int margin = look.margin();
    const Rect to{body.x - margin, body.y - margin, body.w + 2 * margin, body.h + 2 * margin};
    if (enlarged(to).intersection(clip_).empty()) return;

    const int corner = look.corner();
    const auto kept = [&](int side) { return to.area() <= largest_whole ? side : std::min(side, 2 * corner + 1); };
    const ImagePtr image =
        drawings_.get(fmt::format("panel {} {} {} {} {} {} {} {:d}", colour_key(style.fill), colour_key(style.edge),
                                  look.style.radius, look.style.edge_width, margin, kept(to.w), kept(to.h), on_grid_),
                      [&] { return look.image(kept(to.w), kept(to.h)); });
    const auto slices = [&](int source, int start, int length) {
        return source == length ? Slices{{{0, source, start, length}}}
                                : slices_of(source, corner, corner, start, length, 1);
    };
    const Slices columns = slices(image->width, to.x, to.w);
    const Slices rows = slices(image->height, to.y, to.h);
    for (const Slice& row : rows) {
        for (const Slice& column : columns) {
            const Rect part{column.to, row.to, column.length, row.length};
            if (&row == &rows[1] && &column == &columns[1]) {
                if (style.shadow && on_grid_) add_raster({.to = part, .colour = hard_shadow});
                add_raster({.to = part, .colour = style.fill});
            } else if (!part.empty()) {
                add_raster({image, {column.from, row.from, column.size, row.size}, part, {}, {}, false, false});
            }
        }
    }
}

void Painter::icon(std::string_view path, RectF rect, Colour line, Colour inside) {
    const double side = std::min(rect.w, rect.h);
    Rect to = raster(rect.middle(side, side));
    to.w = to.h = std::min(to.w, to.h);
    const ImagePtr image =
        drawings_.get(fmt::format("{} {} {} {} {:d}", path, to.w, colour_key(line), colour_key(inside), on_grid_),
                      [&] { return draw_icon(path, to.w, line, inside, clear, edges()); });
    add_raster({.image = image, .from = image->whole(), .to = to});
}

}  // namespace dogear::shell

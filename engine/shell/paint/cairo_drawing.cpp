#include "shell/paint/cairo_drawing.hpp"

#include <numbers>

#include "base/limits.hpp"
#include "base/owned.hpp"

namespace dogear::shell {

ImagePtr draw_with_cairo(int width, int height, const std::function<void(cairo_t* cr)>& draw) {
    const auto image =
        std::make_shared<Image>(std::clamp(width, 1, limit::picture_side), std::clamp(height, 1, limit::picture_side));
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image->row(0)), CAIRO_FORMAT_ARGB32,
                                            image->width, image->height, image->pitch()));
    const Owned<cairo_t, cairo_destroy> cr(cairo_create(surface.get()));
    cairo_set_line_cap(cr.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr.get(), CAIRO_LINE_JOIN_ROUND);
    draw(cr.get());
    cairo_surface_flush(surface.get());
    return image;
}

void set_source_colour(cairo_t* cr, Colour colour) {
    cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
}

void add_rounded_rect(cairo_t* cr, double x, double y, double width, double height, double radius) {
    constexpr double quarter = std::numbers::pi / 2;
    radius = std::max(0.0, std::min({radius, width / 2, height / 2}));
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -quarter, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, quarter);
    cairo_arc(cr, x + radius, y + height - radius, radius, quarter, 2 * quarter);
    cairo_arc(cr, x + radius, y + radius, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(cr);
}

void fill_and_stroke(cairo_t* cr, Colour fill, Colour edge, double edge_width) {
    set_source_colour(cr, fill);
    cairo_fill_preserve(cr);
    set_source_colour(cr, edge);
    cairo_set_line_width(cr, edge_width);
    cairo_stroke(cr);
}

}  // namespace dogear::shell

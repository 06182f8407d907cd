// Renders a row of glyphs into an image. HarfBuzz gives each glyph's outline, and cairo fills it.
#include "shell/paint/cairo_drawing.hpp"
#include "shell/text/layout.hpp"

namespace dogear::shell {
namespace {

using OutlineCallbacks = Owned<hb_draw_funcs_t, hb_draw_funcs_destroy>;

OutlineCallbacks make_outline_callbacks() {
    OutlineCallbacks callbacks(hb_draw_funcs_create());
    const auto move = [](hb_draw_funcs_t*, void* cr, hb_draw_state_t*, float x, float y, void*) {
        cairo_move_to(static_cast<cairo_t*>(cr), x, y);
    };
    const auto line = [](hb_draw_funcs_t*, void* cr, hb_draw_state_t*, float x, float y, void*) {
        cairo_line_to(static_cast<cairo_t*>(cr), x, y);
    };
    const auto curve = [](hb_draw_funcs_t*, void* cr, hb_draw_state_t*, float x1, float y1, float x2, float y2, float x,
                          float y, void*) { cairo_curve_to(static_cast<cairo_t*>(cr), x1, y1, x2, y2, x, y); };
    const auto close = [](hb_draw_funcs_t*, void* cr, hb_draw_state_t*, void*) {
        cairo_close_path(static_cast<cairo_t*>(cr));
    };
    hb_draw_funcs_set_move_to_func(callbacks.get(), move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(callbacks.get(), line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(callbacks.get(), curve, nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(callbacks.get(), close, nullptr, nullptr);
    return callbacks;
}

void add_glyph_path(cairo_t* cr, const OutlineCallbacks& callbacks, const Glyph& glyph, double size) {
    const double scale = size / Fonts::em;
    const cairo_matrix_t transform{scale,  0,          glyph.face.synthetic_italic ? scale * 0.2 : 0,
                                   -scale, glyph.at.x, glyph.at.y};
    cairo_save(cr);
    cairo_transform(cr, &transform);
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(glyph.face.font, glyph.id, callbacks.get(), cr);
#else
    hb_font_get_glyph_shape(glyph.face.font, glyph.id, callbacks.get(), cr);
#endif
    cairo_restore(cr);
}

}  // namespace

ImagePtr draw_row(const TextLayout& layout, const TextRow& row, int margin, Colour colour, Colour outline) {
    const OutlineCallbacks callbacks = make_outline_callbacks();
    const int width = static_cast<int>(std::ceil(row.width)) + 2 * margin;
    return draw_with_cairo(width, static_cast<int>(layout.row_height()) + 2 * margin, [&](cairo_t* cr) {
        cairo_translate(cr, margin, margin + std::round(layout.row_height() / 2 + layout.size * 0.33));
        if (outline.alpha > 0) {
            for (const Glyph& glyph : row.glyphs) {
                add_glyph_path(cr, callbacks, glyph, layout.size);
                fill_and_stroke(cr, outline, outline, layout.size * 0.2);
            }
        }
        for (const Glyph& glyph : row.glyphs) {
            add_glyph_path(cr, callbacks, glyph, layout.size);
            const Colour ink = glyph.colour.value_or(colour);
            fill_and_stroke(cr, ink, ink, glyph.face.synthetic_bold ? layout.size * 0.04 : 0);
        }
    });
}

}  // namespace dogear::shell

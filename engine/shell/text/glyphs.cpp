// Renders a row of glyphs into an image. HarfBuzz gives each glyph's outline, and a Drawing fills it.
#include "shell/text/glyphs.hpp"

#include "render/drawing.hpp"

namespace dogear::shell {

GlyphOutlines::GlyphOutlines() : callbacks_(hb_draw_funcs_create()) {
    const auto move = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
        static_cast<Path*>(path)->move_to({x, y});
    };
    const auto line = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
        static_cast<Path*>(path)->line_to({x, y});
    };
    const auto curve = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x1, float y1, float x2, float y2,
                          float x, float y, void*) {
        static_cast<Path*>(path)->curve_to({x1, y1}, {x2, y2}, {x, y});
    };
    const auto close = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, void*) { static_cast<Path*>(path)->close(); };
    hb_draw_funcs_set_move_to_func(callbacks_.get(), move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(callbacks_.get(), line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(callbacks_.get(), curve, nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(callbacks_.get(), close, nullptr, nullptr);
}

Path GlyphOutlines::path(const Glyph& glyph, double size) const {
    Path path;
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(glyph.face.font, glyph.id, callbacks_.get(), &path);
#else
    hb_font_get_glyph_shape(glyph.face.font, glyph.id, callbacks_.get(), &path);
#endif
    const double scale = size / Fonts::em;
    path.transform({{scale, 0}, {glyph.face.synthetic_italic ? scale * 0.2 : 0, -scale}, {}});
    return path;
}

ImagePtr draw_row(const TextLayout& layout, const TextRow& row, Colour colour, Colour outline) {
    const GlyphOutlines outlines;
    std::vector<std::pair<const Glyph*, Path>> smooth;
    for (const Glyph& glyph : row.glyphs) {
        if (layout.on_grid || glyph.face.bitmap != nullptr) continue;
        smooth.emplace_back(&glyph, outlines.path(glyph, layout.size)).second.transform(Affine::translation(glyph.at));
    }
    const int margin = layout.margin;
    Drawing drawing(static_cast<int>(std::ceil(row.width)) + 2 * margin,
                    static_cast<int>(layout.row_height) + 2 * margin,
                    Affine::translation({1.0 * margin, margin + layout.baseline}));
    for (const auto& [glyph, path] : smooth) drawing.fill_and_stroke(path, outline, outline, layout.size * 0.2);
    for (const auto& [glyph, path] : smooth) {
        const Colour ink = glyph->colour.value_or(colour);
        drawing.fill_and_stroke(path, ink, ink, glyph->face.synthetic_bold ? layout.size * 0.04 : 0);
    }
    if (smooth.size() == row.glyphs.size()) return drawing.image();
    const auto image = std::make_shared<Image>(*drawing.image());
    draw_pixel_glyphs(*image, layout, row, colour, outline);
    return image;
}

}  // namespace dogear::shell

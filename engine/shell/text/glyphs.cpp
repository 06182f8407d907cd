// Renders a row of glyphs into an image. HarfBuzz gives each glyph's outline, and a Drawing fills it.
#include "render/drawing.hpp"
#include "shell/text/layout.hpp"

namespace dogear::shell {
namespace {

using OutlineCallbacks = Owned<hb_draw_funcs_t, hb_draw_funcs_destroy>;

OutlineCallbacks make_outline_callbacks() {
    OutlineCallbacks callbacks(hb_draw_funcs_create());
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
    hb_draw_funcs_set_move_to_func(callbacks.get(), move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(callbacks.get(), line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(callbacks.get(), curve, nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(callbacks.get(), close, nullptr, nullptr);
    return callbacks;
}

Path glyph_path(const OutlineCallbacks& callbacks, const Glyph& glyph, double size) {
    Path path;
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(glyph.face.font, glyph.id, callbacks.get(), &path);
#else
    hb_font_get_glyph_shape(glyph.face.font, glyph.id, callbacks.get(), &path);
#endif
    const double scale = size / Fonts::em;
    path.transform({{scale, 0}, {glyph.face.synthetic_italic ? scale * 0.2 : 0, -scale}, glyph.at});
    return path;
}

}  // namespace

ImagePtr draw_row(const TextLayout& layout, const TextRow& row, int margin, Colour colour, Colour outline) {
    const OutlineCallbacks callbacks = make_outline_callbacks();
    std::vector<Path> paths;
    paths.reserve(row.glyphs.size());
    for (const Glyph& glyph : row.glyphs) paths.push_back(glyph_path(callbacks, glyph, layout.size));
    const double baseline = margin + std::round(layout.row_height() / 2 + layout.size * 0.33);
    Drawing drawing(static_cast<int>(std::ceil(row.width)) + 2 * margin,
                    static_cast<int>(layout.row_height()) + 2 * margin, Affine::translation({1.0 * margin, baseline}));
    for (const Path& path : paths) drawing.fill_and_stroke(path, outline, outline, layout.size * 0.2);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const Glyph& glyph = row.glyphs[i];
        const Colour ink = glyph.colour.value_or(colour);
        drawing.fill_and_stroke(paths[i], ink, ink, glyph.face.synthetic_bold ? layout.size * 0.04 : 0);
    }
    return drawing.image();
}

}  // namespace dogear::shell

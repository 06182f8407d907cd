// What the two ways of rendering glyphs share: anti-aliased outlines (glyphs.cpp), and whole pixels (pixel_glyphs.cpp).
#pragma once

#include "render/path.hpp"
#include "shell/text/layout.hpp"

namespace dogear::shell {

class GlyphOutlines {
public:
    GlyphOutlines();
    // In pixels from the pen, with y downward. The glyph must not be a bitmap font's.
    Path path(const Glyph& glyph, double size) const;

private:
    Owned<hb_draw_funcs_t, hb_draw_funcs_destroy> callbacks_;
};

// Adds the row's bitmap glyphs to its image, and on the pixel grid all its other glyphs too.
void draw_pixel_glyphs(Image& image, const TextLayout& layout, const TextRow& row, Colour colour, Colour outline);

}  // namespace dogear::shell

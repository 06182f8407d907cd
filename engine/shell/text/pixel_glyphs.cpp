// Renders the glyphs that are made of whole pixels: those of bitmap fonts, and on the pixel grid those of any font.
#include "render/drawing.hpp"
#include "shell/text/glyphs.hpp"

namespace dogear::shell {
namespace {

// Blends a tinted pixel over a square of the image.
void stamp(Image& image, Rect square, std::uint32_t pixel, Colour tint) {
    if (pixel == 0) return;
    const std::array<std::uint32_t, 4> shares{tint.blue, tint.green, tint.red, 255};
    const std::uint32_t through = 255 - (pixel >> 24U) * tint.alpha / 255;
    square = square.intersection(image.whole());
    for (int y = square.y; y < square.y + square.h; ++y) {
        for (int x = square.x; x < square.x + square.w; ++x) {
            const std::uint32_t under = std::exchange(image.row(y)[x], 0);
            for (unsigned channel = 0; channel < 4; ++channel) {
                const std::uint32_t ink = (pixel >> channel * 8 & 255U) * shares[channel] * tint.alpha / (255 * 255);
                image.row(y)[x] |= (ink + (under >> channel * 8 & 255U) * through / 255) << channel * 8;
            }
        }
    }
}

void stamp_image(Image& image, const Image& source, int left, int top, Colour tint) {
    for (int y = 0; y < source.height; ++y) {
        for (int x = 0; x < source.width; ++x) stamp(image, {left + x, top + y, 1, 1}, source.row(y)[x], tint);
    }
}

// Bold is the glyph drawn twice, a pixel apart. Italics lean by a pixel in every four.
void stamp_bitmap_glyph(Image& image, const Glyph& glyph, double size, int pen_x, int pen_y, Colour ink) {
    const BitmapFont& font = *glyph.face.bitmap;
    const BitmapFont::Glyph& shape = font.glyphs.at(glyph.id);
    const int scale = whole_scale(font, size);
    for (int y = 0; y < shape.from.h && !shape.from.empty(); ++y) {
        const std::uint32_t* const row = font.pages[shape.page].image->row(shape.from.y + y) + shape.from.x;
        const int below = shape.top + y - font.baseline;
        const int lean = glyph.face.synthetic_italic ? static_cast<int>(std::floor((-below - 1) / 4.0)) : 0;
        for (int x = 0; x < shape.from.w + (glyph.face.synthetic_bold ? 1 : 0); ++x) {
            const std::uint32_t smeared = glyph.face.synthetic_bold && x > 0 ? row[x - 1] : 0;
            stamp(image, {pen_x + (shape.left + x + lean) * scale, pen_y + below * scale, scale, scale},
                  std::max(x < shape.from.w ? row[x] : 0, smeared), ink);
        }
    }
}

// The stretch that makes a font's small letters a whole number of pixels high.
double x_height_stretch(hb_font_t* font, double size) {
    hb_codepoint_t x = 0;
    hb_glyph_extents_t extents{};
    if (hb_font_get_nominal_glyph(font, 'x', &x) == 0 || hb_font_get_glyph_extents(font, x, &extents) == 0) return 1;
    const double high = extents.y_bearing * size / Fonts::em;
    return high < 2 ? 1 : std::round(high + 0.25) / high;
}

// Without hinting, a stem that straddles two pixels would come out too thick or too thin. So the glyph is tried at a
// few offsets, and drawn at the one that leaves the fewest pixels half covered.
void stamp_outline_glyph(Image& image, const Glyph& glyph, Path path, double size, int pen_x, int pen_y, Colour ink) {
    if (path.steps().empty()) return;
    path.transform(Affine::scaling(1, x_height_stretch(glyph.face.font, size)));
    std::vector<Point> points;
    for (const Path::Step& step : path.steps()) points.push_back(step.to);
    const Box box = bounds(points);
    const int room = 2 + static_cast<int>(size / 8);
    const Rect area{static_cast<int>(box.low.x) - room, static_cast<int>(box.low.y) - room,
                    static_cast<int>(box.high.x - box.low.x) + 2 * room + 1,
                    static_cast<int>(box.high.y - box.low.y) + 2 * room + 1};
    const auto drawn = [&](double offset, EdgeStyle edges) {
        Drawing drawing(area.w, area.h, Affine::translation({offset - area.x, -1.0 * area.y}), edges);
        drawing.fill(path, {});
        return drawing.image();
    };
    double best = 0;
    double least_blur = HUGE_VAL;
    for (const double offset : {0.0, -0.25, 0.25, -0.5}) {
        const ImagePtr trial = drawn(offset, EdgeStyle::smooth);
        double blur = 0;
        for (const std::uint32_t pixel : trial->pixels) blur += (pixel >> 24U) * (255 - (pixel >> 24U));
        if (blur < least_blur) std::tie(best, least_blur) = std::pair(offset, blur);
    }
    const ImagePtr mask = drawn(best, EdgeStyle::hard);
    for (int smear = 0; smear <= (glyph.face.synthetic_bold ? 1 : 0); ++smear)
        stamp_image(image, *mask, pen_x + area.x + smear, pen_y + area.y, ink);
}

// A white silhouette of the image, grown by `by` pixels on every side.
Image grown_silhouette(Image image, int by) {
    for (const bool across : {true, false}) {
        Image grown(image.width, image.height);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const std::uint32_t white = (image.row(y)[x] >> 24U) * 0x01010101U;
                if (white == 0) continue;
                const Rect reach = image.whole().intersection(across ? Rect{x - by, y, 2 * by + 1, 1}
                                                                     : Rect{x, y - by, 1, 2 * by + 1});
                for (int row = reach.y; row < reach.y + reach.h; ++row) {
                    for (int column = reach.x; column < reach.x + reach.w; ++column)
                        grown.row(row)[column] = std::max(grown.row(row)[column], white);
                }
            }
        }
        image = std::move(grown);
    }
    return image;
}

}  // namespace

void draw_pixel_glyphs(Image& image, const TextLayout& layout, const TextRow& row, Colour colour, Colour outline) {
    const GlyphOutlines outlines;
    Image letters(image.width, image.height);
    int thickness = layout.on_grid ? std::max(1, static_cast<int>(layout.size / 12)) : 1;
    for (const Glyph& glyph : row.glyphs) {
        const int x = layout.margin + static_cast<int>(std::lround(glyph.at.x));
        const int y = layout.margin + static_cast<int>(std::lround(layout.baseline + glyph.at.y));
        const Colour ink = glyph.colour.value_or(colour);
        if (glyph.face.bitmap != nullptr) {
            stamp_bitmap_glyph(letters, glyph, layout.size, x, y, ink);
            thickness = whole_scale(*glyph.face.bitmap, layout.size);
        } else if (layout.on_grid) {
            stamp_outline_glyph(letters, glyph, outlines.path(glyph, layout.size), layout.size, x, y, ink);
        }
    }
    if (outline.alpha > 0) stamp_image(image, grown_silhouette(letters, thickness), 0, 0, outline);
    stamp_image(image, letters, 0, 0, {});
}

}  // namespace dogear::shell

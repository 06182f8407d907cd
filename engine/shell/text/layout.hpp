// Text → rows of placed glyphs. FriBidi gives directions, libunibreak the places to wrap, and HarfBuzz the glyphs.
#pragma once

#include "content/wording.hpp"
#include "shell/paint/image.hpp"
#include "shell/text/fonts.hpp"

namespace dogear::shell {

// Lengths are in pixels.
struct Typesetting {
    double size = 16;
    double width = 1e6;
    std::size_t most_rows = SIZE_MAX;  // the last then ends in an ellipsis
    bool balanced = false;             // rows of about one length, rather than a stray last word
};

struct Glyph {
    Face face;
    std::uint32_t id = 0;
    Point at;  // from the left end of the row's baseline
    double advance = 0;
    std::size_t character = 0;  // its place in the text
    std::size_t word = 0;       // the place of the first character of its word
    std::optional<Colour> colour;
};

struct TextRow {
    std::vector<Glyph> glyphs;  // from left to right
    double width = 0;
    bool right_to_left = false;
};

struct TextLayout {
    std::vector<TextRow> rows;
    double size = 0;
    double width = 0;

    double row_height() const { return std::ceil(size * 1.3); }
    std::size_t bytes() const;
};

TextLayout lay_out(Fonts& fonts, std::span<const Run> runs, const Typesetting& setting);

// One row, with `margin` pixels to spare on every side.
ImagePtr draw_row(const TextLayout& layout, const TextRow& row, int margin, Colour colour, Colour outline);

}  // namespace dogear::shell

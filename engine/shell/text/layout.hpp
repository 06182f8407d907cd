// Lays out styled text as rows of positioned glyphs.
//
// The text is split into paragraphs at line feeds, and each character is given a font that has it (fonts.hpp). ICU
// finds the direction of each character, and libunibreak the places where a row may end. Each row is then divided into
// runs of one font, writing system and direction, which HarfBuzz shapes into glyphs (paragraph.hpp).
#pragma once

#include "content/text/wording.hpp"
#include "media/pictures/image.hpp"
#include "shell/text/fonts.hpp"

namespace dogear::shell {

// Lengths are in pixels.
struct TextLayoutOptions {
    double size = 16;
    double width = 1e6;
    std::size_t max_rows = SIZE_MAX;  // longer text is cut, and ends in an ellipsis
    bool balanced = false;            // makes the rows about equally long, to avoid a stray last word
};

struct Glyph {
    Face face;
    std::uint32_t id = 0;
    Point at;  // from the left end of the row's baseline
    double advance = 0;
    std::size_t character = 0;  // the index of its character in the text
    std::size_t word = 0;       // the index of the first character of its word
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

TextLayout lay_out(Fonts& fonts, std::span<const TextRun> runs, const TextLayoutOptions& options);

// Renders one row into an image, with `margin` pixels to spare on every side.
ImagePtr draw_row(const TextLayout& layout, const TextRow& row, int margin, Colour colour, Colour outline);

}  // namespace dogear::shell

// Lays out styled text as rows of positioned glyphs.
//
// The text is split into paragraphs at line feeds, and each character is given a font that has it (fonts.hpp). ICU
// finds the direction of each character, and libunibreak the places where a row may end. Each row is then divided into
// runs of one font, writing system and direction, which HarfBuzz shapes into glyphs (paragraph.hpp). A bitmap font
// needs no shaping: it has one glyph for each character.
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
    Face first{};          // is tried before all other fonts. If it is a bitmap font, it sets the rows' height
    bool on_grid = false;  // every glyph lies on whole pixels, with no anti-aliasing
    hb_language_t language = HB_LANGUAGE_INVALID;
};

struct Glyph {
    Face face;
    std::uint32_t id = 0;  // in a bitmap font, the character itself
    Point at;              // from the left end of the row's baseline
    double advance = 0;
    std::size_t character = 0;  // the index of its character in the text
    std::size_t word = 0;       // the index of the first character of its word
    std::optional<Colour> colour;
    bool right_to_left = false;
    bool is_space = false;
    TextEffect effect = TextEffect::none;
    bool joins = false;  // its writing system joins letters, so they cannot move apart
};

struct TextRow {
    std::vector<Glyph> glyphs;  // from left to right
    double width = 0;
    bool right_to_left = false;
    std::size_t first = 0;  // the index of its first character in the text
};

struct TextLayout {
    std::vector<TextRow> rows;
    double size = 0;
    double width = 0;
    double row_height = 0;
    double baseline = 0;  // from the top of a row
    int margin = 0;       // how far glyphs and their outlines may reach outside their row
    bool on_grid = false;

    std::size_t bytes() const;
};

TextLayout lay_out(Fonts& fonts, std::span<const TextRun> runs, const TextLayoutOptions& wanted);

// Renders one row into an image, with the layout's margin to spare on every side.
ImagePtr draw_row(const TextLayout& layout, const TextRow& row, Colour colour, Colour outline);

}  // namespace dogear::shell

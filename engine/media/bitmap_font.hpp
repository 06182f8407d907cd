// Reads a bitmap font in AngelCode's BMFont format: text, XML or binary. The file says where each character lies in one
// of some pictures, which are its pages.
#pragma once

#include <map>

#include "base/diagnostic.hpp"
#include "media/pictures/image.hpp"

namespace dogear {

// Lengths are in the pages' pixels.
struct BitmapFont {
    struct Glyph {
        Rect from;  // empty for a space
        std::size_t page = 0;
        int left = 0;  // from the pen
        int top = 0;   // from the top of the line
        int advance = 0;
        std::uint32_t written_at = 0;  // the offset of its line in the file
    };
    struct Page {
        std::string file;  // relative to the font's folder
        std::uint32_t written_at = 0;
        ImagePtr image{};  // null until set_page()
    };

    // `path` is for messages. Throws a LocatedError.
    BitmapFont(const std::string& path, std::string_view bytes);
    // Throws a LocatedError if a character lies outside the picture.
    void set_page(std::size_t page, Image picture);

    int kerning(char32_t first, char32_t second) const;
    SourceLocation location(std::uint32_t offset) const { return {source.get(), offset}; }

    int size = 0;
    int line_height = 0;
    int baseline = 0;  // from the top of the line
    std::vector<Page> pages;
    std::map<char32_t, Glyph> glyphs;
    std::map<std::pair<char32_t, char32_t>, int> kernings;
    std::shared_ptr<const Source> source;  // a binary file has no text
};

}  // namespace dogear

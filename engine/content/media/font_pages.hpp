// Finds a bitmap font's pages among a game's assets. Paths are under assets/.
#pragma once

#include "content/files/game_files.hpp"
#include "media/bitmap_font.hpp"

namespace dogear {

bool is_bitmap_font(std::string_view path);
// Reads the font and decodes its pages. Throws a LocatedError, which points into the font's file.
BitmapFont load_bitmap_font(const GameFiles& files, const std::string& path);
// The paths of a font's pages, which need not exist. There are none if it is broken, or is not a bitmap font.
std::vector<std::string> font_pages(const GameFiles& files, const std::string& path);

}  // namespace dogear

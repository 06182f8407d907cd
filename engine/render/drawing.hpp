// Fills and strokes paths into a new image, with anti-aliasing. Text, panels and icons are drawn this way once, and
// then cached and shown like any other picture. FreeType's rasteriser and stroker do the work; it reads no font.
#pragma once

#include <functional>

#include "media/pictures/image.hpp"
#include "render/path.hpp"

namespace dogear {

enum class FillRule : std::uint8_t { non_zero, even_odd };
// With hard edges there is no anti-aliasing: each pixel is painted wholly, or not at all.
enum class EdgeStyle : std::uint8_t { smooth, hard };

class Drawing {
public:
    // The image begins transparent. Each side is at least 1 and at most limit::picture_side.
    Drawing(int width, int height, const Affine& to_pixels = {}, EdgeStyle edges = EdgeStyle::smooth);

    void fill(const Path& path, Colour colour, FillRule rule = FillRule::non_zero);
    // The line has round ends and corners.
    void stroke(const Path& path, Colour colour, double width);
    void fill_and_stroke(const Path& path, Colour inside, Colour edge, double edge_width) {
        fill(path, inside);
        stroke(path, edge, edge_width);
    }
    ImagePtr image() const { return image_; }

private:
    // `draw` paints a shape into the image that it is given, in the colour that it is given.
    void paint(Colour colour, const std::function<void(Image&, Colour)>& draw);

    std::shared_ptr<Image> image_;
    Affine to_pixels_;
    EdgeStyle edges_;
};

}  // namespace dogear

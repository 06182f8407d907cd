// A frame is a list of draw commands, from back to front. The list is plain data, so two frames can be compared.
#pragma once

#include "media/pictures/image.hpp"

namespace dogear {

// Fills a rectangle with a colour, or draws part of an image into it. All the rectangles are in pixels.
struct DrawCommand {
    ImagePtr image;  // null for a plain colour
    Rect from;       // the source rectangle, in the image
    Rect to;         // the destination rectangle, on the canvas
    Rect visible;    // the part of `to` that is not clipped away
    Colour colour;   // multiplies the image
    bool mirrored = false;
    bool smooth = true;

    bool is_opaque() const { return colour.alpha == 255 && (!image || image->opaque); }
    // Whether the image is scaled, mirrored or tinted. A change of opacity alone does not count.
    bool transforms_image() const {
        return from.w != to.w || from.h != to.h || mirrored || (colour.red & colour.green & colour.blue) != 255;
    }
    bool operator==(const DrawCommand&) const = default;
};

using DrawList = std::vector<DrawCommand>;

// The side of the largest square that one pass of shrinking averages. If an image shrinks by less than twice this
// factor, a part of the result can be computed without reading the whole image.
constexpr int max_box_filter = 16;

// Returns part of the command's image, scaled, mirrored and tinted but not faded. `part` is relative to `to`.
Image transformed_image(const DrawCommand& command, Rect part);

// Returns rectangles that cover every pixel in which the two frames may differ.
std::vector<Rect> dirty_rects(const DrawList& before, const DrawList& after);

}  // namespace dogear

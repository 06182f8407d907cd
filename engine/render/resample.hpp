// Makes scaled copies of images on the CPU.
#pragma once

#include "render/draw_list.hpp"

namespace dogear {

// Bilinear filtering misses pixels when it shrinks by more than half, and the picture then shimmers as it moves. So
// blocks of this many pixels are averaged first.
struct BoxFilter {
    int across = 1;
    int down = 1;

    // The filter that leaves the command's image less than twice as large as it is drawn.
    static BoxFilter of(const DrawCommand& command);
    // The bounds of the filtered copy of a rectangle. Leftover pixels at its right and bottom are dropped.
    Rect result_of(Rect from) const { return {0, 0, from.w / across, from.h / down}; }
    // Returns only `part` of the filtered copy, and reads only the pixels under that.
    Image apply(const Image& source, Rect from, Rect part) const;
    bool operator==(const BoxFilter&) const = default;
};

// Returns part of the command's image, scaled and mirrored but not tinted or faded. `part` is relative to `to`. The
// command must have no placement.
Image transformed_image(const DrawCommand& command, Rect part);

// Undoes the premultiplying of alpha, for the systems that do their own.
Image with_straight_alpha(Image image);

}  // namespace dogear

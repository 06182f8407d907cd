// Turns the solid pixels of a picture into polygons with few corners.
#pragma once

#include "media/pictures/image.hpp"

namespace dogear::editor {

struct PixelMask {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> solid;  // row by row

    bool at(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && solid[static_cast<std::size_t>(y) * width + x] != 0;
    }
};
// The pixels that are at least half opaque.
PixelMask opaque_pixels(const Image& image);
// The same if the picture has any clear part. Otherwise the paint is whatever is not nearly black.
PixelMask painted_pixels(const Image& image, bool inverted);

// Returns each patch of the mask with its holes, the largest first. No outline crosses itself, and none strays further
// than `tolerance` pixels from the true edge. Specks and pinholes of about that size are left out.
std::vector<Area> trace_mask(const PixelMask& mask, double tolerance);

double polygon_area(const Polygon& polygon);  // positive if it winds clockwise on the screen

}  // namespace dogear::editor

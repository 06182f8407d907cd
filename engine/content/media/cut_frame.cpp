#include "content/media/cut_frame.hpp"

namespace dogear {
namespace {

Rect whole_pixels(Point corner, Point size) {
    return {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x), static_cast<int>(size.y)};
}

Image cut_cel(const DecodedImage& image, const Cel& cel) {
    const Rect part = whole_pixels(cel.corner, cel.size);
    if (part.empty()) return {1, 1};
    if (!cel.rotated) return image.crop(part);
    const Image turned = image.crop({part.x, part.y, part.h, part.w});
    Image upright(part.w, part.h);
    upright.opaque = turned.opaque;
    for (int y = 0; y < part.h; ++y) {
        for (int x = 0; x < part.w; ++x) upright.row(y)[x] = turned.row(x)[part.h - 1 - y];
    }
    return upright;
}

std::uint32_t pixel_over(std::uint32_t top, std::uint32_t bottom) {
    const std::uint32_t showing = 255 - (top >> 24U);
    if (showing == 0 || bottom == 0) return top;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) top += ((bottom >> shift & 0xFFU) * showing + 127) / 255 << shift;
    return top;
}

}  // namespace

Image cut_frame(const DecodedImage& image, const SheetFrame& frame) {
    if (frame.cels.size() == 1) return cut_cel(image, frame.cels[0]);
    const Point inset = frame.inset();
    int width = 1;
    int height = 1;
    for (const Cel& cel : frame.cels) {
        const Rect place = whole_pixels(cel.inset - inset, cel.size);
        width = std::max(width, place.x + place.w);
        height = std::max(height, place.y + place.h);
    }
    if (std::max(width, height) > limit::picture_side)
        fail("a frame's layers span more than {} pixels", limit::picture_side);
    Image layered(width, height);
    for (const Cel& cel : frame.cels) {
        const Rect place = whole_pixels(cel.inset - inset, cel.size);
        if (place.empty()) continue;
        const Image layer = cut_cel(image, cel);
        for (int y = 0; y < place.h; ++y) {
            std::uint32_t* const row = layered.row(place.y + y) + place.x;
            for (int x = 0; x < place.w; ++x) row[x] = pixel_over(layer.row(y)[x], row[x]);
        }
    }
    return layered;
}

}  // namespace dogear

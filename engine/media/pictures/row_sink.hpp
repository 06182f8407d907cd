// Builds a DecodedImage from rows in a file's own pixel layout and orientation.
#pragma once

#include "media/pictures/image_files.hpp"

namespace dogear {

constexpr std::uint32_t opaque_black = 0xFF000000;

// A colour in the form of Image's pixels.
inline std::uint32_t premultiplied(std::uint32_t red, std::uint32_t green, std::uint32_t blue, std::uint32_t alpha) {
    if (alpha == 255) return opaque_black | red << 16U | green << 8U | blue;
    if (alpha == 0) return 0;
    const auto scaled = [alpha](std::uint32_t channel) { return (channel * alpha + 127) / 255; };
    return alpha << 24U | scaled(red) << 16U | scaled(green) << 8U | scaled(blue);
}

struct PictureHeader {
    // The size as stored, before the orientation is applied.
    int width = 0;
    int height = 0;
    int orientation = 1;                 // as EXIF numbers them
    bool animated = false;               // only the first frame is read
    bool has_gaps = false;               // the rows leave some pixels out, which stay transparent
    std::vector<std::uint32_t> palette;  // 256 colours in the form of Image's pixels, or none

    bool on_its_side() const { return orientation >= 5; }
    Rect shown() const { return on_its_side() ? Rect{0, 0, height, width} : Rect{0, 0, width, height}; }
};

// The bytes of one pixel, in order. Alpha is not premultiplied, and `x` is a byte to ignore.
enum class PixelLayout : std::uint8_t { indexed, rgb, rgba, bgrx, cmyk, inverted_cmyk };

// Pixels in one row of the picture as it is stored. An interlaced PNG gives every second, fourth or eighth.
struct PixelRun {
    int x = 0;
    int y = 0;
    int count = 0;
    int spacing = 1;
};

class RowSink {
public:
    RowSink(const PictureHeader& header, Palette palette);

    void put(const std::uint8_t* pixels, PixelLayout layout, PixelRun run);
    // For a library that needs memory for the whole picture: it may decode here, at four bytes a pixel, and `put` then
    // converts each row in place. This is null if the picture has to be turned.
    std::uint8_t* memory_if_upright();
    DecodedImage take();

private:
    DecodedImage image_;
    bool upright_;
    // The stored pixel (x, y) goes to index origin_ + x * across_ + y * down_.
    std::ptrdiff_t origin_ = 0;
    std::ptrdiff_t across_ = 1;
    std::ptrdiff_t down_ = 0;
    std::uint32_t common_bits_;  // those that are set in every pixel so far
};

}  // namespace dogear

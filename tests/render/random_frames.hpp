// Seeded draw lists that use every feature, and a measure of how far two pictures differ.
#pragma once

#include <random>

#include "render/draw_list.hpp"

namespace dogear {

// The image's pixels are given by a function of x and y.
template <class Pixel>
ImagePtr image_from(int width, int height, Pixel&& pixel) {
    const auto image = std::make_shared<Image>(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image->row(y)[x] = pixel(x, y);
    }
    image->opaque = std::ranges::all_of(image->pixels, [](std::uint32_t one) { return one >> 24U == 255; });
    return image;
}

// Sets the command's destination, with nothing clipped but what lies outside `clip`.
DrawCommand placed(DrawCommand command, const Affine& where, Rect clip);

class RandomFrames {
public:
    static constexpr Rect whole{0, 0, 200, 150};

    // With `small_scaling`, no command without a placement transforms a large picture. The CPU does those in parts, and
    // may then move an edge by a pixel.
    RandomFrames(unsigned seed, bool small_scaling);
    DrawList list(int count, int depth = 0);
    // Adds, removes, reorders or alters one command, which may be inside a layer.
    void change(DrawList& commands, int depth = 0);

private:
    int below(int limit) { return static_cast<int>(dice_() % static_cast<unsigned>(limit)); }
    double between(double low, double high) { return low + (high - low) * below(10'000) / 10'000; }
    DrawCommand command(int depth);

    std::minstd_rand dice_;
    bool small_scaling_;
    std::vector<ImagePtr> images_;
};

// A pixel's difference is the largest of its red, green and blue differences, out of 255.
struct PictureDifference {
    PictureDifference(const Image& a, const Image& b);
    int largest = 0;
    double mean = 0;
    double share_over_8 = 0;
};

}  // namespace dogear

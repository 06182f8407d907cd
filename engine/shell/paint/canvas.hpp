// Turns frames into pixels on the CPU, repainting only what differs from the frame before.
#pragma once

#include "shell/paint/cache.hpp"
#include "shell/paint/stroke.hpp"

namespace dogear::shell {

class Canvas {
public:
    Canvas(int width, int height) : Canvas(width, height, Image(width, height)) {}
    // Paints straight into other pixels, such as a window's, which must be left alone between frames.
    Canvas(int width, int height, std::uint32_t* pixels, int pitch) : Canvas(width, height, Image(0, 0)) {
        borrowed_ = pixels;
        pitch_ = pitch;
    }

    // Gives the parts that it repainted, which do not overlap.
    std::vector<Rect> show(Strokes frame);
    // Empty if the pixels are borrowed.
    const Image& image() const { return image_; }

private:
    Canvas(int width, int height, Image own) : whole_{0, 0, width, height}, image_(std::move(own)), pitch_(width * 4) {}
    struct Copy {
        Image image;
        std::weak_ptr<const Image> original;  // keeps its address, which is in the key, from being used again
        std::size_t bytes() const { return image.bytes(); }
    };
    // The whole of an altered image, if that is worth keeping.
    std::shared_ptr<const Copy> kept_copy(const Stroke& stroke);
    std::size_t budget() const;

    Rect whole_;
    Image image_;
    std::uint32_t* borrowed_ = nullptr;
    int pitch_;
    Strokes shown_;                                      // only to compare with: it does not keep its images alive
    std::vector<std::weak_ptr<const Image>> addresses_;  // but no new image may take the place of one of them
    bool blank_ = true;
    Cache<Copy> copies_;
};

// A frame of any size, painted once at another.
Image paint_resized(Strokes frame, int from_width, int width, int height);

}  // namespace dogear::shell

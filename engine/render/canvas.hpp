// The software renderer. It turns draw lists into pixels, and repaints only what differs from the previous frame.
#pragma once

#include "base/cache.hpp"
#include "render/draw_list.hpp"

namespace dogear {

class Canvas {
public:
    Canvas(int width, int height) : Canvas(width, height, Image(width, height)) {}
    // Paints into memory that the caller owns, such as a window's surface. Nothing else may change those pixels.
    Canvas(int width, int height, std::uint32_t* pixels, int pitch) : Canvas(width, height, Image(0, 0)) {
        external_pixels_ = pixels;
        pitch_ = pitch;
    }

    // Paints a frame. Returns the rectangles that were repainted, which do not overlap.
    std::vector<Rect> show(DrawList frame);
    // The painted frame. This image is empty if the canvas paints into the caller's memory.
    const Image& image() const { return image_; }

private:
    Canvas(int width, int height, Image own) : whole_{0, 0, width, height}, image_(std::move(own)), pitch_(width * 4) {}
    struct TransformedImage {
        Image image;
        std::weak_ptr<const Image> original;  // stops a new image from reusing the address in the cache key
        std::size_t bytes() const { return image.bytes(); }
    };
    // Returns the command's whole transformed image from the cache, or null if it is not worth caching.
    std::shared_ptr<const TransformedImage> cached_transform(const DrawCommand& command);
    std::size_t budget() const;

    Rect whole_;
    Image image_;
    std::uint32_t* external_pixels_ = nullptr;
    int pitch_;
    // The previous frame is kept only for comparison, so it does not own its images. Images are compared by address,
    // and the weak pointers stop a new image from being given the address of one that has been freed.
    DrawList previous_frame_;
    std::vector<std::weak_ptr<const Image>> previous_images_;
    bool never_painted_ = true;
    Cache<TransformedImage> transformed_;
};

// Paints a frame that was built for a canvas `from_width` wide into a new image of another size.
Image paint_resized(DrawList frame, int from_width, int width, int height);

}  // namespace dogear

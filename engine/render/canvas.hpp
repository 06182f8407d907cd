// The CPU back end. It turns draw lists into pixels, and repaints only what differs from the previous frame.
#pragma once

#include "base/cache.hpp"
#include "render/resample.hpp"

namespace dogear {

class PixelTarget;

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
    // `depth` is the number of layers that the list is inside.
    void paint_list(const DrawList& list, PixelTarget& target, Rect extent, std::size_t depth);
    void paint_picture(const DrawCommand& command, PixelTarget& target, Rect where);
    void paint_layer(const DrawCommand& command, PixelTarget& target, Rect where, std::size_t depth);
    // Returns the command's whole transformed image from the cache, or null if it is not worth caching.
    std::shared_ptr<const TransformedImage> cached_transform(const DrawCommand& command);
    std::shared_ptr<const TransformedImage> cached_box_filter(const DrawCommand& command, BoxFilter filter);
    std::size_t budget() const;

    Rect whole_;
    Image image_;
    std::uint32_t* external_pixels_ = nullptr;
    int pitch_;
    PreviousFrame previous_frame_;
    bool never_painted_ = true;
    Cache<TransformedImage> transformed_;
    std::vector<decltype(Image::pixels)> layers_;  // scratch memory for each depth, kept while frames have layers
};

// Paints a frame that was built for a canvas `from_width` wide into a new image of another size.
Image paint_resized(DrawList frame, int from_width, int width, int height);

}  // namespace dogear

// Images in memory, and arithmetic on colours. An image never changes once it is shared, so any thread may read it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "platform/system.hpp"

namespace dogear {

// A rectangle in whole pixels.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    bool empty() const { return w <= 0 || h <= 0; }
    std::int64_t area() const { return std::int64_t{w} * h; }
    Rect intersection(const Rect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(x + w, other.x + other.w) - left, std::min(y + h, other.y + other.h) - top};
    }
    // The smallest rectangle that holds both.
    Rect enclosing(const Rect& other) const {
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(x + w, other.x + other.w) - left, std::max(y + h, other.y + other.h) - top};
    }
    bool operator==(const Rect&) const = default;
};

// Takes large images straight from the operating system, because images of many sizes would fragment the heap.
template <class T>
struct PixelAllocator {
    using value_type = T;
    static constexpr std::size_t large = 128 * 1024;

    T* allocate(std::size_t count) {
        return count < large ? std::allocator<T>().allocate(count) : static_cast<T*>(take_pages(count * sizeof(T)));
    }
    void deallocate(T* pixels, std::size_t count) {
        count < large ? std::allocator<T>().deallocate(pixels, count) : give_back_pages(pixels, count * sizeof(T));
    }
    bool operator==(const PixelAllocator&) const = default;
};

struct Image {
    Image(int wide, int high) : width(wide), height(high), pixels(static_cast<std::size_t>(wide) * high) {}

    int width;
    int height;
    // Each pixel is 0xAARRGGBB, with premultiplied alpha.
    std::vector<std::uint32_t, PixelAllocator<std::uint32_t>> pixels;
    bool opaque = false;

    Rect whole() const { return {0, 0, width, height}; }
    std::uint32_t* row(int y) { return &pixels[static_cast<std::size_t>(y) * width]; }
    const std::uint32_t* row(int y) const { return &pixels[static_cast<std::size_t>(y) * width]; }
    int pitch() const { return width * 4; }
    std::size_t bytes() const { return pixels.size() * 4; }
};

using ImagePtr = std::shared_ptr<const Image>;

// Decodes a PNG, JPEG or WebP file. Throws an Error for a bad file; one that is too large is refused before decoding.
Image decode_image(std::string_view bytes);
// Encodes a PNG with no alpha channel. Throws an Error on failure.
std::string encode_png(const Image& image);

constexpr Colour black{0, 0, 0, 255};
constexpr Colour clear{0, 0, 0, 0};

inline Colour faded(Colour colour, double opacity) {
    colour.alpha = static_cast<std::uint8_t>(colour.alpha * std::clamp(opacity, 0.0, 1.0));
    return colour;
}

inline Colour mixed(Colour from, Colour to, double share) {
    const auto mix = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), mix(from.alpha, to.alpha)};
}

inline Colour operator*(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

}  // namespace dogear

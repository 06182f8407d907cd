// The pixels that the CPU is painting: the canvas, or a layer. Only those in the dirty region are ever changed.
#pragma once

#include "render/cpu/pixman_view.hpp"
#include "render/cpu/region.hpp"
#include "render/draw_list.hpp"

namespace dogear {

// Pixels to be blended in.
struct PixelSource {
    PixmanView view;
    bool opaque = false;
    int x = 0;  // where the view's corner lies on the canvas
    int y = 0;
    bool is_plain = false;  // the view is of pixels in memory, and does not scale them
};

// All rectangles are in the canvas's coordinates.
class PixelTarget {
public:
    // The pixels stand for `area` of the canvas. `stride` is the number of pixels from one row to the next.
    PixelTarget(std::uint32_t* pixels, int stride, Rect area, Region& dirty);

    // Replaces the pixels, whatever the colour's alpha.
    void clear(Rect where, Colour colour);
    // `colour` multiplies the source.
    void blend(const PixelSource& source, Rect where, Colour colour, Blend mode);

    std::uint32_t* pixel(int x, int y) const { return pixels_ + std::ptrdiff_t{y - area_.y} * stride_ + (x - area_.x); }
    Region& dirty() const { return dirty_; }

private:
    std::uint32_t* pixels_;
    int stride_;
    Rect area_;
    Region& dirty_;
    PixmanView view_;
};

// Divides a rectangle into horizontal bands, each small enough that a copy of it stays in the processor's cache.
template <class Visit>
void for_each_band(Rect whole, Visit&& visit) {
    const int rows = std::max(1, 65'536 / whole.w);
    for (int top = whole.y; top < whole.y + whole.h; top += rows)
        visit(whole.intersection({whole.x, top, whole.w, rows}));
}

}  // namespace dogear

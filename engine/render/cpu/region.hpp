// A set of pixels, held as rectangles that do not overlap. It wraps a pixman region.
#pragma once

#include <pixman.h>

#include "media/pictures/image.hpp"

namespace dogear {

class Region {
public:
    explicit Region(const std::vector<Rect>& parts) {
        std::vector<pixman_box32_t> boxes;
        boxes.reserve(parts.size());
        for (const Rect& part : parts) boxes.push_back(box_of(part));
        if (pixman_region32_init_rects(&region_, boxes.data(), static_cast<int>(boxes.size())) == 0)
            throw std::bad_alloc();
    }
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    ~Region() { pixman_region32_fini(&region_); }

    Rect extent() const { return rect_of(region_.extents); }
    bool touches(Rect part) {
        pixman_box32_t box = box_of(part);
        return pixman_region32_contains_rectangle(&region_, &box) != PIXMAN_REGION_OUT;
    }
    // Calls `visit` with each of the region's rectangles that meets `within`, cut down to fit it.
    template <class Visit>
    void for_each_part(Rect within, Visit&& visit) {
        int count = 0;
        const pixman_box32_t* first = pixman_region32_rectangles(&region_, &count);
        const pixman_box32_t* const end = first + count;  // they are sorted from top to bottom
        first = std::partition_point(first, end, [&](const pixman_box32_t& box) { return box.y2 <= within.y; });
        for (; first != end && first->y1 < within.y + within.h; ++first) {
            if (const Rect part = rect_of(*first).intersection(within); !part.empty()) visit(part);
        }
    }
    // Limits all drawing on an image to this region. The image's corner lies at (x, y).
    void clip(pixman_image_t* image, int x, int y) {
        pixman_region32_translate(&region_, -x, -y);
        const bool done = pixman_image_set_clip_region32(image, &region_) != 0;
        pixman_region32_translate(&region_, x, y);
        if (!done) throw std::bad_alloc();
    }

private:
    static pixman_box32_t box_of(Rect part) { return {part.x, part.y, part.x + part.w, part.y + part.h}; }
    static Rect rect_of(pixman_box32_t box) { return {box.x1, box.y1, box.x2 - box.x1, box.y2 - box.y1}; }
    pixman_region32_t region_{};
};

}  // namespace dogear

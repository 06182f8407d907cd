#include "shell/paint/canvas.hpp"

#include <cmath>

#include "base/limits.hpp"
#include "shell/paint/pixman_view.hpp"

namespace dogear::shell {
namespace {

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

    pixman_region32_t* get() { return &region_; }
    Rect extent() const { return rect_of(region_.extents); }
    bool touches(Rect part) {
        pixman_box32_t box = box_of(part);
        return pixman_region32_contains_rectangle(&region_, &box) != PIXMAN_REGION_OUT;
    }
    std::vector<Rect> parts() {
        int count = 0;
        const pixman_box32_t* boxes = pixman_region32_rectangles(&region_, &count);
        std::vector<Rect> all(static_cast<std::size_t>(count));
        std::transform(boxes, boxes + count, all.begin(), rect_of);
        return all;
    }

private:
    static pixman_box32_t box_of(Rect part) { return {part.x, part.y, part.x + part.w, part.y + part.h}; }
    static Rect rect_of(pixman_box32_t box) { return {box.x1, box.y1, box.x2 - box.x1, box.y2 - box.y1}; }
    pixman_region32_t region_{};
};

bool same_pixels(const Stroke& a, const Stroke& b) {
    return a.image == b.image && a.from == b.from && a.to.w == b.to.w && a.to.h == b.to.h &&
           faded(a.colour, 0) == faded(b.colour, 0);
}

void blend(const Stroke& stroke, const PixmanView& source, const PixmanView& target, Rect where) {
    const bool fades = stroke.image && stroke.colour.alpha < 255;
    pixman_image_composite32(stroke.hides_what_is_behind() ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, source.get(),
                             fades ? view_of(stroke.colour).get() : nullptr, target.get(), 0, 0, 0, 0, where.x, where.y,
                             where.w, where.h);
}

// In bands, so that a zoom allocates little, unless each would have to shrink the whole picture again.
void blend_altered(const Stroke& stroke, const PixmanView& target, Rect where) {
    const int rows = stroke.from.w / stroke.to.w >= 2 * widest_average ? where.h : std::max(1, 65'536 / where.w);
    for (int top = where.y; top < where.y + where.h; top += rows) {
        const Rect band = where.within({where.x, top, where.w, rows});
        const Image once = altered(stroke, {band.x - stroke.to.x, band.y - stroke.to.y, band.w, band.h});
        blend(stroke, view_of(once, once.whole()), target, band);
    }
}

}  // namespace

std::size_t Canvas::budget() const { return std::max<std::size_t>(limit::mebibyte, whole_.area() * 2); }

std::shared_ptr<const Canvas::Copy> Canvas::kept_copy(const Stroke& stroke) {
    const Colour tint = stroke.colour;
    const std::array<std::intptr_t, 9> facts{reinterpret_cast<std::intptr_t>(stroke.image.get()),
                                             stroke.from.x,
                                             stroke.from.y,
                                             stroke.from.w,
                                             stroke.from.h,
                                             stroke.to.w,
                                             stroke.to.h,
                                             (tint.red * 256 + tint.green) * 256 + tint.blue,
                                             (stroke.mirrored ? 2 : 0) + (stroke.smooth ? 1 : 0)};
    const std::string_view key(reinterpret_cast<const char*>(facts.data()), sizeof facts);
    // A large picture changes size on every frame of a zoom, so it is kept only once it has settled.
    const std::int64_t screen = whole_.area();
    if (stroke.to.area() > screen / 8 && !copies_.has(key)) {
        const auto settled = [&](const Stroke& earlier) { return same_pixels(earlier, stroke); };
        if (stroke.to.area() > screen * 4 || std::ranges::none_of(shown_, settled)) return nullptr;
    }
    return copies_.get(key, [&] {
        return std::make_shared<const Copy>(Copy{altered(stroke, {0, 0, stroke.to.w, stroke.to.h}), stroke.image});
    });
}

std::vector<Rect> Canvas::show(Strokes frame) {
    Region dirty(std::exchange(blank_, false) ? std::vector{whole_} : changes(shown_, frame));
    const Rect extent = dirty.extent();
    if (extent.empty()) return {};
    const PixmanView target = checked_view(pixman_image_create_bits(
        PIXMAN_a8r8g8b8, whole_.w, whole_.h, borrowed_ != nullptr ? borrowed_ : image_.row(0), pitch_));
    pixman_image_set_clip_region32(target.get(), dirty.get());

    const auto hides_all = [&](const Stroke& one) {
        return one.hides_what_is_behind() && one.shown.within(extent) == extent;
    };
    const auto backmost = std::find_if(frame.rbegin(), frame.rend(), hides_all);
    if (backmost == frame.rend()) blend({}, view_of(black), target, extent);
    for (auto stroke = backmost == frame.rend() ? frame.begin() : backmost.base() - 1; stroke != frame.end();
         ++stroke) {
        const Rect where = stroke->shown.within(extent);
        const auto copy = stroke->image && stroke->alters_image() ? kept_copy(*stroke) : nullptr;
        if (where.empty() || !dirty.touches(where)) continue;
        const Rect part{where.x - stroke->to.x, where.y - stroke->to.y, where.w, where.h};
        if (!stroke->image) {
            blend(*stroke, view_of(stroke->colour), target, where);
        } else if (copy) {
            blend(*stroke, view_of(copy->image, part), target, where);
        } else if (stroke->alters_image()) {
            blend_altered(*stroke, target, where);
        } else {
            const Rect source{stroke->from.x + part.x, stroke->from.y + part.y, part.w, part.h};
            blend(*stroke, view_of(*stroke->image, source), target, where);
        }
    }
    addresses_.clear();
    for (Stroke& stroke : frame) {
        addresses_.emplace_back(stroke.image);
        stroke.image = ImagePtr(ImagePtr(), stroke.image.get());
    }
    shown_ = std::move(frame);
    copies_.end_frame(budget());
    return dirty.parts();
}

Image paint_resized(Strokes frame, int from_width, int width, int height) {
    const double factor = static_cast<double>(width) / from_width;
    const auto shrink = [factor](Rect& part) {
        const auto at = [factor](int edge) { return static_cast<int>(std::lround(edge * factor)); };
        part = {at(part.x), at(part.y), at(part.x + part.w) - at(part.x), at(part.y + part.h) - at(part.y)};
    };
    Canvas canvas(width, height);
    for (Stroke& stroke : frame) {
        shrink(stroke.to);
        shrink(stroke.shown);
        stroke.smooth = stroke.smooth || factor < 1;
    }
    std::erase_if(frame, [](const Stroke& stroke) { return stroke.shown.empty(); });
    canvas.show(std::move(frame));
    return canvas.image();
}

}  // namespace dogear::shell

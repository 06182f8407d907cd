#include "render/canvas.hpp"

#include <cmath>

#include "base/limits.hpp"
#include "render/pixman_view.hpp"

namespace dogear {
namespace {

// A set of pixels, held as rectangles that do not overlap. It wraps a pixman region.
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

bool same_pixels(const DrawCommand& a, const DrawCommand& b) {
    return a.image == b.image && a.from == b.from && a.to.w == b.to.w && a.to.h == b.to.h &&
           faded(a.colour, 0) == faded(b.colour, 0);
}

void blend(const DrawCommand& command, const PixmanView& source, const PixmanView& target, Rect where) {
    const bool fades = command.image && command.colour.alpha < 255;
    pixman_image_composite32(command.is_opaque() ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, source.get(),
                             fades ? view_of(command.colour).get() : nullptr, target.get(), 0, 0, 0, 0, where.x,
                             where.y, where.w, where.h);
}

// Transforms and blends in horizontal bands, so that a zoom allocates little memory. An image that shrinks a great deal
// is done in one piece, because each band would have to shrink the whole image again.
void blend_transformed(const DrawCommand& command, const PixmanView& target, Rect where) {
    const int rows = command.from.w / command.to.w >= 2 * max_box_filter ? where.h : std::max(1, 65'536 / where.w);
    for (int top = where.y; top < where.y + where.h; top += rows) {
        const Rect band = where.intersection({where.x, top, where.w, rows});
        const Image once = transformed_image(command, {band.x - command.to.x, band.y - command.to.y, band.w, band.h});
        blend(command, view_of(once, once.whole()), target, band);
    }
}

}  // namespace

std::size_t Canvas::budget() const { return std::max<std::size_t>(limit::mebibyte, whole_.area() * 2); }

std::shared_ptr<const Canvas::TransformedImage> Canvas::cached_transform(const DrawCommand& command) {
    const Colour tint = command.colour;
    const std::array<std::intptr_t, 9> key_fields{reinterpret_cast<std::intptr_t>(command.image.get()),
                                                  command.from.x,
                                                  command.from.y,
                                                  command.from.w,
                                                  command.from.h,
                                                  command.to.w,
                                                  command.to.h,
                                                  (tint.red * 256 + tint.green) * 256 + tint.blue,
                                                  (command.mirrored ? 2 : 0) + (command.smooth ? 1 : 0)};
    const std::string_view key(reinterpret_cast<const char*>(key_fields.data()), sizeof key_fields);
    // A large picture changes size on every frame of a zoom, so it is cached only if the last frame had this size too.
    const std::int64_t screen = whole_.area();
    if (command.to.area() > screen / 8 && !transformed_.has(key)) {
        const auto settled = [&](const DrawCommand& earlier) { return same_pixels(earlier, command); };
        if (command.to.area() > screen * 4 || std::ranges::none_of(previous_frame_, settled)) return nullptr;
    }
    return transformed_.get(key, [&] {
        return std::make_shared<const TransformedImage>(
            TransformedImage{transformed_image(command, {0, 0, command.to.w, command.to.h}), command.image});
    });
}

std::vector<Rect> Canvas::show(DrawList frame) {
    Region dirty(std::exchange(never_painted_, false) ? std::vector{whole_} : dirty_rects(previous_frame_, frame));
    const Rect extent = dirty.extent();
    if (extent.empty()) return {};
    const PixmanView target = checked_view(pixman_image_create_bits(
        PIXMAN_a8r8g8b8, whole_.w, whole_.h, external_pixels_ != nullptr ? external_pixels_ : image_.row(0), pitch_));
    pixman_image_set_clip_region32(target.get(), dirty.get());

    // Painting starts at the last opaque command that covers the whole dirty area, since it hides all before it.
    const auto hides_all = [&](const DrawCommand& one) {
        return one.is_opaque() && one.visible.intersection(extent) == extent;
    };
    const auto backmost = std::find_if(frame.rbegin(), frame.rend(), hides_all);
    if (backmost == frame.rend()) blend({}, view_of(black), target, extent);
    for (auto command = backmost == frame.rend() ? frame.begin() : backmost.base() - 1; command != frame.end();
         ++command) {
        const Rect where = command->visible.intersection(extent);
        const auto copy = command->image && command->transforms_image() ? cached_transform(*command) : nullptr;
        if (where.empty() || !dirty.touches(where)) continue;
        const Rect part{where.x - command->to.x, where.y - command->to.y, where.w, where.h};
        if (!command->image) {
            blend(*command, view_of(command->colour), target, where);
        } else if (copy) {
            blend(*command, view_of(copy->image, part), target, where);
        } else if (command->transforms_image()) {
            blend_transformed(*command, target, where);
        } else {
            const Rect source{command->from.x + part.x, command->from.y + part.y, part.w, part.h};
            blend(*command, view_of(*command->image, source), target, where);
        }
    }
    previous_images_.clear();
    for (DrawCommand& command : frame) {
        previous_images_.emplace_back(command.image);
        command.image = ImagePtr(ImagePtr(), command.image.get());
    }
    previous_frame_ = std::move(frame);
    transformed_.end_frame(budget());
    return dirty.parts();
}

Image paint_resized(DrawList frame, int from_width, int width, int height) {
    const double factor = static_cast<double>(width) / from_width;
    const auto shrink = [factor](Rect& part) {
        const auto at = [factor](int edge) { return static_cast<int>(std::lround(edge * factor)); };
        part = {at(part.x), at(part.y), at(part.x + part.w) - at(part.x), at(part.y + part.h) - at(part.y)};
    };
    Canvas canvas(width, height);
    for (DrawCommand& command : frame) {
        shrink(command.to);
        shrink(command.visible);
        command.smooth = command.smooth || factor < 1;
    }
    std::erase_if(frame, [](const DrawCommand& command) { return command.visible.empty(); });
    canvas.show(std::move(frame));
    return canvas.image();
}

}  // namespace dogear

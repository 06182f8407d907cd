// Wraps images and solid colours as pixman images, for compositing.
#pragma once

#include <pixman.h>

#include <new>

#include "base/owned.hpp"
#include "render/draw_list.hpp"

namespace dogear {

using PixmanView = Owned<pixman_image_t, pixman_image_unref>;

inline PixmanView checked_view(pixman_image_t* made) {
    if (made == nullptr) throw std::bad_alloc();
    return PixmanView(made);
}

// The view shares the image's pixels, so the image must outlive it.
inline PixmanView view_of(const Image& image, Rect part) {
    return checked_view(pixman_image_create_bits(
        PIXMAN_a8r8g8b8, part.w, part.h, const_cast<std::uint32_t*>(image.row(part.y)) + part.x, image.pitch()));
}

// The view samples `part` once every `step`, starting at `corner` within it, and repeats the pixels at its edges.
inline PixmanView scaled_view_of(const Image& image, Rect part, Point corner, Point step, bool smooth) {
    PixmanView view = view_of(image, part);
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, pixman_double_to_fixed(step.x), pixman_double_to_fixed(step.y));
    transform.matrix[0][2] = pixman_double_to_fixed(corner.x);
    transform.matrix[1][2] = pixman_double_to_fixed(corner.y);
    pixman_image_set_transform(view.get(), &transform);
    pixman_image_set_filter(view.get(), smooth ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST, nullptr, 0);
    pixman_image_set_repeat(view.get(), PIXMAN_REPEAT_PAD);
    return view;
}

inline PixmanView view_of(Colour colour) {
    const auto wide = [](int channel) { return static_cast<std::uint16_t>(channel * 257); };
    colour = premultiplied(colour);
    const pixman_color_t solid{wide(colour.red), wide(colour.green), wide(colour.blue), wide(colour.alpha)};
    return checked_view(pixman_image_create_solid_fill(&solid));
}

}  // namespace dogear

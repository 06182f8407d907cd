#include "render/cpu/pixel_target.hpp"

#include "render/cpu/row_blender.hpp"

namespace dogear {
namespace {

// A view of pixels to write, and the part of the canvas that they stand for.
struct Destination {
    pixman_image_t* view;
    Rect area;
};

void composite(pixman_op_t op, const PixelSource& source, std::uint8_t opacity, Destination to, Rect where) {
    const PixmanView mask = opacity == 255 ? nullptr : view_of(Colour{.alpha = opacity});
    pixman_image_composite32(op, source.view.get(), mask.get(), to.view, where.x - source.x, where.y - source.y, 0, 0,
                             where.x - to.area.x, where.y - to.area.y, where.w, where.h);
}

}  // namespace

PixelTarget::PixelTarget(std::uint32_t* pixels, int stride, Rect area, Region& dirty)
    : pixels_(pixels),
      stride_(stride),
      area_(area),
      dirty_(dirty),
      view_(checked_view(pixman_image_create_bits(PIXMAN_a8r8g8b8, area.w, area.h, pixels, stride * 4))) {
    dirty.clip(view_.get(), area.x, area.y);
}

void PixelTarget::clear(Rect where, Colour colour) {
    composite(PIXMAN_OP_SRC, {view_of(colour)}, 255, {view_.get(), area_}, where);
}

void PixelTarget::blend(const PixelSource& source, Rect where, Colour colour, Blend mode) {
    if (mode != Blend::multiply && !DrawCommand::is_tint(colour)) {
        const pixman_op_t cover = source.opaque && colour.alpha == 255 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER;
        return composite(mode == Blend::add ? PIXMAN_OP_ADD : cover, source, colour.alpha, {view_.get(), area_}, where);
    }
    const RowBlender blend_row(colour, mode);
    const auto blend_rows = [&](const PixelSource& from, Rect part) {
        const std::ptrdiff_t stride = pixman_image_get_stride(from.view.get()) / 4;
        const std::uint32_t* row =
            pixman_image_get_data(from.view.get()) + (part.y - from.y) * stride + (part.x - from.x);
        for (int y = 0; y < part.h; ++y) blend_row(pixel(part.x, part.y + y), row + y * stride, part.w);
    };
    dirty_.for_each_part(where, [&](Rect part) {
        if (source.is_plain) return blend_rows(source, part);
        for_each_band(part, [&](Rect band) {
            const PixelSource copy{
                checked_view(pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, band.w, band.h, nullptr, 0)), false,
                band.x, band.y};
            composite(PIXMAN_OP_SRC, source, 255, {copy.view.get(), band}, band);
            blend_rows(copy, band);
        });
    });
}

}  // namespace dogear

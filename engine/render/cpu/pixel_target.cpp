#include "render/cpu/pixel_target.hpp"

namespace dogear {
namespace {

// A view of pixels to write, and the part of the canvas that they stand for.
struct Destination {
    pixman_image_t* view;
    Rect area;
};

// Multiplies the source by the colour, and combines that with the destination. Only SRC and ADD can take a tint.
void composite(pixman_op_t op, const PixelSource& source, Colour colour, Destination to, Rect where) {
    const PixmanView mask = colour == Colour{} ? nullptr : view_of(colour);
    if (DrawCommand::is_tint(colour)) pixman_image_set_component_alpha(mask.get(), 1);
    pixman_image_composite32(op, source.view.get(), mask.get(), to.view, where.x - source.x, where.y - source.y, 0, 0,
                             where.x - to.area.x, where.y - to.area.y, where.w, where.h);
}

// This is several times as fast as PIXMAN_OP_MULTIPLY, which has no vectorised form.
void multiply_by_opaque(const PixelSource& source, Destination to, Rect where) {
    pixman_image_set_component_alpha(source.view.get(), 1);
    pixman_image_composite32(PIXMAN_OP_IN_REVERSE, view_of(Colour{}).get(), source.view.get(), to.view, 0, 0,
                             where.x - source.x, where.y - source.y, where.x - to.area.x, where.y - to.area.y, where.w,
                             where.h);
}

PixelSource scratch_for(Rect band, bool opaque) {
    return {checked_view(pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, band.w, band.h, nullptr, 0)), opaque,
            band.x, band.y};
}

bool needs_scratch(const PixelSource& source, Colour colour, Blend mode) {
    if (mode == Blend::multiply) return !source.opaque || colour != Colour{};
    return mode == Blend::normal && DrawCommand::is_tint(colour) && !(source.opaque && colour.alpha == 255);
}

void blend_into(Destination to, const PixelSource& source, Rect where, Colour colour, Blend mode) {
    if (!needs_scratch(source, colour, mode)) {
        if (mode == Blend::multiply) return multiply_by_opaque(source, to, where);
        const pixman_op_t cover = source.opaque && colour.alpha == 255 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER;
        return composite(mode == Blend::add ? PIXMAN_OP_ADD : cover, source, colour, to, where);
    }
    const PixelSource scratch = scratch_for(where, mode == Blend::multiply);
    const Destination in_scratch{scratch.view.get(), where};
    if (mode == Blend::multiply) {  // laid over white, the source's transparent parts multiply by one
        composite(PIXMAN_OP_SRC, {view_of(Colour{})}, {}, in_scratch, where);
        blend_into(in_scratch, source, where, colour, Blend::normal);
    } else {
        composite(PIXMAN_OP_SRC, source, colour, in_scratch, where);
    }
    blend_into(to, scratch, where, {}, mode);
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
    composite(PIXMAN_OP_SRC, {view_of(colour)}, {}, {view_.get(), area_}, where);
}

void PixelTarget::blend(const PixelSource& source, Rect where, Colour colour, Blend mode) {
    const auto blend_part = [&](Rect part) { blend_into({view_.get(), area_}, source, part, colour, mode); };
    if (!needs_scratch(source, colour, mode)) return blend_part(where);
    dirty_.for_each_part(where, [&](Rect part) { for_each_band(part, blend_part); });
}

}  // namespace dogear

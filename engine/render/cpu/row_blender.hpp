// Blends rows of pixels in the ways for which pixman has no quick path: through a tint, by multiplying, or a few at a
// time.
#pragma once

#include "render/draw_list.hpp"

namespace dogear {

class RowBlender {
public:
    // `colour` multiplies the source.
    RowBlender(Colour colour, Blend mode);
    void operator()(std::uint32_t* below, const std::uint32_t* source, int count) const {
        blend_(below, source, count, tint_);
    }

private:
    void (*blend_)(std::uint32_t*, const std::uint32_t*, int, std::uint32_t);
    std::uint32_t tint_;
};

}  // namespace dogear

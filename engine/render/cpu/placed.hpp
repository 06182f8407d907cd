// Paints the commands that are turned or lie between pixels.
#pragma once

#include "render/cpu/pixel_target.hpp"

namespace dogear {

// Paints `where` of the command. It samples `from` in `image`, which is the command's own or a box-filtered copy, or is
// null for a plain colour. A pixel's value does not depend on `where`, so repainting a part leaves no seam.
void paint_placed(const DrawCommand& command, const Image* image, Rect from, PixelTarget& target, Rect where);

}  // namespace dogear

// Makes the picture of one frame of a sprite sheet.
#pragma once

#include "content/media/sheet.hpp"
#include "media/pictures/image_files.hpp"

namespace dogear {

// The frame's layers, laid over one another. The result is only as large as they need, and belongs at frame.inset().
// The frame must lie within the image.
Image cut_frame(const DecodedImage& image, const SheetFrame& frame);

}  // namespace dogear

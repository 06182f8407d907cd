// Learns about a picture file without keeping its pixels. Each function throws an Error that says what is wrong.
#pragma once

#include <string_view>

#include "base/geometry.hpp"

namespace dogear {

// The size at which the picture is shown, after any EXIF orientation. Reads only the header.
Point checked_header_size(std::string_view bytes);

struct PictureFacts {
    Point size;
    bool animated = false;  // the file has more frames than the first, which is the one that is shown
};

// Runs the whole file through its decoder, so it refuses exactly the files that decode_image does.
PictureFacts check_picture(std::string_view bytes);

}  // namespace dogear

#pragma once

#include "shell/paint/surface.hpp"

namespace dogear::shell {

// A picture in its file's own pixel format. With a palette that is a quarter of an Image's size, so a sheet is kept
// like this, and only the frames that are shown are cut from it.
class Decoded {
public:
    // As decode_image.
    explicit Decoded(std::string_view bytes);

    Rect whole() const { return {0, 0, surface_->w, surface_->h}; }
    std::size_t bytes() const { return static_cast<std::size_t>(surface_->pitch) * surface_->h; }
    Image cut(Rect part) const;

private:
    Surface surface_;
};

}  // namespace dogear::shell

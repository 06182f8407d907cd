// Decodes image files with SDL_image.
#pragma once

#include "media/pictures/surface.hpp"

namespace dogear {

// An image that is still in its file's pixel format, which with a palette takes a quarter of the memory of an Image.
// Sprite sheets are kept in this form, and only the frames that are shown are cropped out and converted.
class DecodedImage {
public:
    // Accepts and refuses the same files as decode_image.
    explicit DecodedImage(std::string_view bytes);

    Rect whole() const { return {0, 0, surface_->w, surface_->h}; }
    std::size_t bytes() const { return static_cast<std::size_t>(surface_->pitch) * surface_->h; }
    Image crop(Rect part) const;

private:
    Surface surface_;
};

}  // namespace dogear

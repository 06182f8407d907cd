// Wraps an Image as an SDL surface.
#pragma once

#include <SDL.h>

#include "base/diagnostic.hpp"
#include "base/owned.hpp"
#include "media/pictures/image.hpp"

namespace dogear {

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

// The surface shares the image's pixels, so the image must outlive it.
inline Surface surface_over(const Image& image, SDL_PixelFormatEnum format = SDL_PIXELFORMAT_XRGB8888) {
    Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(image.pixels.data()), image.width,
                                                       image.height, 32, image.pitch(), format));
    if (!surface) throw Error(SDL_GetError());
    return surface;
}

}  // namespace dogear

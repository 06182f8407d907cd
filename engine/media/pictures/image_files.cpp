#include "media/pictures/image_files.hpp"

#include <SDL_image.h>

#include "base/limits.hpp"
#include "media/pictures/picture_checks.hpp"

namespace dogear {
namespace {

std::uint32_t premultiplied(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    const auto channel = [&](unsigned shift) { return (((pixel >> shift) & 0xFFU) * alpha + 127) / 255 << shift; };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

}  // namespace

DecodedImage::DecodedImage(std::string_view bytes) {
    // SDL_image would decode a picture of any size, and reads for ever past the end of some PNGs.
    const Point size = picture_size(bytes);
    // Running out of memory inside SDL would end the program, so a trial allocation, which throws, comes first.
    if (const auto needed = static_cast<std::size_t>(size.x * size.y * 4); needed > 64 * limit::mebibyte)
        give_back_pages(take_pages(needed), needed);
    surface_.reset(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    if (!surface_) fail("the file is damaged: {}", IMG_GetError());
    SDL_SetSurfaceBlendMode(surface_.get(), SDL_BLENDMODE_NONE);
}

Image DecodedImage::crop(Rect part) const {
    Image image(part.w, part.h);
    const SDL_Rect from{part.x, part.y, part.w, part.h};
    if (SDL_BlitSurface(surface_.get(), &from, surface_over(image, SDL_PIXELFORMAT_ARGB8888).get(), nullptr) != 0)
        throw Error(SDL_GetError());
    bool opaque = true;
    for (std::uint32_t& pixel : image.pixels) {
        if (pixel >= 0xFF000000) continue;
        pixel = pixel < 0x01000000 ? 0 : premultiplied(pixel);
        opaque = false;
    }
    image.opaque = opaque;
    return image;
}

Image decode_image(std::string_view bytes) {
    const DecodedImage decoded(bytes);
    return decoded.crop(decoded.whole());
}

std::string encode_png(const Image& image) {
    constexpr std::size_t room_for_headers = 4096;
    std::string png(image.bytes() + static_cast<std::size_t>(image.height) * 2 + room_for_headers, '\0');
    const Owned<SDL_RWops, SDL_RWclose> out(SDL_RWFromMem(png.data(), static_cast<int>(png.size())));
    const Surface rgb(SDL_ConvertSurfaceFormat(surface_over(image).get(), SDL_PIXELFORMAT_RGB24, 0));
    if (!out || !rgb || IMG_SavePNG_RW(rgb.get(), out.get(), 0) != 0) throw Error(SDL_GetError());
    png.resize(static_cast<std::size_t>(SDL_RWtell(out.get())));
    return png;
}

}  // namespace dogear

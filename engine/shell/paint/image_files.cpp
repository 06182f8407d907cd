#include "shell/paint/image_files.hpp"

#include <SDL_image.h>

#include "base/limits.hpp"

namespace dogear::shell {
namespace {

struct Sides {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t length, bool high_first) {
    if (at + length > bytes.size()) fail("the file is cut short");
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < length; ++i)
        number = number << 8U | static_cast<std::uint8_t>(bytes[at + (high_first ? i : length - 1 - i)]);
    return number;
}

Sides jpeg_sides(std::string_view bytes) {
    for (std::size_t at = 2;;) {
        const std::uint32_t marker = number_at(bytes, at, 2, true);
        const bool starts_frame =
            (marker & 0xFFF0U) == 0xFFC0 && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC;
        if (starts_frame) return {number_at(bytes, at + 7, 2, true), number_at(bytes, at + 5, 2, true)};
        const bool has_length = marker >= 0xFFC0 && marker != 0xFFFF && (marker < 0xFFD0 || marker > 0xFFD9);
        at += has_length ? 2 + number_at(bytes, at + 2, 2, true) : 1;
    }
}

// SDL_image cannot tell a picture's size without decoding it.
Sides stated_sides(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return {number_at(bytes, 16, 4, true), number_at(bytes, 20, 4, true)};
    if (bytes.starts_with("\xFF\xD8")) return jpeg_sides(bytes);
    if (!bytes.starts_with("RIFF") || bytes.size() < 16 || bytes.substr(8, 4) != "WEBP")
        fail("it is not a PNG, JPEG or WebP picture");
    // Only the extended form of WebP has room to state a size beyond the limit.
    if (bytes.substr(12, 4) != "VP8X") return {};
    return {number_at(bytes, 24, 3, false) + 1, number_at(bytes, 27, 3, false) + 1};
}

std::uint32_t premultiplied(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    const auto channel = [&](unsigned shift) { return (((pixel >> shift) & 0xFFU) * alpha + 127) / 255 << shift; };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

}  // namespace

Decoded::Decoded(std::string_view bytes) {
    if (const Sides sides = stated_sides(bytes); std::max(sides.width, sides.height) > limit::picture_side)
        fail("it is {} by {} pixels, and the limit is {} on a side", sides.width, sides.height, limit::picture_side);
    surface_.reset(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    if (!surface_) throw Problem(IMG_GetError());
    SDL_SetSurfaceBlendMode(surface_.get(), SDL_BLENDMODE_NONE);
}

Image Decoded::cut(Rect part) const {
    Image image(part.w, part.h);
    const SDL_Rect from{part.x, part.y, part.w, part.h};
    if (SDL_BlitSurface(surface_.get(), &from, surface_over(image, SDL_PIXELFORMAT_ARGB8888).get(), nullptr) != 0)
        throw Problem(SDL_GetError());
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
    const Decoded decoded(bytes);
    return decoded.cut(decoded.whole());
}

std::string encode_png(const Image& image) {
    constexpr std::size_t room_for_headers = 4096;
    std::string png(image.bytes() + static_cast<std::size_t>(image.height) * 2 + room_for_headers, '\0');
    const Owned<SDL_RWops, SDL_RWclose> out(SDL_RWFromMem(png.data(), static_cast<int>(png.size())));
    const Surface rgb(SDL_ConvertSurfaceFormat(surface_over(image).get(), SDL_PIXELFORMAT_RGB24, 0));
    if (!out || !rgb || IMG_SavePNG_RW(rgb.get(), out.get(), 0) != 0) throw Problem(SDL_GetError());
    png.resize(static_cast<std::size_t>(SDL_RWtell(out.get())));
    return png;
}

}  // namespace dogear::shell

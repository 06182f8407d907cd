#include "content/picture_size.hpp"

#include <webp/decode.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "content/game_files.hpp"

namespace dogear {
namespace {

Point pixels(double width, double height) { return {width, height}; }

Point jpeg_size(std::string_view bytes) {
    for (std::size_t at = 2;;) {
        const std::uint32_t marker = big_endian(bytes, at, 2);
        const bool starts_frame =
            (marker & 0xFFF0U) == 0xFFC0 && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC;
        if (starts_frame) return pixels(big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2));
        const bool has_length = marker >= 0xFFC0 && marker != 0xFFFF && (marker < 0xFFD0 || marker > 0xFFD9);
        at += has_length ? 2 + big_endian(bytes, at + 2, 2) : 1;
    }
}

Point size_in_header(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return pixels(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
    if (bytes.starts_with("\xFF\xD8")) return jpeg_size(bytes);
    if (!bytes.starts_with("RIFF") || bytes_at(bytes, 8, 4) != "WEBP") fail("it is not a PNG, JPEG or WebP picture");
    int width = 0;
    int height = 0;
    if (WebPGetInfo(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), &width, &height) == 0)
        fail("the file is damaged");
    return pixels(width, height);
}

}  // namespace

Point stated_size(std::string_view bytes) {
    const Point size = size_in_header(bytes);
    if (std::min(size.x, size.y) < 1) fail("it has no pixels");
    if (std::max(size.x, size.y) > limit::picture_side)
        fail("it is {} by {} pixels, and the limit is {} on a side", size.x, size.y, limit::picture_side);
    return size;
}

std::optional<Point> GameFiles::picture_size(const std::string& path) const {
    const std::lock_guard lock(sizes_lock_);
    const auto entry = picture_sizes_.try_emplace(path);
    std::optional<Point>& size = entry.first->second;
    Diagnostics reported_when_drawn;
    if (entry.second)
        collect(reported_when_drawn, [&] { size = at({}, [&] { return stated_size(read_asset(path)); }); });
    return size;
}

std::string_view bytes_at(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) fail("the file is cut short");
    return bytes.substr(at, size);
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : bytes_at(bytes, at, size)) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

}  // namespace dogear

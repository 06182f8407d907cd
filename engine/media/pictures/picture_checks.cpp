#include "media/pictures/picture_checks.hpp"

#include <webp/decode.h>
#include <zlib.h>

#include "base/limits.hpp"
#include "media/bytes.hpp"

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

void require_whole_png(std::string_view bytes) {
    bool has_pixels = false;
    for (std::size_t at = 8;;) {
        const std::string_view chunk = bytes_at(bytes, at + 4, std::size_t{4} + big_endian(bytes, at, 4));
        const bool is_critical = chunk[0] < 'a';
        const std::uint32_t checksum = big_endian(bytes, at + 4 + chunk.size(), 4);
        if (is_critical && crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) != checksum)
            fail("the file is damaged");
        has_pixels = has_pixels || chunk.starts_with("IDAT");
        if (chunk.starts_with("IEND")) break;
        at += 8 + chunk.size();
    }
    if (bytes.substr(4, 4) != "\r\n\x1A\n" || bytes_at(bytes, 12, 4) != "IHDR" || !has_pixels)
        fail("the file is damaged");
}

}  // namespace

Point checked_header_size(std::string_view bytes) {
    const Point size = size_in_header(bytes);
    if (std::min(size.x, size.y) < 1) fail("it has no pixels");
    if (std::max(size.x, size.y) > limit::picture_side)
        fail("it is {} by {} pixels, and the limit is {} on a side", size.x, size.y, limit::picture_side);
    return size;
}

Point picture_size(std::string_view bytes) {
    const Point size = checked_header_size(bytes);
    if (bytes.starts_with("\x89PNG")) {
        require_whole_png(bytes);
    } else if (!is_riff(bytes, "WEBP") &&
               bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA") + 1) == std::string_view::npos) {
        fail("the file is cut short");  // a JPEG's last scan has no end
    }
    return size;
}

}  // namespace dogear

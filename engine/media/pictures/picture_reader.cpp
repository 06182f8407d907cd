#include "media/pictures/picture_reader.hpp"

#include "base/limits.hpp"
#include "media/bytes.hpp"
#include "media/video/video_decoder.hpp"

namespace dogear {

std::unique_ptr<PictureReader> open_picture(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return open_png(bytes);
    if (bytes.starts_with("\xFF\xD8")) return open_jpeg(bytes);
    if (bytes.starts_with("RIFF") && bytes_at(bytes, 8, 4) == "WEBP") return open_webp(bytes);
    if (is_video(bytes)) return open_first_frame(bytes);
    fail("it is not a PNG, JPEG or WebP picture");
}

void require_picture_size(std::uint32_t width, std::uint32_t height) {
    if (std::min(width, height) == 0) fail("it has no pixels");
    if (std::max(width, height) > std::uint32_t{limit::picture_side})
        fail("it is {} by {} pixels, and the limit is {} on a side", width, height, limit::picture_side);
}

// EXIF data is a TIFF file: a byte order, the offset of a directory, and there a count of 12-byte entries.
int exif_orientation(std::string_view exif) {
    constexpr std::uint32_t orientation_tag = 0x0112;
    constexpr std::uint32_t type_of_32_bits = 4;
    if (exif.starts_with(exif_prefix)) exif.remove_prefix(exif_prefix.size());
    if (exif.size() < 8 || !(exif.starts_with("II") || exif.starts_with("MM"))) return 1;
    const auto number = exif.starts_with("II") ? little_endian : big_endian;
    const std::size_t directory = number(exif, 4, 4);
    if (directory > exif.size() - 2) return 1;
    std::size_t entry = directory + 2;
    for (std::uint32_t left = number(exif, directory, 2); left > 0 && entry + 12 <= exif.size(); --left, entry += 12) {
        if (number(exif, entry, 2) != orientation_tag) continue;
        const std::uint32_t value = number(exif, entry + 8, number(exif, entry + 2, 2) == type_of_32_bits ? 4 : 2);
        return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
    }
    return 1;
}

}  // namespace dogear

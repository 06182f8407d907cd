#include "check/media.hpp"

#include <ogg/ogg.h>
#include <webp/decode.h>
#include <zlib.h>

#include <algorithm>

#include "base/text.hpp"

namespace dogear {
namespace {

std::string_view slice(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) fail("the file is cut short");
    return bytes.substr(at, size);
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : slice(bytes, at, size)) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

const unsigned char* raw(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }

Point pixels(double width, double height) { return {width, height}; }

bool is_riff(std::string_view bytes, std::string_view type) {
    if (!bytes.starts_with("RIFF") || slice(bytes, 8, 4) != type) return false;
    const std::string size(bytes.rend() - 8, bytes.rend() - 4);
    const std::uint32_t stated = big_endian(size, 0, 4);
    if (stated != UINT32_MAX) slice(bytes, 8, stated);  // a streaming recorder leaves it open
    return true;
}

Point png_size(std::string_view bytes) {
    bool has_pixels = false;
    for (std::size_t at = 8;;) {
        const std::string_view chunk = slice(bytes, at + 4, std::size_t{4} + big_endian(bytes, at, 4));
        const bool is_critical = chunk[0] < 'a';
        const std::uint32_t checksum = big_endian(bytes, at + 4 + chunk.size(), 4);
        if (is_critical && crc32_z(0, raw(chunk), chunk.size()) != checksum) fail("the file is damaged");
        has_pixels = has_pixels || chunk.starts_with("IDAT");
        if (chunk.starts_with("IEND")) break;
        at += 8 + chunk.size();
    }
    if (slice(bytes, 12, 4) != "IHDR" || !has_pixels) fail("the file is damaged");
    return pixels(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
}

Point jpeg_size(std::string_view bytes) {
    for (std::size_t at = 2;;) {
        const std::uint32_t marker = big_endian(bytes, at, 2);
        if (marker < 0xFF00) fail("the file is damaged");
        const bool starts_frame = (marker & 0xF0) == 0xC0 && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC;
        if (starts_frame) {
            if (bytes.find("\xFF\xD9", at) == std::string_view::npos) fail("the file is cut short");
            return pixels(big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2));
        }
        at += marker == 0xFFFF ? 1 : 2 + big_endian(bytes, at + 2, 2);
    }
}

Point stated_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return png_size(bytes);
    if (bytes.starts_with("\xFF\xD8")) return jpeg_size(bytes);
    if (!is_riff(bytes, "WEBP")) fail("it is not a PNG, JPEG or WebP picture");
    int width = 0;
    int height = 0;
    if (WebPGetInfo(raw(bytes), bytes.size(), &width, &height) == 0) fail("the file is damaged");
    return pixels(width, height);
}

void require_whole_ogg(std::string_view bytes) {
    ogg_sync_state reader;
    ogg_sync_init(&reader);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> cleared(&reader, ogg_sync_clear);
    const auto size = static_cast<long>(bytes.size());
    char* buffer = ogg_sync_buffer(&reader, size);
    if (buffer == nullptr) throw std::bad_alloc();
    std::ranges::copy(bytes, buffer);
    ogg_sync_wrote(&reader, size);
    ogg_page page;
    do {
        const long taken = ogg_sync_pageseek(&reader, &page);
        if (taken == 0) fail("the file is cut short");
        if (taken < 0) fail("the file is damaged");
    } while (ogg_page_eos(&page) == 0);
}

}  // namespace

std::optional<Type::Form> media_form(std::string_view path) {
    const std::string extension = lower_case(path.substr(path.rfind('.') + 1));
    const auto among = [&](std::string_view words) {
        return std::ranges::count(split(words, ' '), std::string_view(extension)) > 0;
    };
    if (among("png jpg jpeg webp json")) return Type::Form::picture;
    if (among("ogg oga opus wav flac mp3")) return Type::Form::sound;
    if (among("ttf otf ttc")) return Type::Form::font;
    return std::nullopt;
}

Point picture_size(std::string_view bytes) {
    const Point size = stated_size(bytes);
    if (std::min(size.x, size.y) < 1) fail("it has no pixels");
    if (std::max(size.x, size.y) > limit::picture_side)
        fail("at {} by {}, it is past the limit of 16,384 pixels on a side", size.x, size.y);
    return size;
}

void require_sound(std::string_view bytes) {
    if (bytes.starts_with("OggS")) return require_whole_ogg(bytes);
    const bool is_mp3 = bytes.starts_with("ID3") || (bytes.size() > 4 && big_endian(bytes, 0, 2) >= 0xFFE0);
    if (!is_mp3 && !bytes.starts_with("fLaC") && !is_riff(bytes, "WAVE"))
        fail("it is not an Ogg, WAV, FLAC or MP3 sound");
}

void require_font(std::string_view bytes) {
    if (bytes.starts_with("ttcf")) return;
    if (!bytes.starts_with(std::string_view("\0\1\0\0", 4)) && !bytes.starts_with("OTTO") && !bytes.starts_with("true"))
        fail("it is not a TrueType or OpenType font");
    for (std::size_t table = 0; table < big_endian(bytes, 4, 2); ++table)
        slice(bytes, big_endian(bytes, 20 + 16 * table, 4), big_endian(bytes, 24 + 16 * table, 4));
}

}  // namespace dogear

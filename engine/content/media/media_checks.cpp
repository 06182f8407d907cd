#include "content/media/media_checks.hpp"

#include <ogg/ogg.h>
#include <webp/decode.h>
#include <zlib.h>

#include <algorithm>

#include "base/text.hpp"
#include "content/files/game_files.hpp"

namespace dogear {
namespace {

std::string_view bytes_at(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) fail("the file is cut short");
    return bytes.substr(at, size);
}

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : bytes_at(bytes, at, size)) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    const std::string_view part = bytes_at(bytes, at, size);
    return big_endian(std::string(part.rbegin(), part.rend()), 0, size);
}

// Whether this is a RIFF file of the given type. Throws an Error if it is, but is shorter than its header says.
bool is_riff(std::string_view bytes, std::string_view type) {
    if (!bytes.starts_with("RIFF") || bytes_at(bytes, 8, 4) != type) return false;
    const std::uint32_t stated = little_endian(bytes, 4, 4);
    if (stated != UINT32_MAX) bytes_at(bytes, 8, stated);  // a streaming recorder writes this for an unknown size
    return true;
}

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

// Reads only the header. Throws an Error unless the picture is a PNG, JPEG or WebP within the size limit.
Point checked_header_size(std::string_view bytes) {
    const Point size = size_in_header(bytes);
    if (std::min(size.x, size.y) < 1) fail("it has no pixels");
    if (std::max(size.x, size.y) > limit::picture_side)
        fail("it is {} by {} pixels, and the limit is {} on a side", size.x, size.y, limit::picture_side);
    return size;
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

// Decoders divide by these, and a few bytes at one sample a second are gigabytes at the device's rate.
void require_playable(std::uint32_t channels, std::uint32_t rate) {
    if (channels < 1 || channels > 8) fail("it has {} channels, and a sound may have 1 to 8", channels);
    if (rate < 4000 || rate > 384'000) fail("it has {} samples a second, and a sound may have 4000 to 384000", rate);
}

void require_ogg_codec(std::string_view header) {
    if (header.starts_with("OpusHead")) return require_playable(little_endian(header, 9, 1), 48'000);
    if (!header.starts_with("\1vorbis")) fail("it holds neither Vorbis nor Opus");
    require_playable(little_endian(header, 11, 1), little_endian(header, 12, 4));
}

void require_whole_ogg(std::string_view bytes) {
    ogg_sync_state reader;
    ogg_sync_init(&reader);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> cleared(&reader, ogg_sync_clear);
    ogg_page page;
    for (bool ended = false;;) {
        const long taken = ogg_sync_pageseek(&reader, &page);
        if (taken > 0) {
            if (ogg_page_bos(&page) != 0)
                require_ogg_codec({reinterpret_cast<char*>(page.body), static_cast<std::size_t>(page.body_len)});
            ended = ogg_page_eos(&page) != 0;
        } else if (taken == 0 && !bytes.empty()) {
            const std::string_view part = bytes.substr(0, 16'384);
            char* buffer = ogg_sync_buffer(&reader, std::ssize(part));
            if (buffer == nullptr) throw std::bad_alloc();
            ogg_sync_wrote(&reader, std::ranges::copy(part, buffer).out - buffer);
            bytes.remove_prefix(part.size());
        } else if (ended) {
            return;  // a tag may follow
        } else {
            fail("the file is {}", taken == 0 ? "cut short" : "damaged");
        }
    }
}

void require_playable_wav(std::string_view bytes) {
    bool described = false;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::size_t size = little_endian(bytes, at + 4, 4);
        if (bytes_at(bytes, at, 4) == "fmt ") {
            require_playable(little_endian(bytes, at + 10, 2), little_endian(bytes, at + 12, 4));
            described = true;
        }
        at += 8 + size + size % 2;
    }
    if (!described) fail("the file is damaged");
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
    const Point size = checked_header_size(bytes);
    if (bytes.starts_with("\x89PNG")) {
        require_whole_png(bytes);
    } else if (!is_riff(bytes, "WEBP") &&
               bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA") + 1) == std::string_view::npos) {
        fail("the file is cut short");  // a JPEG's last scan has no end
    }
    return size;
}

std::optional<Point> GameFiles::picture_size(const std::string& path) const {
    const std::lock_guard lock(sizes_lock_);
    const auto entry = picture_sizes_.try_emplace(path);
    std::optional<Point>& size = entry.first->second;
    Diagnostics reported_when_drawn;
    if (entry.second)
        collect_errors(reported_when_drawn,
                       [&] { size = at({}, [&] { return checked_header_size(read_asset(path)); }); });
    return size;
}

void require_sound(std::string_view bytes) {
    if (bytes.starts_with("OggS")) return require_whole_ogg(bytes);
    if (is_riff(bytes, "WAVE")) return require_playable_wav(bytes);
    if (bytes.starts_with("fLaC")) {
        const std::uint32_t format = big_endian(bytes, 18, 3);
        return require_playable((format >> 1U & 7U) + 1, format >> 4U);
    }
    const bool is_mp3 = bytes.starts_with("ID3") || (bytes.size() > 4 && (big_endian(bytes, 0, 2) & 0xFFE6U) == 0xFFE2);
    if (!is_mp3) fail("it is not an Ogg, WAV, FLAC or MP3 sound");
}

void require_font(std::string_view bytes) {
    if (bytes.starts_with("ttcf")) return;
    if (!bytes.starts_with(std::string_view("\0\1\0\0", 4)) && !bytes.starts_with("OTTO") && !bytes.starts_with("true"))
        fail("it is not a TrueType or OpenType font");
    for (std::size_t table = 0; table < big_endian(bytes, 4, 2); ++table)
        bytes_at(bytes, big_endian(bytes, 20 + 16 * table, 4), big_endian(bytes, 24 + 16 * table, 4));
}

}  // namespace dogear

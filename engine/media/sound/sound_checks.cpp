#include "media/sound/sound_checks.hpp"

#include <ogg/ogg.h>

#include <algorithm>

#include "media/bytes.hpp"

namespace dogear {
namespace {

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

}  // namespace dogear

#include "media/sound/sound_decoder.hpp"

#include <algorithm>

#include "media/bytes.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

// Tagging programs put ID3 tags in front of any kind of file.
std::string_view after_id3_tags(std::string_view bytes) {
    while (bytes.starts_with("ID3")) {
        std::size_t size = 0;
        for (const char digit : bytes_at(bytes, 6, 4)) size = size << 7U | (static_cast<unsigned char>(digit) & 0x7FU);
        const bool has_footer = (big_endian(bytes, 5, 1) & 0x10U) != 0;
        bytes.remove_prefix(bytes_at(bytes, 0, size + (has_footer ? 20 : 10)).size());
    }
    return bytes;
}

}  // namespace

SoundFormat playable_format(std::int64_t channels, std::int64_t rate) {
    if (channels < 1 || channels > 8) fail("it has {} channels, and a sound may have 1 to 8", channels);
    if (rate < 4000 || rate > 384'000) fail("it has {} samples a second, and a sound may have 4000 to 384000", rate);
    return {static_cast<int>(channels), static_cast<int>(rate)};
}

void SoundDecoder::describe(SoundInfo info) {
    // Only a damaged header claims so much, and arithmetic on positions would overflow.
    constexpr SoundFrames impossible_length = SoundFrames{1} << 36U;
    if (info.length < 0 || info.length > impossible_length) fail("the file is damaged");
    if (info.loop.end == 0 || info.loop.end > info.length) info.loop.end = info.length;
    if (info.loop.start < 0 || info.loop.start >= info.loop.end) info.loop = {0, info.length};
    info_ = info;
}

std::size_t SoundDecoder::read(std::span<float> samples) {
    const auto channels = static_cast<std::size_t>(info_.format.channels);
    std::size_t filled = 0;
    while (samples.size() - filled >= channels && position_ < info_.length) {
        if (unread_.empty()) unread_ = next_block();
        if (unread_.empty()) break;
        const auto ready = static_cast<SoundFrames>(unread_.size() / channels);
        const auto room = static_cast<SoundFrames>((samples.size() - filled) / channels);
        const SoundFrames frames = std::min(ready, to_skip_ > 0 ? to_skip_ : std::min(room, info_.length - position_));
        const std::size_t count = static_cast<std::size_t>(frames) * channels;
        if (to_skip_ > 0) {
            to_skip_ -= frames;
        } else {
            std::copy_n(unread_.data(), count, &samples[filled]);
            filled += count;
            position_ += frames;
        }
        unread_ = unread_.subspan(count);
    }
    return filled;
}

void SoundDecoder::seek(SoundFrames frame) {
    frame = std::clamp<SoundFrames>(frame, 0, info_.length);
    if (frame == position_) return;
    position_ = frame;
    unread_ = {};
    if (frame < info_.length) to_skip_ = frame - seek_block(frame);
}

std::unique_ptr<SoundDecoder> open_sound(std::string_view bytes) {
    const std::string_view sound = after_id3_tags(bytes);
    if (sound.starts_with("OggS")) return open_ogg(sound);
    if (sound.starts_with("fLaC")) return open_flac(sound);
    if ((sound.starts_with("RIFF") || sound.starts_with("RF64")) && bytes_at(sound, 8, 4) == "WAVE")
        return open_wav(sound);
    const bool has_mpeg_sync = sound.size() > 4 && (big_endian(sound, 0, 2) & 0xFFE0U) == 0xFFE0;
    if (!has_mpeg_sync && sound.size() == bytes.size()) fail("it is not an Ogg, WAV, FLAC or MP3 sound");
    return open_mp3(sound);
}

}  // namespace dogear

// Reads sound files. There is one decoder for each format, and it serves music, ambience, voices, effects and `check`
// alike, so a file that passes plays in every role. A decoder streams from the file's bytes in memory: opening,
// measuring and seeking never decode more than a few blocks, so a sound may be of any length.
//
// A frame is one sample for each channel. Samples are interleaved floats from -1 to 1, in the channel order of WAV.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace dogear {

using SoundFrames = std::int64_t;

struct SoundFormat {
    int channels = 0;
    int rate = 0;  // frames a second
    bool operator==(const SoundFormat&) const = default;
};

// The part of a sound that repeats. `end` is the first frame after it.
struct SoundLoop {
    SoundFrames start = 0;
    SoundFrames end = 0;
    bool operator==(const SoundLoop&) const = default;
};

struct SoundInfo {
    SoundFormat format;
    SoundFrames length = 0;
    SoundLoop loop;          // the whole sound, unless the file has loop points
    bool cut_short = false;  // a FLAC or MP3 file has lost its end, but the rest can be played
    double seconds() const { return static_cast<double>(length) / format.rate; }
};

class SoundDecoder {
public:
    SoundDecoder() = default;
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    virtual ~SoundDecoder() = default;

    const SoundInfo& info() const { return info_; }
    // The next frame that read() will give.
    SoundFrames position() const { return position_; }
    // Fills `samples`, which must hold whole frames. Returns the number of samples, which is less only at the end.
    std::size_t read(std::span<float> samples);
    void seek(SoundFrames frame);
    // Keeps the bytes that the decoder reads alive for as long as it is.
    void hold(std::shared_ptr<const void> bytes) { held_ = std::move(bytes); }

protected:
    // Each decoder's constructor calls this. It repairs a loop that lies outside the sound.
    void describe(SoundInfo info);
    // Decodes some more frames, which stay valid until the next call. The result is empty at the end.
    virtual std::span<const float> next_block() = 0;
    // Moves to `frame` or a little before it, and returns the frame that next_block() will begin with.
    virtual SoundFrames seek_block(SoundFrames frame) = 0;

private:
    std::shared_ptr<const void> held_;
    SoundInfo info_;
    std::span<const float> unread_;
    SoundFrames position_ = 0;
    SoundFrames to_skip_ = 0;  // from where seek_block() landed to `position_`
};

// Chooses a decoder by the file's content. `bytes` must outlive it. Throws an Error that says what is wrong.
std::unique_ptr<SoundDecoder> open_sound(std::string_view bytes);

}  // namespace dogear

// Decodes sound files into samples. Each function needs the audio device to be open, and throws an Error on failure.
#pragma once

#include <SDL_mixer.h>

#include <functional>
#include <span>
#include <string>

#include "base/owned.hpp"

namespace dogear::shell {

// The device is opened for 16-bit stereo at this rate.
constexpr int sample_rate = 44'100;
constexpr int bytes_per_sample = 4;

using Music = Owned<Mix_Music, Mix_FreeMusic>;
using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

// A sound that has been decoded whole.
struct Clip {
    Chunk chunk;
    std::size_t bytes() const { return chunk->alen; }
    double seconds() const { return static_cast<double>(bytes()) / (sample_rate * bytes_per_sample); }
};

// Writes the next samples into the span and returns their number. It returns 0 only when the stream has ended.
using SampleStream = std::function<std::size_t(std::span<std::int16_t>)>;

// Music is decoded as it plays, so `file`, which holds the file's bytes, must outlive the result.
Music open_music(const std::string& file);
Clip decode_clip(const std::string& file);
// Opens a sound as an endless loop. SDL_mixer can stream only its one piece of music, and a decoded ambience takes
// megabytes, so Ogg Vorbis is streamed here. Other formats are decoded whole.
SampleStream open_loop(std::string file);

}  // namespace dogear::shell

// Sound files → samples. Each function throws a Problem, and needs the device to be open.
#pragma once

#include <SDL_mixer.h>

#include <functional>
#include <span>
#include <string>

#include "shell/owned.hpp"

namespace dogear::shell {

// The device is opened for 16-bit stereo at this rate.
constexpr int sample_rate = 44'100;
constexpr int bytes_a_sample = 4;

using Music = Owned<Mix_Music, Mix_FreeMusic>;
using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

// A sound that has been decoded whole.
struct Clip {
    Chunk chunk;
    std::size_t bytes() const { return chunk->alen; }
    double seconds() const { return static_cast<double>(bytes()) / (sample_rate * bytes_a_sample); }
};

// Fills some of the span with what comes next, and gives how much: nothing only if there will never be more.
using Samples = std::function<std::size_t(std::span<std::int16_t>)>;

// It is decoded as it plays, so the file must outlive it.
Music open_music(const std::string& file);
Clip decode_clip(const std::string& file);
// Round and round. SDL_mixer streams only its one piece of music, and a whole ambience is megabytes, so Ogg Vorbis
// is decoded as it is asked for.
Samples looped(std::string file);

}  // namespace dogear::shell

// Converts a stream of samples to another rate and number of channels.
#pragma once

#include <functional>
#include <vector>

#include "media/sound/sound_decoder.hpp"

namespace dogear {

class Resampler {
public:
    // Fills a span with whole frames, and returns the number of samples, which is less only at the end.
    using Source = std::function<std::size_t(std::span<float>)>;

    // Throws an Error if the conversion is not possible.
    Resampler(SoundFormat from, SoundFormat to, Source source);

    // Works as a Source does.
    std::size_t read(std::span<float> samples);

private:
    void feed();

    SoundFormat from_;
    SoundFormat to_;
    Source source_;
    std::shared_ptr<void> stream_;  // an SDL_AudioStream, or null if the formats are the same
    std::vector<float> chunk_;
    std::size_t chunk_frames_ = 0;
    SoundFrames frames_in_ = 0;
    SoundFrames frames_out_ = 0;
    bool ended_ = false;
};

}  // namespace dogear

// Plays a room's looping background sound, and crossfades from one loop to the next.
#pragma once

#include <mutex>

#include "shell/sound/decoding.hpp"

namespace dogear::shell {

// This class is thread-safe.
class Ambience {
public:
    // Starts a loop, replacing the current one. Call fade_out() first to crossfade.
    void fade_in(SampleStream samples);
    void fade_out();
    void stop();
    void set_level(double level);
    // Mixes the next stretch of ambience into an output buffer. The audio thread calls this.
    void mix_into(std::span<std::int16_t> samples);

private:
    struct Track {
        SampleStream next;
        double gain = 0;
    };
    // Mixes one track into the buffer, while moving the track's gain towards `goal`.
    void add(Track& track, std::span<std::int16_t> samples, double goal) const;

    std::mutex mutex_;
    Track current_;
    Track fading_out_;
    double level_ = 0;
};

}  // namespace dogear::shell

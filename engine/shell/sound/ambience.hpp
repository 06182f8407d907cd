// One loop that is fading in or playing, and the one before it, fading out.
#pragma once

#include <mutex>

#include "shell/sound/decoding.hpp"

namespace dogear::shell {

// Any thread may use it.
class Ambience {
public:
    // In place of any that is not fading out.
    void fade_in(Samples samples);
    void fade_out();
    void stop();
    void set_level(double level);
    // Adds the next of it to these samples.
    void mix_into(std::span<std::int16_t> samples);

private:
    struct Track {
        Samples next;
        double gain = 0;
    };
    // Its gain moves towards `goal` meanwhile.
    void add(Track& track, std::span<std::int16_t> samples, double goal) const;

    std::mutex mutex_;
    Track coming_;
    Track going_;
    double level_ = 0;
};

}  // namespace dogear::shell

// Loops that are decoded as they play. SDL_mixer streams only its one piece of music, and a whole ambience decoded
// beforehand would be megabytes.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace dogear::shell {

constexpr int sample_rate = 44'100;  // of 16-bit stereo, which is what the device is opened with

// Any thread may use it.
class Ambience {
public:
    Ambience();
    Ambience(const Ambience&) = delete;
    Ambience& operator=(const Ambience&) = delete;
    ~Ambience();

    // Fades an Ogg Vorbis file in, in place of any that is not fading out. Throws a Problem.
    void play(std::string file);
    void fade_out();
    void stop();
    void set_level(double level);
    // Adds the next of it to these samples.
    void mix_into(std::span<std::int16_t> samples);

private:
    class Stream;
    std::mutex mutex_;
    std::unique_ptr<Stream> coming_;
    std::unique_ptr<Stream> going_;
    double level_ = 0;
};

}  // namespace dogear::shell

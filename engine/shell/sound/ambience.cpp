#include "shell/sound/ambience.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace dogear::shell {

void Ambience::fade_in(SampleStream samples) {
    const std::lock_guard lock(mutex_);
    current_ = {std::move(samples)};
}

void Ambience::fade_out() {
    const std::lock_guard lock(mutex_);
    if (current_.next) fading_out_ = std::exchange(current_, {});
}

void Ambience::stop() {
    const std::lock_guard lock(mutex_);
    current_ = fading_out_ = {};
}

void Ambience::set_level(double level) {
    const std::lock_guard lock(mutex_);
    level_ = level;
}

void Ambience::add(Track& track, std::span<std::int16_t> samples, double goal) const {
    constexpr double fade_seconds = 0.5;
    constexpr double fade_step = 1 / (fade_seconds * 2 * sample_rate);
    std::array<std::int16_t, 2048> part{};
    while (track.next && !samples.empty()) {
        const std::size_t got = track.next({part.data(), std::min(part.size(), samples.size())});
        if (got == 0) track = {};
        for (std::size_t i = 0; i < got; ++i) {
            track.gain += std::clamp(goal - track.gain, -fade_step, fade_step);
            samples[i] =
                static_cast<std::int16_t>(std::clamp(samples[i] + part[i] * track.gain * level_, -32768.0, 32767.0));
        }
        samples = samples.subspan(got);
    }
}

void Ambience::mix_into(std::span<std::int16_t> samples) {
    const std::lock_guard lock(mutex_);
    if (level_ > 0) add(current_, samples, 1);
    add(fading_out_, samples, 0);
    if (fading_out_.gain <= 0) fading_out_ = {};
}

}  // namespace dogear::shell

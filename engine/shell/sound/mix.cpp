#include "shell/sound/mix.hpp"

#include <algorithm>

namespace dogear::shell {

float Mix::level_of(SoundRole role) const {
    switch (role) {
        case SoundRole::music: return static_cast<float>(levels_.music);
        case SoundRole::ambience: return static_cast<float>(levels_.ambience);
        case SoundRole::effect: return static_cast<float>(levels_.effects);
        case SoundRole::voice: return static_cast<float>(levels_.voice);
    }
    return 0;
}

float Mix::step_for(double fade_seconds) const {
    return static_cast<float>(1 / (std::max(fade_seconds, declick_seconds) * rate_));
}

void Mix::play(SoundRole role, std::unique_ptr<SoundStream> stream, double fade_seconds, double pan) {
    const auto side = [](double away) { return static_cast<float>(std::clamp(1 - away, 0.0, 1.0)); };
    tracks_.push_back({role, std::move(stream), side(pan), side(-pan), level_of(role), fade_seconds > 0 ? 0.0F : 1.0F,
                       step_for(fade_seconds)});
}

void Mix::stop(SoundRole role, double fade_seconds) {
    for (Track& track : tracks_) {
        if (track.role == role) track.fade_step = std::min(track.fade_step, -step_for(fade_seconds));
    }
    // A track that has not been heard yet needs no fade.
    std::erase_if(tracks_, [role](const Track& track) { return track.role == role && !track.heard; });
}

int Mix::playing(SoundRole role) const {
    const auto counts = [role](const Track& track) { return track.role == role && track.fade_step > 0; };
    return static_cast<int>(std::ranges::count_if(tracks_, counts));
}

void Mix::add(Track& track, std::span<float> sum) {
    const bool stopping = track.fade_step < 0;
    // The level may be rising for the track's successor, which must not bring back a track that was faded out.
    const float goal = stopping ? std::min(track.level, level_of(track.role)) : level_of(track.role);
    // Nothing depends on where an ambience has got to, so one that is muted is not decoded.
    if (track.role == SoundRole::ambience && !stopping && goal == 0 && track.level == 0) return;
    std::size_t count = 0;
    try {
        count = track.stream->read(decoded_);
    } catch (const std::exception&) {
        // Memory has run out. An exception must not reach the audio callback's caller, so the track just ends.
    }
    const float level_step = step_for(declick_seconds);
    float level = track.level;
    float fade = track.fade;
    for (std::size_t i = 0; i < count; i += 2) {
        if (level != goal) level = std::clamp(goal, level - level_step, level + level_step);
        if (stopping || fade < 1) fade = std::clamp(fade + track.fade_step, 0.0F, 1.0F);
        sum[i] += decoded_[i] * level * fade * track.left;
        sum[i + 1] += decoded_[i + 1] * level * fade * track.right;
    }
    track.level = level;
    track.fade = fade;
    track.heard = true;
    if (count < sum.size() || (stopping && fade == 0)) track.stream.reset();
}

void Mix::render(std::span<std::int16_t> samples) {
    if (tracks_.empty()) {
        std::ranges::fill(samples, 0);
        return;
    }
    sum_.assign(samples.size(), 0);
    decoded_.resize(samples.size());
    for (Track& track : tracks_) add(track, sum_);
    std::erase_if(tracks_, [](const Track& track) { return !track.stream; });
    // In this order, min and max also turn a NaN from a damaged file into a number.
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<std::int16_t>(std::max(-32768.0F, std::min(32767.0F, sum_[i] * 32768)));
}

}  // namespace dogear::shell

#include "shell/sound/mix.hpp"

#include <algorithm>

namespace dogear::shell {
namespace {

float moved_towards(float goal, float from, float step) { return std::clamp(goal, from - step, from + step); }

// Close to sin(fade * pi / 2). Two unrelated sounds that cross on this curve keep their power, where straight lines
// would leave a dip in the middle.
float equal_power(float fade) { return fade * (1.5F - 0.5F * fade * fade); }

}  // namespace

Mix::Sides Mix::sides_of(SoundPlacement placement) {
    const auto side = [&](double away) { return static_cast<float>(placement.gain * std::clamp(1 - away, 0.0, 1.0)); };
    return {side(placement.pan), side(-placement.pan)};
}

float Mix::level_of(SoundRole role) const {
    switch (role) {
        case SoundRole::music: return static_cast<float>(levels_.music);
        case SoundRole::ambience: return static_cast<float>(levels_.ambience);
        case SoundRole::loop:
        case SoundRole::video:
        case SoundRole::effect: return static_cast<float>(levels_.effects);
        case SoundRole::voice: return static_cast<float>(levels_.voice);
    }
    return 0;
}

float Mix::step_for(double fade_seconds) const {
    return static_cast<float>(1 / (std::max(fade_seconds, declick_seconds) * rate_));
}

void Mix::play(SoundRole role, std::unique_ptr<SoundStream> stream, double fade_seconds, double pan) {
    play(0, role, std::move(stream), fade_seconds, {pan});
}

void Mix::play(Channel channel, SoundRole role, std::unique_ptr<SoundStream> stream, double fade_seconds,
               SoundPlacement placement) {
    tracks_.push_back({role, std::move(stream), channel, sides_of(placement), sides_of(placement), level_of(role),
                       fade_seconds > 0 ? 0.0F : 1.0F, step_for(fade_seconds)});
}

void Mix::place(Channel channel, SoundPlacement placement) {
    for (Track& track : tracks_) {
        if (track.channel == channel) track.placed = sides_of(placement);
    }
}

void Mix::stop_tracks(const std::function<bool(const Track&)>& which, double fade_seconds) {
    // A script that keeps starting long fades must not pile up more tracks than can be decoded in time.
    constexpr int most_fading = 32;
    int fading = 0;
    for (auto track = tracks_.rbegin(); track != tracks_.rend(); ++track) {
        if (which(*track)) track->fade_step = std::min(track->fade_step, -step_for(fade_seconds));
        if (track->fade_step < 0 && ++fading > most_fading) track->fade_step = -step_for(declick_seconds);
    }
    // A track that has not been heard yet needs no fade, unless it is meant to be heard as it fades.
    std::erase_if(tracks_, [&](const Track& track) {
        return which(track) && !track.heard && (track.fade == 0 || fade_seconds <= declick_seconds);
    });
}

void Mix::stop(SoundRole role, double fade_seconds) {
    stop_tracks([role](const Track& track) { return track.role == role; }, fade_seconds);
}

void Mix::stop_channel(Channel channel, double fade_seconds) {
    stop_tracks([channel](const Track& track) { return track.channel == channel; }, fade_seconds);
}

int Mix::playing(SoundRole role) const {
    const auto counts = [role](const Track& track) { return track.role == role && track.fade_step > 0; };
    return static_cast<int>(std::ranges::count_if(tracks_, counts));
}

// The music goes down quickly when a voice starts. It stays down over the gap between two lines, and comes back slowly.
void Mix::plan_ducking(std::size_t frames) {
    constexpr double attack_seconds = 0.25;
    constexpr double hold_seconds = 0.6;
    constexpr double release_seconds = 1.2;
    if (levels_.voice > 0 && playing(SoundRole::voice) > 0)
        ducked_frames_left_ = frames + static_cast<std::size_t>(hold_seconds * rate_);
    const auto ducked = static_cast<float>(1 - levels_.ducking);
    const float attack = step_for(attack_seconds);
    const float release = step_for(release_seconds);
    music_gains_.resize(frames);
    for (float& gain : music_gains_) {
        const float goal = ducked_frames_left_ > 0 ? ducked : 1;
        if (ducked_frames_left_ > 0) --ducked_frames_left_;
        gain = music_gain_ = moved_towards(goal, music_gain_, goal < music_gain_ ? attack : release);
    }
}

void Mix::add(Track& track, std::span<float> sum) {
    const bool stopping = track.fade_step < 0;
    // The level may be rising for the track's successor, which must not bring back a track that was faded out.
    const float goal = stopping ? std::min(track.level, level_of(track.role)) : level_of(track.role);
    // Nothing depends on where an ambience or a loop has got to, so one that cannot be heard is not decoded.
    const bool out_of_range = track.sides == Sides{0, 0} && track.placed == track.sides;
    const bool is_scenery = track.role == SoundRole::ambience || track.role == SoundRole::loop;
    if (is_scenery && !stopping && (out_of_range || (goal == 0 && track.level == 0))) return;
    std::size_t count = 0;
    try {
        count = track.stream->read(decoded_);
    } catch (const std::exception&) {
        // Memory has run out. An exception must not reach the audio callback's caller, so the track just ends.
    }
    const float level_step = step_for(declick_seconds);
    constexpr double glide_seconds = 0.1;
    const float side_step = step_for(glide_seconds);
    const bool crosses = track.role == SoundRole::music || track.role == SoundRole::ambience;
    Sides& sides = track.sides;
    float level = track.level;
    double fade = track.fade;
    for (std::size_t i = 0; i < count; i += 2) {
        if (level != goal) level = moved_towards(goal, level, level_step);
        if (stopping || fade < 1) fade = std::clamp(fade + track.fade_step, 0.0, 1.0);
        if (sides != track.placed) {
            sides = {moved_towards(track.placed.left, sides.left, side_step),
                     moved_towards(track.placed.right, sides.right, side_step)};
        }
        float gain = level * (crosses ? equal_power(static_cast<float>(fade)) : static_cast<float>(fade));
        if (track.role == SoundRole::music) gain *= music_gains_[i / 2];
        sum[i] += decoded_[i] * gain * sides.left;
        sum[i + 1] += decoded_[i + 1] * gain * sides.right;
    }
    track.level = level;
    track.fade = fade;
    track.heard = true;
    if (count < sum.size() || (stopping && fade == 0)) track.stream.reset();
}

void Mix::render(std::span<std::int16_t> samples) {
    if (tracks_.empty()) {
        std::ranges::fill(samples, 0);
        music_gain_ = 1;
        ducked_frames_left_ = 0;
        return;
    }
    sum_.assign(samples.size(), 0);
    decoded_.resize(samples.size());
    plan_ducking(samples.size() / 2);
    for (Track& track : tracks_) add(track, sum_);
    std::erase_if(tracks_, [](const Track& track) { return !track.stream; });
    // In this order, min and max also turn a NaN from a damaged file into a number.
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<std::int16_t>(std::max(-32768.0F, std::min(32767.0F, sum_[i] * 32768)));
}

}  // namespace dogear::shell

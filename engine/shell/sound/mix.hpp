// Adds the sounds that are playing into one stereo signal. It knows nothing of devices, files or threads: the audio
// callback pulls samples from it, and so do tests.
//
// Every sound is a track with its own fade and pan, whatever its role. The role chooses the volume setting, and music
// is turned down while a voice plays. No gain ever jumps, because a jump is heard as a click.
#pragma once

#include "shell/sound/audio_output.hpp"
#include "shell/sound/sound_stream.hpp"

namespace dogear::shell {

class Mix {
public:
    // The shortest fade: too quick to be heard as one, but no click.
    static constexpr double declick_seconds = 0.005;

    explicit Mix(int rate) : rate_(rate) {}
    int rate() const { return rate_; }

    void set_levels(Levels levels) { levels_ = levels; }
    // `pan` is from -1, the left, to 1. With no fade, the sound starts at full volume and keeps its attack.
    void play(SoundRole role, std::unique_ptr<SoundStream> stream, double fade_seconds = 0, double pan = 0);
    // The same, for a track that will be moved or stopped by itself. Several tracks may share a channel.
    void play(Channel channel, SoundRole role, std::unique_ptr<SoundStream> stream, double fade_seconds,
              SoundPlacement placement);
    void place(Channel channel, SoundPlacement placement);
    void stop_channel(Channel channel, double fade_seconds = declick_seconds);
    // Fades out every track of a role, and then drops it. This never slows a fade-out that has begun.
    void stop(SoundRole role, double fade_seconds = declick_seconds);
    // The number of tracks of a role that have neither ended nor been stopped.
    int playing(SoundRole role) const;

    // Overwrites `samples` with the next stereo frames.
    void render(std::span<std::int16_t> samples);

private:
    struct Sides {
        float left = 1;
        float right = 1;
        bool operator==(const Sides&) const = default;
    };
    struct Track {
        SoundRole role;
        std::unique_ptr<SoundStream> stream;  // null when the track has ended
        Channel channel = 0;
        Sides sides;  // glides towards `placed`
        Sides placed;
        float level = 0;      // follows the role's volume setting
        double fade = 1;      // the steps of a long fade are too small for a float to add up
        float fade_step = 0;  // for each frame; it is negative when the track is stopping
        bool heard = false;
    };

    static Sides sides_of(SoundPlacement placement);
    float level_of(SoundRole role) const;
    void stop_tracks(const std::function<bool(const Track&)>& which, double fade_seconds);
    void plan_ducking(std::size_t frames);
    float step_for(double fade_seconds) const;
    void add(Track& track, std::span<float> sum);

    int rate_;
    Levels levels_;
    std::vector<Track> tracks_;
    std::vector<float> sum_;
    std::vector<float> decoded_;
    std::vector<float> music_gains_;  // for each frame that is being rendered
    float music_gain_ = 1;
    std::size_t ducked_frames_left_ = 0;
};

}  // namespace dogear::shell

// Decides what is heard. Music, ambience and voices are read from the state rather than started by events, so a
// load, an undo or a skip needs no case of its own: what the state says is playing, plays.
#pragma once

#include <random>

#include "session/session.hpp"
#include "shell/settings.hpp"
#include "shell/sound/audio_output.hpp"

namespace dogear::shell {

// The music, ambience and voice clip that should be playing now.
struct AudioState {
    std::string music;
    double music_at = 0;  // seconds since it began
    double music_fade = 0;
    bool music_loops = true;
    Ticks music_began = 0;
    std::string ambience;
    std::string voice;
    Ticks voice_began = 0;
    double voice_at = 0;
};

// A voice stops while the game is paused.
AudioState audio_state_of(const World& world, bool paused);
AudioState title_audio_state(const Content& content);

class Soundtrack {
public:
    explicit Soundtrack(std::shared_ptr<AudioOutput> audio_output) : output_(std::move(audio_output)) {}
    AudioOutput& audio_output() { return *output_; }

    void update(const AudioState& target, const Settings& settings, double seconds);
    // Stops every sound. After a load, even the same music must start again from the saved position.
    void stop_all();
    bool fading() const { return fading_; }

    void play(const World& world, const Sound& sound);
    // The length of a line's clip, as AudioOutput::voice_length gives it.
    std::optional<double> voice_length(const Line& line);

private:
    void update_music(const AudioState& target, double seconds);

    std::shared_ptr<AudioOutput> output_;
    AudioState playing_;
    double gain_ = 0;
    bool fading_ = false;
    Levels levels_;
    std::minstd_rand variant_rng_{std::random_device()()};
    std::string last_variant_;
};

}  // namespace dogear::shell

// Decides what is heard. On each frame it compares what should be playing, which audio_state.hpp reads from the game's
// state, with what it has started, and tells the audio output the difference. Only passing effects come from events.
#pragma once

#include <random>

#include "session/session.hpp"
#include "shell/settings.hpp"
#include "shell/sound/audio_state.hpp"

namespace dogear::shell {

class Soundtrack {
public:
    explicit Soundtrack(std::shared_ptr<AudioOutput> audio_output) : output_(std::move(audio_output)) {}
    AudioOutput& audio_output() { return *output_; }

    // `seconds` is the real time since the last call.
    void update(const AudioState& target, const Settings& settings, double seconds);
    // Stops every sound. After a load, even the same music must start again from the saved position.
    void stop_all();

    // Plays an effect, or stops some.
    void play(const World& world, const Sound& sound);
    // The seconds from the start of a line to the end of its clip. It is 0 if there is none that can play, and empty
    // until that is known.
    std::optional<double> voice_length(const Line& line);

    Voices voices;

private:
    struct Started {
        LastingSound sound;
        Channel channel = 0;
    };

    void update_music(const AudioState& target);
    void update_lasting(const std::vector<LastingSound>& wanted, double seconds);
    void stop_effects(const List& paths, double fade);

    std::shared_ptr<AudioOutput> output_;
    AudioState playing_;  // only its music and ambience
    std::vector<Started> started_;
    Channel last_channel_ = 0;
    Levels levels_;
    std::minstd_rand variant_rng_{std::random_device()()};
    std::string last_variant_;
};

}  // namespace dogear::shell

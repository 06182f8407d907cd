// Decides what is heard. Music, ambience and voices are read from the state rather than started by events, so a
// load, an undo or a skip needs no case of its own: what the state says is playing, plays.
#pragma once

#include <random>

#include "session/session.hpp"
#include "shell/settings.hpp"
#include "shell/sound/speakers.hpp"

namespace dogear::shell {

// What should be sounding now.
struct Score {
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
Score score_of(const World& world, bool paused);
Score title_score(const Content& content);

class Soundtrack {
public:
    explicit Soundtrack(std::shared_ptr<Speakers> speakers) : speakers_(std::move(speakers)) {}
    Speakers& speakers() { return *speakers_; }

    void follow(const Score& score, const Settings& settings, double seconds);
    // After a load: nothing that was sounding goes on, even the same music.
    void cut();
    bool fading() const { return fading_; }

    void play(const World& world, const Sound& sound);
    // Called on each tick.
    void footsteps(const World& world);
    // The length of a line's clip, as Speakers::voice_length gives it.
    std::optional<double> voice_length(const Line& line);

private:
    void follow_music(const Score& score, double seconds);

    std::shared_ptr<Speakers> speakers_;
    Score playing_;
    double gain_ = 0;
    bool fading_ = false;
    Levels levels_;
    std::minstd_rand variety_{std::random_device()()};
    std::string last_variant_;
};

}  // namespace dogear::shell

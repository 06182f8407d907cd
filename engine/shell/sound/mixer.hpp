// The audio output that plays on an SDL audio device. Three parties share the work, so that none waits long for
// another: the caller only takes requests; a work queue opens the device, reads files and opens their decoders; and the
// audio callback pulls samples from a Mix, which decodes each sound a few milliseconds at a time. In a browser all
// three are the main thread.
#pragma once

#include <SDL_events.h>

#include <chrono>

#include "shell/sound/audio_output.hpp"

namespace dogear::shell {

// If there is no audio device, the mixer is silent.
class Mixer : public AudioOutput {
public:
    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() override;

    // Opens the audio device. Sounds asked for earlier wait for this. A longer buffer delays sounds more, but survives
    // longer gaps between callbacks.
    void open(int buffer_frames = 1024);
    // In place of open(), for a caller that takes the samples itself, with render().
    void open_without_device(int rate);
    // Carries out all that has been asked, and then overwrites `samples` with the next stereo frames.
    void render(std::span<std::int16_t> samples);
    // Starts the sounds whose files have been downloaded since they were asked for. Call it on each frame.
    void update(std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now());
    // Whether a sound is waiting for its file, so that update() should be called again soon.
    bool waiting() const;
    // Switches device when one is plugged in or unplugged.
    void handle_event(const SDL_Event& event);
    // Returns true once after each switch of device. Nothing is playing on the new device, so sounds must be restarted.
    bool changed_device();

    void set_assets(const std::shared_ptr<Assets>& assets) override;
    void set_levels(Levels levels) override;
    void music(const std::string& path, double from, bool loops, double fade) override;
    void ambience(const std::string& path, double fade) override;
    void effect(const std::string& path, double pan) override;
    void stop_effect(const std::string& path, double fade) override;
    void stop_effects_and_fades() override;
    void start(Channel channel, SoundRole role, const std::string& path, double from,
               SoundPlacement placement) override;
    void place(Channel channel, SoundPlacement placement) override;
    void stop(Channel channel, double fade) override;
    std::optional<double> voice_length(Channel channel) override;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace dogear::shell

// The audio output that plays through SDL_mixer.
#pragma once

#include <SDL_events.h>

#include "shell/sound/audio_output.hpp"

namespace dogear::shell {

// The device is opened and files are decoded on a worker thread, so no frame waits for sound. If there is no audio
// device, the mixer is silent.
class Mixer : public AudioOutput {
public:
    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() override;

    // Opens the audio device. Nothing is heard before this call.
    void open();
    // Switches device when one is plugged in or unplugged.
    void handle_event(const SDL_Event& event);
    // Returns true once after each switch of device. Nothing is playing on the new device, so sounds must be restarted.
    bool changed_device();

    void set_assets(const std::shared_ptr<Assets>& assets) override;
    void set_levels(Levels levels) override;
    void music(const std::string& path, double from, bool loops) override;
    void ambience(const std::string& path) override;
    void voice(const std::string& path, double from) override;
    void effect(const std::string& path, double pan) override;
    void stop_effects_and_fades() override;
    std::optional<double> voice_length() override;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace dogear::shell

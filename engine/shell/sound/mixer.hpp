#pragma once

#include <SDL_events.h>

#include "shell/sound/speakers.hpp"

namespace dogear::shell {

// Speakers through SDL_mixer. The device is opened, and files are decoded, on another thread, so no frame waits for
// sound. With no device it is silent.
class Mixer : public Speakers {
public:
    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() override;

    // Nothing is heard before this.
    void open();
    // Follows devices as they are plugged in and pulled out.
    void take(const SDL_Event& event);
    // True once after each move to another device, on which nothing is playing yet.
    bool changed_device();

    void use(const std::shared_ptr<Assets>& assets) override;
    void set_levels(Levels levels) override;
    void music(const std::string& path, double from, bool loops) override;
    void ambience(const std::string& path) override;
    void voice(const std::string& path, double from) override;
    void effect(const std::string& path, double pan) override;
    void hush() override;
    std::optional<double> voice_length() override;

private:
    struct Desk;
    std::unique_ptr<Desk> desk_;
};

}  // namespace dogear::shell

// Plays a game through the real mixer, in step with its ticks, and measures the tones that come out.
#pragma once

#include <complex>
#include <numbers>

#include "content/voices/voice_clips.hpp"
#include "shell/sound/mixer.hpp"
#include "shell_driver.hpp"
#include "support/sounds.hpp"

namespace dogear::shell {

constexpr int listening_rate = 6000;

// A sine wave at a quarter of full scale.
inline std::string tone_wav(int pitch, double seconds) {
    return mono_wav(listening_rate, static_cast<int>(seconds * listening_rate),
                    [pitch](int i) { return 8000 * std::sin(2 * std::numbers::pi * pitch * i / listening_rate); });
}

// Where the clip of a line with no blanks belongs.
inline std::string clip_path(const std::string& speaker, const std::string& words, const std::string& language = "",
                             const std::string& extension = "wav") {
    return fmt::format("assets/{}voices/{}/x_{}.{}", language.empty() ? "" : "languages/" + language + "/", speaker,
                       LineToVoice{speaker, words}.key(), extension);
}

class Listener {
public:
    explicit Listener(std::shared_ptr<const Content> content) : driver(std::move(content), {.audio_output = mixer}) {
        Settings& settings = driver.shell.settings;
        settings.volume = settings.music_volume = settings.ambience_volume = settings.effects_volume = 1;
        mixer->open_without_device(listening_rate);
        driver.begin();
    }
    explicit Listener(const FilesInMemory& changes) : Listener(content_of(small_game(changes))) {}

    Listener& pass(double seconds) {
        constexpr std::size_t in_a_tick = 2 * listening_rate / ticks_per_second;
        for (Ticks tick = 0; tick < std::llround(seconds * ticks_per_second); ++tick) {
            driver.ticks(1);
            mixer->update();
            samples.resize(samples.size() + in_a_tick);
            mixer->render(std::span(samples).last(in_a_tick));
        }
        return *this;
    }
    Listener& run(const std::string& statement) {
        driver.run(statement);
        return *this;
    }
    void save_and_load() {
        driver.press(Button::quick_save);
        driver.press(Button::quick_load);
    }
    bool is_free() const { return waits_for_player(driver.session.world()); }

    // How loud a tone_wav has been for the last tenth of a second, from 0 to 1. Side 0 is the left.
    double level(int pitch, std::size_t side = 0) const {
        constexpr std::size_t frames = listening_rate / 10;
        std::complex<double> sum;
        for (std::size_t i = 0; i < frames; ++i) {
            const double angle = 2 * std::numbers::pi * pitch * static_cast<double>(i) / listening_rate;
            sum += std::polar(1.0, angle) * static_cast<double>(samples.at(samples.size() - 2 * (frames - i) + side));
        }
        return std::abs(sum) * 2 / frames / 8000;
    }

    std::shared_ptr<Mixer> mixer = std::make_shared<Mixer>();
    ShellDriver driver;
    std::vector<std::int16_t> samples;
};

// The small game as a browser has it: no asset can be read until `arrived` is set.
inline std::shared_ptr<const Content> downloading_game(const FilesInMemory& changes, const bool& arrived) {
    Layer layer = layer_in_memory(small_game(changes));
    layer.request = [&arrived](const std::string&) { return arrived; };
    return load_content(std::make_shared<const GameFiles>(std::vector{layer}), commands()).content;
}

}  // namespace dogear::shell

// The interface to an audio back end. The base class is silent; the real one is in mixer.hpp, and tests have their own.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "shell/assets.hpp"

namespace dogear::shell {

// The volume of each kind of sound, from 0 to 1.
struct Levels {
    double music = 0;
    double ambience = 0;
    double effects = 0;
    double voice = 0;
    double ducking = 0;  // how much of its volume the music loses while a voice is heard
    bool operator==(const Levels&) const = default;
};

// A loop is an effect that repeats at a place. A video's track keeps to the time of its pictures.
enum class SoundRole { music, ambience, effect, voice, loop, video };
// A loop comes and goes over this time.
constexpr double loop_fade_seconds = 0.15;

// How a sound is heard from where the listener is.
struct SoundPlacement {
    double pan = 0;  // from -1, the left, to 1
    double gain = 1;
    bool operator==(const SoundPlacement&) const = default;
};

// Names a sound that is playing, so that it can be moved or stopped by itself. 0 is no name.
using Channel = std::uint64_t;

// `from` is the position to start at, in seconds; it wraps around in a loop. `fade` is in seconds too.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;
    virtual void set_assets(const std::shared_ptr<Assets>& /*assets*/) {}
    virtual void set_levels(Levels /*levels*/) {}

    // These two cross-fade from whatever was playing. An empty path fades to silence.
    virtual void music(const std::string& /*path*/, double /*from*/, bool /*loops*/, double /*fade*/) {}
    virtual void ambience(const std::string& /*path*/, double /*fade*/) {}

    virtual void effect(const std::string& /*path*/, double /*pan*/) {}
    // Stops each playing of that file that effect() began. An empty path stops every effect.
    virtual void stop_effect(const std::string& /*path*/, double /*fade*/) {}
    virtual void stop_effects_and_fades() {}

    // Any number of voices, loops and effects can play on channels of their own.
    virtual void start(Channel /*channel*/, SoundRole /*role*/, const std::string& /*path*/, double /*from*/,
                       SoundPlacement /*placement*/) {}
    virtual void place(Channel /*channel*/, SoundPlacement /*placement*/) {}
    virtual void stop(Channel /*channel*/, double /*fade*/) {}
    // The length of a voice's clip in seconds. It is 0 if the clip cannot play, and empty until it is opened.
    virtual std::optional<double> voice_length(Channel /*channel*/) { return 0; }
};

}  // namespace dogear::shell

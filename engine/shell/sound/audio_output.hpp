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
    bool operator==(const Levels&) const = default;
};

// An empty path stops that kind of sound. `from` is the position to start at, in seconds; it wraps around in a loop.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;
    virtual void set_assets(const std::shared_ptr<Assets>& /*assets*/) {}
    virtual void set_levels(Levels /*levels*/) {}
    virtual void music(const std::string& /*path*/, double /*from*/, bool /*loops*/) {}
    virtual void ambience(const std::string& /*path*/) {}
    virtual void voice(const std::string& /*path*/, double /*from*/) {}
    // `pan` is from -1, the left, to 1.
    virtual void effect(const std::string& /*path*/, double /*pan*/) {}
    virtual void stop_effects_and_fades() {}
    // The length of the latest voice clip in seconds. It is 0 if the clip cannot play, and empty until it is opened.
    virtual std::optional<double> voice_length() { return 0; }
};

}  // namespace dogear::shell

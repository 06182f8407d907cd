// Where sound goes. This one is silence; the window's is in mixer.hpp, and tests listen with their own.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "shell/assets.hpp"

namespace dogear::shell {

// From 0 to 1.
struct Levels {
    double music = 0;
    double ambience = 0;
    double effects = 0;
    double voice = 0;
    bool operator==(const Levels&) const = default;
};

// A path of "" stops that sound. `from` is in seconds, and wraps round a loop.
class Speakers {
public:
    virtual ~Speakers() = default;
    virtual void use(const std::shared_ptr<Assets>& /*assets*/) {}
    virtual void set_levels(Levels /*levels*/) {}
    virtual void music(const std::string& /*path*/, double /*from*/, bool /*loops*/) {}
    virtual void ambience(const std::string& /*path*/) {}
    virtual void voice(const std::string& /*path*/, double /*from*/) {}
    // `pan` is from -1, the left, to 1.
    virtual void effect(const std::string& /*path*/, double /*pan*/) {}
    // Cuts off effects, and whatever is fading out.
    virtual void hush() {}
    // Of the latest voice clip, in seconds: 0 if it cannot be heard, and nothing until that is known.
    virtual std::optional<double> voice_length() { return 0; }
};

}  // namespace dogear::shell

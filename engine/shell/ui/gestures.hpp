// Recognises taps, long presses and drags in the movements of fingers. It reads no device or clock, and its lengths are
// in CSS pixels, which have about the same physical size on every screen.
#pragma once

#include <cstdint>
#include <optional>

#include "base/geometry.hpp"

namespace dogear::shell {

// The side of the smallest target that a finger can hit reliably.
constexpr double finger_size = 44;

struct FingerEvent {
    enum class Phase : std::uint8_t { down, moved, up };
    Phase phase = Phase::down;
    Point at;
    std::int64_t finger = 0;
};

// Each touch gives `began`, then any number of `held` and `dragged`, and then one of the other kinds.
struct Gesture {
    enum class Kind : std::uint8_t { none, began, held, dragged, tapped, double_tapped, two_finger_tapped, ended };
    Kind kind = Kind::none;
    Point at{};
};

// It follows one finger at a time. Times are in seconds.
class GestureRecogniser {
public:
    static constexpr double long_press_time = 0.5;

    Gesture handle(const FingerEvent& event, double now);
    // Gives `held` once, when a finger has rested for long enough.
    Gesture pass_time(double now);
    bool touching() const { return touch_.has_value(); }
    bool awaits_long_press() const { return touch_ && touch_->may_be_tap(); }
    // From 0 to 1 while a resting finger is on its way to a long press, and otherwise 0.
    double hold_progress(double now) const;

private:
    struct Touch {
        std::int64_t finger = 0;
        Point from;
        double began = 0;
        bool dragged = false;
        bool held = false;
        bool two_fingers = false;
        bool may_be_tap() const { return !dragged && !held; }
    };
    Gesture lift(const Touch& touch, double now);

    std::optional<Touch> touch_;
    Point last_tap_;
    double last_tap_time_ = -HUGE_VAL;
};

}  // namespace dogear::shell

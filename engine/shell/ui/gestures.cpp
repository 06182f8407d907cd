#include "shell/ui/gestures.hpp"

#include <algorithm>
#include <utility>

namespace dogear::shell {

Gesture GestureRecogniser::handle(const FingerEvent& event, double now) {
    constexpr double wobble = 10;  // a finger that moves no further than this is resting
    if (event.phase == FingerEvent::Phase::down) {
        if (touch_ && touch_->finger != event.finger && touch_->may_be_tap()) {
            touch_->two_fingers = true;
            return {};
        }
        // A later finger takes over, so that a thumb which rests on the screen's edge does not block it.
        touch_ = Touch{event.finger, event.at, now};
        return {Gesture::Kind::began, event.at};
    }
    if (!touch_ || touch_->finger != event.finger) return {};
    Touch touch = *touch_;
    touch.dragged = touch.dragged || distance(event.at, touch.from) > wobble;
    if (event.phase == FingerEvent::Phase::up) {
        touch_.reset();
        return lift(touch, now);
    }
    touch_ = touch;
    return touch.dragged ? Gesture{Gesture::Kind::dragged, event.at} : Gesture{};
}

Gesture GestureRecogniser::lift(const Touch& touch, double now) {
    constexpr double double_tap_gap = 0.3;
    const bool repeats = touch.began - std::exchange(last_tap_time_, -HUGE_VAL) < double_tap_gap &&
                         distance(touch.from, last_tap_) < finger_size * 0.75;
    if (!touch.may_be_tap()) return {Gesture::Kind::ended, touch.from};
    if (touch.two_fingers) return {Gesture::Kind::two_finger_tapped, touch.from};
    last_tap_ = touch.from;
    last_tap_time_ = now;
    return {repeats ? Gesture::Kind::double_tapped : Gesture::Kind::tapped, touch.from};
}

Gesture GestureRecogniser::pass_time(double now) {
    if (!touch_ || !touch_->may_be_tap() || now - touch_->began < long_press_time) return {};
    touch_->held = true;
    return touch_->two_fingers ? Gesture{} : Gesture{Gesture::Kind::held, touch_->from};
}

double GestureRecogniser::hold_progress(double now) const {
    if (!touch_ || !touch_->may_be_tap() || touch_->two_fingers) return 0;
    return std::min(1.0, (now - touch_->began) / long_press_time);
}

}  // namespace dogear::shell

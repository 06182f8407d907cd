// The camera's transform between a room's pixels and the screen's layout units.
#pragma once

#include "shell/paint/rect_f.hpp"
#include "state/world.hpp"

namespace dogear::shell {

class RoomView {
public:
    RoomView() = default;
    // `space` is what the interface leaves for the room. `lag` is how far the camera is from where it should be.
    // `magnification` multiplies the game's own zoom.
    RoomView(const World& world, RectF space, double pixels_per_unit, Point lag, bool shakes, double magnification = 1);

    RectF viewport() const { return viewport_; }
    // The number of layout units for each of the room's pixels.
    double scale() const { return scale_; }
    // The result is snapped to a whole pixel, so that things which move together do not jitter against each other.
    Point to_screen(Point room) const { return origin_ + snapped(room * scale_); }
    Point to_room(Point screen) const { return (screen - origin_) * (1 / scale_); }
    // The position of the camera's top left corner in the room.
    Point scrolled() const { return scrolled_; }
    // How far from its position a prop with this parallax appears.
    Point shift(Point parallax) const { return {scrolled_.x * (1 - parallax.x), scrolled_.y * (1 - parallax.y)}; }

private:
    Point snapped(Point units) const;

    RectF viewport_;
    double scale_ = 1;
    double pixels_per_unit_ = 1;
    Point origin_;
    Point scrolled_;
};

// Smooths the camera's jumps, as when the player changes hero, into quick pans. It does not affect the game's state.
class CameraLag {
public:
    void update(const World& world, double seconds);
    Point lag() const { return lag_; }

private:
    ObjectId room_ = ObjectId::none;
    Value subject_;
    Point centre_;
    Point lag_;
};

}  // namespace dogear::shell

#include "shell/stage/room_view.hpp"

#include "sim/camera.hpp"

namespace dogear::shell {

RoomView::RoomView(const World& world, RectF space, double pixels_per_unit, Point lag, bool shakes,
                   double magnification)
    : pixels_per_unit_(pixels_per_unit) {
    const Point screen = world.get(ObjectId::game, Key::resolution).point();
    const Point room = world.get(world.room(), Key::size).point();
    // A room too tall for its space is made smaller, so that no part of it is ever under the interface.
    const double high = std::clamp(room.y, 1.0, screen.y);
    const double fit = std::min(space.w / screen.x, space.h / high);
    const double zoom = world.get(ObjectId::game, Key::zoom).number() * magnification;
    viewport_ = space.middle(screen.x * fit,
                             std::min(space.h, std::clamp(room.y * zoom, 1.0, screen.y * std::max(zoom, 1.0)) * fit));
    scale_ = fit * zoom;

    Point centre = camera_centre(world) + lag;
    scrolled_ = {std::clamp(centre.x - screen.x / 2, 0.0, std::max(0.0, room.x - screen.x)),
                 std::clamp(centre.y - screen.y / 2, 0.0, std::max(0.0, room.y - screen.y))};
    if (const double shake = world.get(ObjectId::game, Key::shake).number(); shakes && shake > 0) {
        // A shake zooms in just enough that the room's edge never shows.
        const auto tick = static_cast<double>(world.state.tick);
        centre = centre + Point{std::sin(tick * 1.9), std::cos(tick * 2.7)} * (shake / zoom);
        scale_ /= std::max(0.5, 1 - 2 * shake / std::min(screen.x, high));
    }
    origin_ = snapped(viewport_.centre()) - snapped(centre * scale_);
}

Point RoomView::snapped(Point units) const {
    return Point{std::round(units.x * pixels_per_unit_), std::round(units.y * pixels_per_unit_)} *
           (1 / pixels_per_unit_);
}

void CameraLag::update(const World& world, double seconds) {
    constexpr double catch_up_rate = 7;
    const Point centre = camera_centre(world);
    const Value subject = List{world.player(), world.get(ObjectId::game, Key::camera_follows),
                               world.get(ObjectId::game, Key::camera).is_none()};
    if (subject != subject_ && subject.list()[2].truth()) lag_ = lag_ + centre_ - centre;
    lag_ = lag_ * std::exp(-catch_up_rate * seconds);
    if (room_ != world.room() || length(lag_) < 0.5) lag_ = {};
    room_ = world.room();
    subject_ = subject;
    centre_ = centre;
}

}  // namespace dogear::shell

#include "sim/camera.hpp"

#include <algorithm>

namespace dogear {

Point camera_centre(const World& world) {
    const Point size = world.get(world.room(), Key::size).point();
    const Point half_view =
        world.get(ObjectId::game, Key::resolution).point() * (0.5 / world.get(ObjectId::game, Key::zoom).number());
    const Value& held = world.get(ObjectId::game, Key::camera);
    ObjectId followed = world.get(ObjectId::game, Key::camera_follows).object();
    if (followed == ObjectId::none || world.room_of(followed) != world.room()) followed = world.hero();

    Point wanted = size * 0.5;
    if (!held.is_none()) {
        wanted = held.point();
    } else if (followed != ObjectId::none) {
        wanted = world.position(followed) - Point{0, half_view.y / 2};  // a position is at the feet
    }
    const auto within = [](double at, double half, double whole) {
        return whole <= 2 * half ? whole / 2 : std::clamp(at, half, whole - half);
    };
    return {within(wanted.x, half_view.x, size.x), within(wanted.y, half_view.y, size.y)};
}

}  // namespace dogear

// How far a walk has got at each tick. A character who is drawn at half size covers half as many pixels in a second.
#include <algorithm>

#include "sim/interaction/placement.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

// Reads the pace from one of its two coordinates to the other, by straight lines between its points.
double along_pace(const Polygon& pace, double given, double Point::*from, double Point::*to) {
    Point before;
    for (const Point next : pace) {
        if (given <= next.*from)
            return before.*to + (next.*to - before.*to) * ((given - before.*from) / (next.*from - before.*from));
        before = next;
    }
    return before.*to + (given - before.*from);
}

}  // namespace

Polygon pace_along(const World& world, ObjectId who, const Polygon& path) {
    const ObjectId room = world.room_of(who);
    if (room == ObjectId::none || !world.get(who, Key::speed_follows_scale).truth()) return {};
    // The scale in a character's file fits its art to the game, so `speed` is meant for that size.
    const double usual = world.content.default_value(who, Key::scale).number();
    const double own = usual > 0 ? world.get(who, Key::scale).number() / usual : 1;
    const double length = path_length(path);
    constexpr double stretch_length = 24;
    constexpr double most_stretches = 48;
    const int stretches = !scales_characters(world, room)
                              ? 1
                              : static_cast<int>(std::clamp(length / stretch_length, 1.0, most_stretches));

    Polygon pace;
    Point reached;
    double last_factor = 1;
    for (int i = 0; i < stretches; ++i) {
        const Point middle = path_prefix(path, length * (i + 0.5) / stretches).back();
        const double factor = std::clamp(own * scale_at(world, room, middle), 0.1, 10.0);
        const double end = length * (i + 1) / stretches;
        if (i > 0 && factor != last_factor) pace.push_back(reached);
        reached = {end, reached.y + (end - reached.x) / factor};
        last_factor = factor;
    }
    if (last_factor != 1) pace.push_back(reached);
    return pace;
}

double walked_by(const Walk& walk, Ticks tick) {
    const double at_full_speed = static_cast<double>(tick - walk.began) * walk.speed / ticks_per_second;
    return std::min(along_pace(walk.pace, at_full_speed, &Point::y, &Point::x), path_length(walk.path));
}

Ticks tick_after(const Walk& walk, double distance) {
    return walk.began +
           static_cast<Ticks>(along_pace(walk.pace, distance, &Point::x, &Point::y) * ticks_per_second / walk.speed);
}

}  // namespace dogear

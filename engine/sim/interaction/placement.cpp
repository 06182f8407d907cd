#include "sim/interaction/placement.hpp"

#include <algorithm>

#include "base/numbers.hpp"

namespace dogear {
namespace {

// Gives 1 for any other child of a room.
double region_scale(const World& world, ObjectId id) {
    const double own = world.content[id].kind == Kind::region ? world.get(id, Key::scale).number() : 1;
    return own > 0 && own != 1 && world.get(id, Key::enabled).truth() ? own : 1;
}

}  // namespace

double scale_at(const World& world, ObjectId room, Point feet) {
    const List& steps = world.get(room, Key::depth_scale).list();
    double scale = steps.empty() ? 1 : steps[0].point().y;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Point far = steps[i - 1].point();
        const Point near = steps[i].point();
        if (feet.y > far.x)
            scale = feet.y >= near.x ? near.y : far.y + (near.y - far.y) * ((feet.y - far.x) / (near.x - far.x));
    }
    for (const ObjectId id : world.content[room].children) {
        if (const double own = region_scale(world, id); own != 1 && world.area(id).contains(feet)) scale *= own;
    }
    return std::max(scale, 0.0);
}

bool scales_characters(const World& world, ObjectId room) {
    return !world.get(room, Key::depth_scale).list().empty() ||
           std::ranges::any_of(world.content[room].children, [&](ObjectId id) { return region_scale(world, id) != 1; });
}

double scale_of(const World& world, ObjectId id) {
    const double own = world.get(id, Key::scale).number();
    return world.content[id].kind == Kind::character ? own * scale_at(world, world.room(), world.position(id)) : own;
}

Point figure_size(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    const double tall = world.get(ObjectId::game, Key::resolution).point().y / 4;
    const Point stand_in = kind == Kind::character ? Point{tall * 0.44, tall} : Point{tall * 0.4, tall * 0.4};
    return kind == Kind::hotspot ? stand_in
                                 : world.content.picture_size(world.get(id, Key::picture).text()).value_or(stand_in);
}

ObjectId holder_of(const World& world, ObjectId id) {
    return world.content[id].kind == Kind::prop ? world.get(id, Key::attached_to).object() : ObjectId::none;
}

Point Placement::operator()(Point local) const {
    const Point scaled{local.x * (mirrored ? -scale.x : scale.x), local.y * scale.y};
    if (rotation == 0) return at + scaled;
    return at + scaled * cos_degrees(rotation) + Point{-scaled.y, scaled.x} * sin_degrees(rotation);
}

Box Placement::upright_box(Point size, Point anchor) const {
    size = {size.x * scale.x, size.y * scale.y};
    const Point low = at - Point{size.x * (mirrored ? 1 - anchor.x : anchor.x), size.y * anchor.y};
    return {low, low + size};
}

Polygon Placement::corners(Point size, Point anchor) const {
    Polygon all{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (Point& corner : all) corner = (*this)({(corner.x - anchor.x) * size.x, (corner.y - anchor.y) * size.y});
    return all;
}

Placement placement_of(const World& world, ObjectId id) {
    const Point stretch = world.get(id, Key::stretch).point();
    const auto limited = [](double factor) { return std::min(std::abs(factor), 100.0); };
    // Turning a picture upside down is the same as mirroring it and giving it a half turn.
    return {world.position(id), Point{limited(stretch.x), limited(stretch.y)} * scale_of(world, id),
            std::fmod(world.get(id, Key::rotation).number() + (stretch.y < 0 ? 180 : 0), 360),
            world.get(id, Key::flip).truth() != ((stretch.x < 0) != (stretch.y < 0))};
}

}  // namespace dogear

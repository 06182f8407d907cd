#include "editor/handles.hpp"

#include <numbers>

#include "sim/interaction/picking.hpp"

namespace dogear::editor {
namespace {

using Part = Handle::Part;

bool has(const World& world, ObjectId id, Key key) { return property(key).belongs_to(world.content[id].kind); }

// Converts between room coordinates and the coordinates in which a property is stored.
struct LocalSpace {
    Point origin;
    double scale = 1;

    Point to_room(Point local) const { return origin + local * scale; }
    Point to_local(Point room) const {
        const Point local = (room - origin) * (1 / scale);
        return {std::round(local.x) + 0.0, std::round(local.y) + 0.0};  // adding 0.0 turns -0 into 0
    }
};

LocalSpace local_space_of(const World& world, ObjectId id, Key key) {
    if (key == Key::position) return {};
    const Point position = world.position(id);
    if (key != Key::interaction_polygon) return {position};
    double scale = 1;
    if (world.content[id].kind == Kind::character)
        scale = std::max(0.01, world.get(id, Key::scale).number() * scale_at(world, world.room(), position));
    return {position + world.get(id, Key::interaction_polygon_position).point() * scale, scale};
}

Value ring_of(const World& world, ObjectId id, const Handle& handle) {
    return handle.hole ? world.get(id, handle.key).list().at(*handle.hole) : world.get(id, handle.key);
}

Value with_ring(const World& world, ObjectId id, const Handle& handle, const Polygon& ring) {
    if (!handle.hole) return Value(ring);
    Value holes = world.get(id, handle.key);
    holes.exchange(*handle.hole, Value(ring));
    return holes;
}

void add_effect_handles(const World& world, ObjectId id, std::vector<Handle>& handles) {
    if (const double radius = world.get(id, Key::light_radius).number(); radius > 0) {
        const Placement placement = placement_of(world, id);
        const double angle = world.get(id, Key::light_direction).number() * std::numbers::pi / 180;
        const Point source = world.get(id, Key::light_offset).point();
        const Point ray = Point{std::cos(angle), std::sin(angle)} * radius;
        handles.push_back({Part::effect, Key::light_radius, placement(source + ray)});
        if (world.get(id, Key::light_spread).number() < 360)
            handles.push_back({Part::effect, Key::light_direction, placement(source + ray * 0.5)});
    }
    if (const Value& area = world.get(id, Key::particle_area); !area.is_none()) {
        const Point half = area.point() * 0.5;
        // Keep it clear of the position's own handle.
        handles.push_back(
            {Part::effect, Key::particle_area, world.position(id) + Point{std::max(half.x, 12.0), half.y}});
    }
}

Value effect_after_drag(const World& world, ObjectId id, Key key, Point to) {
    if (key == Key::particle_area) {
        const Point half = to - world.position(id);
        return Point{std::round(std::abs(half.x) * 2), std::round(std::abs(half.y) * 2)};
    }
    const Placement placement = placement_of(world, id);
    const Point ray = to - light_source(world, id);
    if (key == Key::light_radius) return std::max(1.0, std::round(length(ray) / std::max(0.01, placement.scale.x)));
    const double degrees = std::atan2(ray.y, ray.x) * 180 / std::numbers::pi - placement.rotation;
    return std::round(placement.mirrored ? 180 - degrees : degrees) + 0.0;
}

}  // namespace

Point light_source(const World& world, ObjectId id) {
    return placement_of(world, id)(world.get(id, Key::light_offset).point());
}

std::vector<ObjectId> placed_objects(const World& world) {
    std::vector<ObjectId> all = world.content[world.room()].children;
    all.insert(all.end(), world.state.present.begin(), world.state.present.end());
    return all;
}

std::vector<Shape> shapes_of(const World& world, ObjectId id) {
    std::vector<Shape> shapes;
    const auto add = [&](Key key, std::optional<std::size_t> hole, const Value& ring) {
        if (ring.list().empty()) return;
        const LocalSpace space = local_space_of(world, id, key);
        shapes.push_back({key, hole, ring.polygon()});
        for (Point& corner : shapes.back().corners) corner = space.to_room(corner);
    };
    for (const Property& row : properties()) {
        if (row.type.form == Type::Form::polygon && has(world, id, row.key))
            add(row.key, std::nullopt, world.get(id, row.key));
    }
    if (!has(world, id, Key::holes)) return shapes;
    const List& holes = world.get(id, Key::holes).list();
    for (std::size_t hole = 0; hole < holes.size(); ++hole) add(Key::holes, hole, holes[hole]);
    return shapes;
}

std::vector<Handle> handles_of(const World& world, ObjectId id) {
    const std::vector<Shape> shapes = shapes_of(world, id);
    const Point position = world.position(id);
    std::vector<Handle> handles;
    // An undrawn object at the origin has its shapes in room coordinates, so it gets no position handle.
    const bool is_drawn = among(world.content[id].kind, kinds::drawn);
    if (is_drawn || shapes.empty() || position != Point{}) handles.push_back({.at = position});
    for (const Key key : keys_with(trait::relative_point)) {
        if (const auto point = world.point(id, key)) handles.push_back({.key = key, .at = *point});
    }
    if (world.content[id].kind == Kind::prop) add_effect_handles(world, id, handles);
    for (const Part part : {Part::corner, Part::edge}) {
        for (const Shape& shape : shapes) {
            for (std::size_t i = 0; i < shape.corners.size(); ++i) {
                const Point next = shape.corners[part == Part::edge ? (i + 1) % shape.corners.size() : i];
                handles.push_back({part, shape.key, (shape.corners[i] + next) * 0.5, shape.hole, i});
            }
        }
    }
    if (has(world, id, Key::baseline) && (is_drawn || world.get(id, Key::baseline) != Value(0))) {
        const double aside = world.get(ObjectId::game, Key::resolution).point().x / 16;
        const double x = is_drawn || shapes.empty() ? position.x + aside : bounds(shapes[0].corners).high.x + aside / 4;
        handles.push_back({Part::baseline, Key::baseline, {x, position.y + world.get(id, Key::baseline).number()}});
    }
    return handles;
}

Point parallax_of(const World& world, ObjectId id, Key key) {
    const bool is_seen = key == Key::position || key == Key::interaction_polygon || key == Key::baseline;
    return is_seen && has(world, id, Key::parallax) ? world.get(id, Key::parallax).point() : Point{1, 1};
}

Value value_after_drag(const World& world, ObjectId id, const Handle& handle, Point to) {
    if (handle.part == Part::effect) return effect_after_drag(world, id, handle.key, to);
    const Point local = local_space_of(world, id, handle.key).to_local(to);
    if (handle.part == Part::point) return local;
    if (handle.part == Part::baseline) return local.y;
    Polygon ring = ring_of(world, id, handle).polygon();
    if (handle.part == Part::corner) {
        ring.at(handle.corner) = local;
    } else {
        ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(handle.corner) + 1, local);
    }
    return with_ring(world, id, handle, ring);
}

Value value_after_delete(const World& world, ObjectId id, const Handle& handle) {
    if (handle.part != Part::corner) return property(handle.key).default_value;
    Polygon ring = ring_of(world, id, handle).polygon();
    if (ring.size() <= 3) {
        if (handle.key == Key::polygon) fail("a polygon needs three corners");
        return handle.hole ? without_hole(world, id, *handle.hole) : List{};
    }
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(handle.corner));
    return with_ring(world, id, handle, ring);
}

Value without_hole(const World& world, ObjectId id, std::size_t hole) {
    Value holes = world.get(id, Key::holes);
    holes.erase(hole);
    return holes;
}

Value with_shape(const World& world, ObjectId id, Key key, const Polygon& corners) {
    const LocalSpace space = local_space_of(world, id, key);
    Polygon ring;
    for (const Point corner : corners) ring.push_back(space.to_local(corner));
    if (key != Key::holes) return Value(ring);
    Value holes = world.get(id, key);
    holes.append(Value(ring));
    return holes;
}

}  // namespace dogear::editor

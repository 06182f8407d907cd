#include "state/world.hpp"

#include <algorithm>

namespace dogear {
namespace {

Polygon shifted(const Value& polygon, Point by) {
    Polygon points = polygon.polygon();
    for (Point& point : points) point = point + by;
    return points;
}

const List* stack_of(const World& world, ObjectId item, ObjectId holder) {
    for (const Value& stack : world.get(item, Key::stacks).list()) {
        if (stack.list()[0].object() == holder) return &stack.list();
    }
    return nullptr;
}

}  // namespace

Value World::read(ObjectId id, Key key) const {
    if (key == Key::id) return content[id].id;
    if (key != Key::inventory) return get(id, key);
    List items;
    for (const ItemStack& stack : inventory(id)) items.emplace_back(stack.item);
    return items;
}

ObjectId World::room_of(ObjectId id) const {
    return content[id].kind == Kind::character ? get(id, Key::room).object() : content[id].parent;
}

ObjectId World::hero() const {
    const ObjectId who = player();
    return who != ObjectId::none && room_of(who) == room() && get(room(), Key::hero).truth() ? who : ObjectId::none;
}

ObjectId World::leader_of(ObjectId who) const {
    const ObjectId leader = get(who, Key::follow).object();
    return leader != ObjectId::none && who == player() && get(leader, Key::follow).object() == who ? ObjectId::none
                                                                                                   : leader;
}

Polygon World::polygon(ObjectId id, Key key) const {
    const Point nudge = key == Key::interaction_polygon ? get(id, Key::interaction_polygon_position).point() : Point{};
    return shifted(get(id, key), position(id) + nudge);
}

Area World::area(ObjectId id) const {
    Area area{polygon(id, Key::polygon), {}};
    for (const Value& hole : get(id, Key::holes).list()) area.holes.push_back(shifted(hole, position(id)));
    return area;
}

std::optional<Point> World::point(ObjectId id, Key key) const {
    if (!property(key).belongs_to(content[id].kind) || get(id, key).is_none()) return std::nullopt;
    return position(id) + get(id, key).point();
}

Point World::spot(const Value& place) const {
    if (!place.is(Value::Type::object)) return place.point();
    return point(place.object(), Key::walk_to_point).value_or(position(place.object()));
}

Point World::middle(const Value& place) const {
    if (!place.is(Value::Type::object)) return place.point();
    const ObjectId id = place.object();
    if (const auto look_at = point(id, Key::look_at_point)) return *look_at;
    const Kind kind = content[id].kind;
    if (kind == Kind::character || kind == Kind::marker) return position(id);
    const Polygon outline = polygon(id, among(kind, kinds::area) ? Key::polygon : Key::interaction_polygon);
    return outline.empty() ? position(id) : bounds(outline).centre();
}

ObjectId World::holder(ObjectId who) const {
    if (who == ObjectId::none) return ObjectId::game;
    if (!get(ObjectId::game, Key::shared_inventory).truth()) return who;
    const bool in_party = who == player() || get(who, Key::playable).truth() ||
                          content.default_value(ObjectId::game, Key::player) == Value(who);
    return in_party ? ObjectId::game : who;
}

std::int64_t World::quantity(ObjectId item, ObjectId who) const {
    const List* stack = stack_of(*this, item, holder(who));
    return stack == nullptr ? 0 : (*stack)[1].whole();
}

std::vector<ItemStack> World::inventory(ObjectId who) const {
    const ObjectId owner = holder(who);
    std::vector<ItemStack> stacks;
    for (const ObjectId item : content.all(Kind::item)) {
        if (const List* stack = stack_of(*this, item, owner))
            stacks.push_back({item, (*stack)[1].whole(), (*stack)[2].whole()});
    }
    std::ranges::stable_sort(stacks, {}, &ItemStack::order);
    return stacks;
}

}  // namespace dogear

// Reads a State through its Content: what each property is now, and what follows from that.
#pragma once

#include "state/observer.hpp"

namespace dogear {

// One entry of an inventory. Key::stacks stores it on the item, as [holder, quantity, order of taking].
struct ItemStack {
    ObjectId item = ObjectId::none;
    std::int64_t quantity = 0;
    std::int64_t order = 0;
};

struct World {
    const Content& content;
    const State& state;
    Observer* observer = nullptr;

    // For reads that decide only how things look, which no tool needs to hear of.
    World unobserved() const { return {content, state}; }
    // What play assigned, or null. The observer is not told of this read.
    const Value* assigned(ObjectId id, Key key) const { return state.store.find(content[id].page_of(key), key); }
    // What play assigned, or else the default. The reference lasts until the state next changes.
    const Value& get(ObjectId id, Key key) const {
        if (observer != nullptr) observer->read(id, key);
        const Value* value = assigned(id, key);
        return value != nullptr ? *value : content.default_value(id, key);
    }
    // The same, for scripts, which can also read computed properties.
    Value read(ObjectId id, Key key) const;

    ObjectId player() const { return get(ObjectId::game, Key::player).object(); }
    ObjectId room() const { return get(ObjectId::game, Key::room).object(); }
    bool ended() const { return !get(ObjectId::game, Key::ending).text().empty(); }
    Point position(ObjectId id) const { return get(id, Key::position).point(); }
    // A character's room, or a child's parent.
    ObjectId room_of(ObjectId id) const;
    // The player character if it is in the current room and that room shows a hero; otherwise none.
    ObjectId hero() const;

    // Whom a character follows. Of two heroes who follow each other, the one being played leads.
    ObjectId leader_of(ObjectId who) const;

    // These are in room coordinates.
    Polygon polygon(ObjectId id, Key key) const;
    Area area(ObjectId id) const;
    std::optional<Point> point(ObjectId id, Key key) const;
    // Where to stand for a place, which is a point or an object: its walk_to_point, or else its position.
    Point spot(const Value& place) const;
    // Where to look for a place: its look_at_point, or else the middle of its polygon, or else its position.
    Point middle(const Value& place) const;

    // Who owns a character's items: the character itself, or the game if the party shares an inventory.
    ObjectId holder(ObjectId who) const;
    std::int64_t quantity(ObjectId item, ObjectId who) const;
    // In the order in which they were taken.
    std::vector<ItemStack> inventory(ObjectId who) const;
};

}  // namespace dogear

// Reads a State through its Content: what each property is now, and what follows from that.
#pragma once

#include "state/observer.hpp"

namespace dogear {

struct Stack {
    ObjectId item = ObjectId::none;
    std::int64_t quantity = 0;
};

struct World {
    const Content& content;
    const State& state;
    Observer* observer = nullptr;

    // What play assigned, or else the default. The reference lasts until the state next changes.
    const Value& get(ObjectId id, Key key) const {
        if (observer != nullptr) observer->read(id, key);
        const Value* assigned = state.store.find(content[id].page_of(key), key);
        return assigned != nullptr ? *assigned : content.standard(id, key);
    }
    // The same, for scripts, which can also read computed properties.
    Value read(ObjectId id, Key key) const;

    ObjectId player() const { return get(ObjectId::game, Key::player).object(); }
    ObjectId room() const { return get(ObjectId::game, Key::room).object(); }
    bool ended() const { return !get(ObjectId::game, Key::ending).text().empty(); }
    Point position(ObjectId id) const { return get(id, Key::position).point(); }
    // A character's room, or a child's parent.
    ObjectId room_of(ObjectId id) const;
    // The player, if there is one, here, in a room that shows it.
    ObjectId hero() const;

    // Whom a character follows. Of two heroes who follow each other, the one being played leads.
    ObjectId leader_of(ObjectId who) const;

    // These are in room coordinates.
    Polygon polygon(ObjectId id, Key key) const;
    Area area(ObjectId id) const;
    std::optional<Point> point(ObjectId id, Key key) const;
    // Where to stand for a place: its walk_to_point, or else its position.
    Point spot(const Value& place) const;
    // Where to look for a place.
    Point middle(const Value& place) const;

    // The character itself, or the game where the party shares an inventory.
    ObjectId holder(ObjectId who) const;
    std::int64_t quantity(ObjectId item, ObjectId who) const;
    // In the order in which they were taken.
    std::vector<Stack> inventory(ObjectId who) const;
};

}  // namespace dogear

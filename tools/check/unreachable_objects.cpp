// Warns of rooms, items and options that no script leads to. Whether a player can run that script is left to `solve`.
#include "check/check_context.hpp"

namespace dogear {
namespace {

// Only a room or an item that the author names counts. `goto(player.previous_room)` may go to any room, but it never
// leads to a new one.
std::set<ObjectId> rooms_led_to(const ValueFlow& flow) {
    const Content& content = flow.content;
    // A hero also changes room when a character that the hero follows does.
    AbstractValue leaders = flow.of({ObjectId::game, Key::player});
    for (const ObjectId who : content.all(Kind::character)) leaders.merge(flow.of({who, Key::follow}));

    AbstractValue destinations;
    for (const Write& write : flow.writes(Key::room)) {
        if (write.value && (write.by == nullptr || write.may_change(leaders)))
            destinations.merge(flow.of(*write.value));
    }
    std::set<ObjectId> rooms = literals_in(content, destinations).objects;
    rooms.insert(content.default_value(ObjectId::game, Key::start_room).object());
    for (const ObjectId who : leaders.objects()) rooms.insert(content.default_value(who, Key::room).object());
    return rooms;
}

std::set<ObjectId> items_given(const ValueFlow& flow) {
    AbstractValue given;
    for (const Write& write : flow.writes(Key::stacks)) {
        if (write.by != nullptr && write.by->change == PropertyUse::Change::adds) given.merge(write.owners);
    }
    std::set<ObjectId> items = literals_in(flow.content, given).objects;
    for (const ObjectId who : flow.content.all(Kind::character)) {
        for (const Value& item : flow.content.default_value(who, Key::inventory).list()) items.insert(item.object());
    }
    return items;
}

Values options_enabled(const ValueFlow& flow) {
    Values options;
    for (const Write& write : flow.writes(Key::enabled)) {
        const bool disables = write.value && write.value->expr->value == Value(false);
        if (!disables) options.merge(write.owners.known);
    }
    return options;
}

}  // namespace

void check_unreachable(CheckContext& context) {
    const Content& content = context.content;
    const auto warn = [&](ObjectId id, fmt::format_string<const std::string&> cause) {
        const Object& object = content[id];
        if (!context.is_in_broken_file(object.id)) context.warn(object.where, fmt::format(cause, object.id));
    };
    const std::set<ObjectId> rooms = rooms_led_to(context.flow);
    for (const ObjectId room : content.all(Kind::room)) {
        if (context.has_start_room() && !rooms.contains(room))
            warn(room, "nothing leads to the room '{0}'; no script has goto({0})");
    }
    const std::set<ObjectId> items = items_given(context.flow);
    for (const ObjectId item : content.all(Kind::item))
        if (!items.contains(item)) warn(item, "the item '{0}' is never given; no script has add_item({0})");
    const Values options = options_enabled(context.flow);
    for (const ObjectId option : objects_of(content, kinds::option)) {
        if (!content.default_value(option, Key::enabled).truth() && !options.contains(option))
            warn(option, "the option '{0}' is never enabled; no script has {0}.enabled = true");
    }
}

}  // namespace dogear

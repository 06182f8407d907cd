// Rooms, items and options that no script ever gets to. Whether a player can get to that script is for the solver.
#include "check/inspection.hpp"

namespace dogear {
namespace {

std::set<ObjectId> rooms_led_to(const Inspection& inspection) {
    const Content& content = inspection.content;
    const Flow& flow = inspection.flow;
    // A hero comes along with whoever leads.
    std::set<ObjectId> guides = inspection.heroes();
    guides.merge(flow.origins(flow.assigned_values(Key::follow)).objects());
    for (const ObjectId who : content.all(Kind::character)) guides.insert(content.standard(who, Key::follow).object());
    guides.erase(ObjectId::none);

    Sites ways = flow.arguments("goto", 0);
    for (const Site& room : flow.assigned_values(Key::room)) ways.push_back(room);
    for (const Site& call : flow.calls("place")) {
        const ObjectId who = call.operand(0).object();
        if (who == ObjectId::none || guides.contains(who)) ways.push_back(call.operand(1));
    }
    std::set<ObjectId> rooms = flow.origins(std::move(ways)).objects();
    rooms.insert(content.standard(ObjectId::game, Key::start_room).object());
    for (const ObjectId who : guides) rooms.insert(content.standard(who, Key::room).object());
    return rooms;
}

std::set<ObjectId> items_given(const Flow& flow) {
    std::set<ObjectId> items = flow.origins(flow.arguments("add_item", 0)).objects();
    for (const ObjectId who : flow.content.all(Kind::character)) {
        for (const Value& item : flow.content.standard(who, Key::inventory).list()) items.insert(item.object());
    }
    return items;
}

std::set<ObjectId> options_enabled(const Flow& flow) {
    std::vector<Flow::Assignment> enabling = flow.assignments(Key::enabled);
    std::erase_if(enabling, [](const Flow::Assignment& one) {
        return one.value.expr->op == Expr::Op::constant && one.value.expr->value == Value(false);
    });
    return flow.changed_by(enabling);
}

}  // namespace

void check_reach(Inspection& inspection) {
    const Content& content = inspection.content;
    const auto warn_unless = [&](const std::set<ObjectId>& reached, ObjectId id,
                                 fmt::format_string<const std::string&> cause) {
        const Object& object = content[id];
        if (!reached.contains(id) && !inspection.in_doubt(object.id))
            inspection.warn(object.where, fmt::format(cause, object.id));
    };
    // With an error in a data file, the game may have no start at all.
    if (const std::set<ObjectId> rooms = rooms_led_to(inspection);
        !content.standard(ObjectId::game, Key::room).is_none()) {
        for (const ObjectId room : content.all(Kind::room))
            warn_unless(rooms, room, "nothing leads to the room '{0}'; no script has goto({0})");
    }
    const std::set<ObjectId> items = items_given(inspection.flow);
    for (const ObjectId item : content.all(Kind::item))
        warn_unless(items, item, "the item '{0}' is never given; no script has add_item({0})");
    const std::set<ObjectId> options = options_enabled(inspection.flow);
    for (const ObjectId dialog : content.all(Kind::dialog)) {
        for (const ObjectId option : content[dialog].children) {
            if (!content.standard(option, Key::enabled).truth())
                warn_unless(options, option, "the option '{0}' is never enabled; no script has {0}.enabled = true");
        }
    }
}

}  // namespace dogear

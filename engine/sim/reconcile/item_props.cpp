// A prop that stands for an item is hidden when the item is first found. An update can add such a prop, or give it
// another item.
#include "sim/reconcile/rules.hpp"

namespace dogear {
namespace {

// An item that someone starts with is never marked as found, but the save shows whether it has changed hands.
bool has_been_handled(const World& world, ObjectId item) {
    return world.get(item, Key::found).truth() || world.assigned(item, Key::stacks) != nullptr;
}

// For a save with no context. A prop can also be on show because a script reset it, and then it may be the only way
// to the item. So it is hidden only if the item is held, or if another prop for it has been taken.
bool is_surely_a_spare(const Sim& sim, ObjectId item) {
    const auto tied = sim.content.props_by_item.equal_range(item);
    return !sim.get(item, Key::stacks).list().empty() || std::any_of(tied.first, tied.second, [&](const auto& tie) {
        return sim.content.default_value(tie.second, Key::visible).truth() &&
               !sim.get(tie.second, Key::visible).truth();
    });
}

}  // namespace

void record_item_props(const World& world, Record& facts) {
    List taken;
    for (const auto& [item, prop] : world.content.props_by_item) {
        if (item != ObjectId::none && has_been_handled(world, item)) taken.emplace_back(List{prop, item});
    }
    facts["taken"].value = std::move(taken);
}

void reconcile_item_props(Reconciler& load) {
    Sim& sim = load.sim;
    const Value* taken = load.recorded("taken");
    std::map<ObjectId, Value> item_before;
    for (const Value& tie : taken == nullptr ? List() : taken->list()) {
        if (tie.list().size() == 2 && tie.list()[0].is(Value::Type::object))
            item_before[tie.list()[0].object()] = tie.list()[1];
    }
    for (const auto& [item, prop] : sim.content.props_by_item) {
        const auto before = item_before.find(prop);
        const bool was_taken = before != item_before.end();
        if (item == ObjectId::none || (was_taken && before->second == Value(item))) continue;
        const bool found = sim.get(item, Key::found).truth() ||
                           (has_been_handled(sim, item) && sim.content.default_value(item, Key::stacks).list().empty());
        const bool visible = sim.get(prop, Key::visible).truth();
        if (found && visible && sim.assigned(prop, Key::visible) == nullptr &&
            (taken != nullptr || is_surely_a_spare(sim, item))) {
            sim.set(prop, Key::visible, false);
            load.report("{} is now false, because {} has been found", sim.content.path(prop, Key::visible),
                        sim.content.path(item));
        } else if (!found && !visible && was_taken && sim.content.default_value(prop, Key::visible).truth()) {
            sim.unset(prop, Key::visible);
            load.report("{} is true again, because it now stands for {}, which has not been found",
                        sim.content.path(prop, Key::visible), sim.content.path(item));
        }
    }
}

}  // namespace dogear

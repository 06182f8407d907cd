// Adds, removes and transfers items, within the limits on quantity and inventory slots.
#include <algorithm>

#include "sim/sim.hpp"

namespace dogear {
namespace {

bool has_free_slot(const Sim& sim, ObjectId item, ObjectId who) {
    const Value& slots = sim.get(ObjectId::game, Key::inventory_slots);
    const World unobserved{sim.content, sim.state};
    const auto takes_slot = [&](ObjectId one) { return !unobserved.get(one, Key::money).truth(); };
    if (slots.is_none() || !takes_slot(item)) return true;
    const bool free = std::ranges::count_if(unobserved.inventory(who), takes_slot, &ItemStack::item) < slots.whole();
    if (sim.observer != nullptr) sim.observer->counted_slots(who, free);
    return free;
}

bool can_change(const Sim& sim, ObjectId item, ObjectId who, std::int64_t by) {
    const std::int64_t held = sim.quantity(item, who);
    if (by <= 0) return held + by >= 0;
    return held + by <= sim.get(item, Key::max_quantity).whole() && (held > 0 || has_free_slot(sim, item, who));
}

}  // namespace

bool change_quantity(Sim& sim, ObjectId item, ObjectId who, std::int64_t by) {
    if (by == 0) return true;
    const bool refused = !can_change(sim, item, who, by);
    // Taking more than there is only asks whether there is enough, and the script says what comes of that.
    if (!refused || by > 0) sim.events.item_changes.push_back({item, who, by, refused, sim.is_skipping()});
    if (refused) return false;
    const bool counted_slots = !sim.content.default_value(ObjectId::game, Key::inventory_slots).is_none();
    sim.work.spend(16 + (counted_slots ? sim.content.all(Kind::item).size() : 0));
    const std::int64_t quantity = sim.quantity(item, who) + by;
    const Value owner = sim.holder(who);
    List stacks = sim.get(item, Key::stacks).list();
    const auto stack = std::ranges::find_if(stacks, [&](const Value& one) { return one.list()[0] == owner; });
    if (stack == stacks.end()) {
        sim.increment(ObjectId::game, Key::items_taken);
        stacks.emplace_back(List{owner, quantity, sim.get(ObjectId::game, Key::items_taken)});
    } else if (quantity == 0) {
        stacks.erase(stack);
    } else {
        stack->exchange(1, quantity);
    }
    sim.set(item, Key::stacks, std::move(stacks));
    if (by < 0) return true;

    if (!sim.get(item, Key::found).truth()) {
        sim.set(item, Key::found, true);
        const auto tied = sim.content.props_by_item.equal_range(item);
        for (auto prop = tied.first; prop != tied.second; ++prop) assign(sim, prop->second, Key::visible, false);
    }
    return true;
}

bool hand_over(Sim& sim, ObjectId item, ObjectId to, std::int64_t quantity) {
    if (!can_change(sim, item, sim.player(), -quantity)) return false;
    if (sim.holder(to) == sim.holder(sim.player())) return true;
    return change_quantity(sim, item, to, quantity) && change_quantity(sim, item, sim.player(), -quantity);
}

}  // namespace dogear

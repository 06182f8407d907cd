#include "sim/commands/table.hpp"

namespace dogear {
namespace {

ObjectId owner(Call& call, std::size_t i) { return call.given(i) ? call.object(i) : call.sim.player(); }
std::int64_t how_many(Call& call, std::size_t i) { return call.given(i) ? call[i].whole() : 1; }

void add_item(Call& call) { call.give(change_quantity(call.sim, call.object(0), owner(call, 2), how_many(call, 1))); }
void remove_item(Call& call) {
    call.give(change_quantity(call.sim, call.object(0), owner(call, 2), -how_many(call, 1)));
}
void give_item(Call& call) { call.give(hand_over(call.sim, call.object(0), call.object(1), how_many(call, 2))); }
void has_item(Call& call) { call.give(call.sim.quantity(call.object(0), owner(call, 1)) > 0); }
void item_count(Call& call) { call.give(call.sim.quantity(call.object(0), owner(call, 1))); }

}  // namespace

void add_item_commands(CommandTable& table) {
    using namespace declare;
    const Parameter item{"item", type::item};
    const Parameter quantity{"n", type::count, optional};
    const Parameter who{"who", type::character, optional};
    table.insert(table.end(),
                 {
                     {"add_item",
                      {item, quantity, who},
                      core,
                      instant,
                      logic,
                      "Adds to the player's inventory, or another's. All or nothing: false if there is no room.",
                      "add_item(coin, 3)",
                      add_item},
                     {"remove_item",
                      {item, quantity, who},
                      core,
                      instant,
                      logic,
                      "All or nothing: false if there are too few.",
                      "remove_item(coin, 2)",
                      remove_item},
                     {"give_item",
                      {item, {"to", type::character}, quantity},
                      extra,
                      instant,
                      logic,
                      "Moves it from the player's inventory to another's. All or nothing.",
                      "give_item(key, popsy)",
                      give_item},
                     {"has_item",
                      {item, who},
                      core,
                      instant,
                      pure,
                      "Whether the player, or another, holds one.",
                      "let ready = has_item(key)",
                      has_item},
                     {"item_count",
                      {item, who},
                      core,
                      instant,
                      pure,
                      "How many the player, or another, holds.",
                      "let rich = item_count(coin) > 10",
                      item_count},
                 });
}

}  // namespace dogear

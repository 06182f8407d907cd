// Commands for the inventory.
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

CommandTable item_commands() {
    using namespace declare;
    const Parameter item{"item", type::item};
    const Parameter quantity{"n", type::count, optional};
    const Parameter who{"who", type::character, optional};
    return {
        {.name = "add_item",
         .parameters = {item, quantity, who},
         .visibility = core,
         .result = type::boolean,
         .writes = {{.of = first, .keys = {Key::stacks}, .change = Change::adds}},
         .help = "Adds to the player's inventory, or another's. All or nothing: false if there is no room.",
         .example = "add_item(coin, 3)",
         .run = add_item},
        {.name = "remove_item",
         .parameters = {item, quantity, who},
         .visibility = core,
         .result = type::boolean,
         .writes = {{.of = first, .keys = {Key::stacks}, .change = Change::removes}},
         .help = "All or nothing: false if there are too few.",
         .example = "remove_item(coin, 2)",
         .run = remove_item},
        {.name = "give_item",
         .parameters = {item, {"to", type::character}, quantity},
         .result = type::boolean,
         .writes = {{first, {Key::stacks}}},
         .help = "Moves it from the player's inventory to another's. All or nothing.",
         .example = "give_item(key, popsy)",
         .run = give_item},
        {.name = "has_item",
         .parameters = {item, who},
         .visibility = core,
         .result = type::boolean,
         .formula = Formula::quantity,
         .reads = {{first, {Key::stacks}}},
         .help = "Whether the player, or another, holds one.",
         .example = "let ready = has_item(key)",
         .run = has_item},
        {.name = "item_count",
         .parameters = {item, who},
         .visibility = core,
         .result = type::count,
         .formula = Formula::quantity,
         .reads = {{first, {Key::stacks}}},
         .help = "How many the player, or another, holds.",
         .example = "let rich = item_count(coin) > 10",
         .run = item_count},
    };
}

}  // namespace dogear

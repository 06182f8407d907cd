#include "sim/reconcile/reconcile.hpp"

#include <utility>

#include "sim/pathfinding/walking.hpp"
#include "sim/reconcile/rules.hpp"

namespace dogear {

Value save_context_of(const World& world, SimContext& context) {
    Record facts;
    record_party(world, facts);
    record_item_props(world, facts);
    record_footing(world, context, facts);
    record_room_sound(world, facts);
    record_timers(world, facts);
    record_menu(world, context, facts);
    return facts;
}

std::vector<std::string> reconcile(const Content& content, State& state, SimContext& context, bool game_edited) {
    Events ignored_events;
    Sim sim(content, state, ignored_events, context);
    Reconciler load{sim, std::exchange(state.save_context, {})};
    const auto apply = [&](void (*rule)(Reconciler&)) {
        try {
            rule(load);
        } catch (const Error& error) {  // only a save that was edited by hand can cause this
            load.report("running.context cannot be read: {}", error.what());
        }
    };
    // The order matters: who the player is decides who gets the items, and props can be obstacles.
    if (game_edited) {
        for (const auto rule : {reconcile_player, reconcile_inventories, reconcile_item_props, reconcile_footing,
                                reconcile_room_sound, report_missing_animations, carry_orphaned_timers}) {
            apply(rule);
        }
        replan_loaded_walks(sim);
    }
    apply(restore_carried_timers);
    return std::move(load.changes);
}

}  // namespace dogear

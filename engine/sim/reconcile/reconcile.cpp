#include "sim/reconcile/reconcile.hpp"

#include <utility>

#include "sim/reconcile/rules.hpp"

namespace dogear {

Value save_context_of(const World& world, Workbench& bench) {
    Record context;
    record_party(world, context);
    record_item_props(world, context);
    record_footing(world, bench, context);
    record_room_sound(world, context);
    record_timers(world, context);
    record_menu(world, bench, context);
    return context;
}

std::vector<std::string> reconcile(const Content& content, State& state, Workbench& bench, bool game_edited) {
    Events unheard;
    Sim sim(content, state, unheard, bench);
    Reconciler load{sim, std::exchange(state.save_context, {})};
    const auto apply = [&](void (*rule)(Reconciler&)) {
        try {
            rule(load);
        } catch (const Problem& problem) {  // only a save that was edited by hand can cause this
            load.report("running.context cannot be read: {}", problem.what());
        }
    };
    // The order matters: who the player is decides who gets the items, and props can be obstacles.
    if (game_edited) {
        for (const auto rule : {reconcile_player, reconcile_inventories, reconcile_item_props, reconcile_footing,
                                reconcile_room_sound, report_missing_animations, carry_orphaned_timers}) {
            apply(rule);
        }
        rethink_walks(content, state, bench);
    }
    apply(restore_carried_timers);
    return std::move(load.changes);
}

}  // namespace dogear

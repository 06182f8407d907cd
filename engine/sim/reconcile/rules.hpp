// The rules behind reconcile.hpp. Each has two halves: one records what it will need, and the other mends.
#pragma once

#include <algorithm>

#include "sim/sim.hpp"

namespace dogear {

// One reconciliation in progress.
struct Reconciler {
    Sim& sim;
    // In this, an object that the game no longer has is its path, as text.
    const Value context;
    std::vector<std::string> changes{};

    // Null if the save did not record it.
    const Value* recorded(std::string_view key) const { return context.is_none() ? nullptr : context.find(key); }
    // Whether a recorded list has this entry.
    bool listed(std::string_view key, const Value& entry) const {
        const Value* list = recorded(key);
        return list != nullptr && std::ranges::count(list->list(), entry) > 0;
    }
    bool assigned(ObjectId id, Key key) const {
        return sim.now.store.find(sim.content[id].page_of(key), key) != nullptr;
    }
    template <class... Args>
    void report(fmt::format_string<Args...> format, Args&&... args) {
        changes.push_back(fmt::format(format, std::forward<Args>(args)...));
    }
};

// Whether the player controls this character, or may switch to it.
inline bool is_controllable(const World& world, ObjectId who) {
    return who == world.player() || world.get(who, Key::playable).truth();
}

// party.cpp
void record_party(const World& world, Record& context);
void reconcile_player(Reconciler& load);
void reconcile_inventories(Reconciler& load);

// item_props.cpp
void record_item_props(const World& world, Record& context);
void reconcile_item_props(Reconciler& load);

// footing.cpp
void record_footing(const World& world, Workbench& bench, Record& context);
void reconcile_footing(Reconciler& load);

// media.cpp
void record_room_sound(const World& world, Record& context);
void reconcile_room_sound(Reconciler& load);
void report_missing_animations(Reconciler& load);

// timers.cpp
void record_timers(const World& world, Record& context);
void carry_orphaned_timers(Reconciler& load);
void restore_carried_timers(Reconciler& load);

// menus.cpp
void record_menu(const World& world, Workbench& bench, Record& context);

}  // namespace dogear

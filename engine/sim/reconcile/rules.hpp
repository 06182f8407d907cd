// The rules behind reconcile.hpp. Each has a function that records facts in a save, and one that repairs a loaded game.
#pragma once

#include <algorithm>

#include "sim/sim.hpp"

namespace dogear {

// One reconciliation in progress.
struct Reconciler {
    Sim& sim;
    // What the save recorded. An object that the game no longer has appears in it as its path, in text.
    const Value facts;
    std::vector<std::string> changes{};

    // Null if the save did not record it.
    const Value* recorded(std::string_view key) const { return facts.is_none() ? nullptr : facts.find(key); }
    // Whether a recorded list has this entry.
    bool listed(std::string_view key, const Value& entry) const {
        const Value* list = recorded(key);
        return list != nullptr && std::ranges::count(list->list(), entry) > 0;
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
void record_party(const World& world, Record& facts);
void reconcile_player(Reconciler& load);
void reconcile_inventories(Reconciler& load);

// item_props.cpp
void record_item_props(const World& world, Record& facts);
void reconcile_item_props(Reconciler& load);

// hero_positions.cpp
void record_footing(const World& world, SimContext& context, Record& facts);
void reconcile_footing(Reconciler& load);

// media.cpp
void record_room_sound(const World& world, Record& facts);
void reconcile_room_sound(Reconciler& load);
void report_missing_animations(Reconciler& load);

// timers.cpp
void record_timers(const World& world, Record& facts);
void carry_orphaned_timers(Reconciler& load);
void restore_carried_timers(Reconciler& load);

// menus.cpp
void record_menu(const World& world, SimContext& context, Record& facts);

}  // namespace dogear

// The earlier moments that are kept behind the slots, and the rules for how long each one stays.
//
// Each is an ordinary save, in a slot with a name such as "earlier_12_room": the number gives the order in which they
// were kept, and the word gives the reason. There is no index file, so there is nothing else to be lost or to go stale.
#pragma once

#include "saves/slots.hpp"

namespace dogear {

enum class KeepReason : std::uint8_t {
    room,      // an autosave that the same game went on from
    left,      // a game in progress that New game or a load displaced
    replaced,  // a slot that was overwritten, or an autosave that another game took the place of
    deleted,   // a slot
    ending,    // the last moment at which the player had control
    found,     // not ours to remove: a sync tool's copy, or a slot beyond the number that the game has now
};

struct EarlierSave : SlotInfo {
    std::int64_t number = 0;
    KeepReason reason = KeepReason::found;
};

// One word, as in the slot's name.
std::string_view name_of(KeepReason reason);
std::string earlier_slot(std::int64_t number, KeepReason reason);
// Reads the number and reason from the slot's name. Any other name is `found`, and is numbered by its header.
EarlierSave as_earlier(SlotInfo info);

// The slots that need no longer be kept.
std::vector<std::string> expired_saves(std::vector<const EarlierSave*> history);

// The order for showing: one playthrough after another, the latest first. In each, the moment that got furthest comes
// first, and then the rest from newest to oldest.
void sort_by_playthrough(std::vector<EarlierSave>& history);

}  // namespace dogear

// Which verbs each interface offers, and which action a click becomes.
//
// The player chooses a verb, an item or both, and then clicks a target. A verb that the target has no handler for
// falls back to `click`, or with an item to `use`. So a game written for two clicks also plays with a panel of verbs.
#pragma once

#include "sim/situation.hpp"

namespace dogear {

// The verbs that have a button, in order: those in game.json, or else the interface's usual ones.
const std::vector<std::string>& verb_buttons(const Content& content);
bool takes_an_item(const Content& content, const std::string& verb);

// The verb and item that the player has selected for the next click. A selected item is said to be in the hand.
struct Hand {
    std::string verb;  // "" for none: a plain click
    ObjectId item = ObjectId::none;
};

// Whether a left click on this target only takes it into the hand.
bool takes_in_hand(const Content& content, const Hand& hand, ObjectId target);
// The action that a left click begins. There is none if the click only walks to the target, takes it into the hand or
// puts it back.
std::optional<input::Act> action_of_click(const World& world, const Hand& hand, ObjectId target);

// Every action that the interface can send to a target with this item in the hand, or with none. Each is listed once.
// Whether the target can be pointed at is a separate question; why_impossible asks both.
std::vector<input::Act> actions_on(const World& world, ObjectId target, ObjectId item = ObjectId::none);
bool is_offered(const World& world, const input::Act& act);

// The action that a player gets by choosing this one's verb and item and clicking its target. It is unchanged if the
// interface sends it as it is, or has no way to choose it.
input::Act after_fallback(const World& world, const input::Act& act);

}  // namespace dogear

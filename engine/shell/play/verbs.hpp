// From the verb and item in the player's hand, and what was clicked, to an action.
#pragma once

#include "sim/situation.hpp"

namespace dogear::shell {

enum class Interface : std::uint8_t { two_click, verbs, icon_bar };
Interface interface_of(const Content& content);

struct Verb {
    std::string id;
    std::string name;
    std::string joins;  // "on" or "to", for one that takes an item
    std::string picture;
    std::string cursor;
    std::string_view icon;  // the engine's own, if it has one
};

// The game's, or else its interface's usual ones.
std::vector<Verb> verbs_of(const Content& content);
// Any verb. One that the game does not list has the engine's description, or failing that its id.
Verb verb_named(const Content& content, const std::string& id);

struct Hand {
    std::string verb;  // "" for none: a plain click
    ObjectId item = ObjectId::none;
};

// A verb that the target has no handler for falls to `click`, or with an item to `use`.
input::Act action_for(const World& world, const Hand& hand, ObjectId target);
bool has_own_handler(const World& world, const input::Act& act);

}  // namespace dogear::shell

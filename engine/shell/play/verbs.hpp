// How verbs are shown. Which ones there are, and what they do, is in sim/verbs.hpp.
#pragma once

#include "sim/verbs.hpp"

namespace dogear::shell {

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

}  // namespace dogear::shell

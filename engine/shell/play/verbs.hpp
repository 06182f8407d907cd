// How verbs are shown. Which ones there are, and what they do, is in sim/interaction/verbs.hpp.
#pragma once

#include "sim/interaction/verbs.hpp"

namespace dogear::shell {

// A verb's name and pictures.
struct Verb {
    std::string id;
    std::string name;
    std::string joins;  // "on" or "to", for a verb that takes an item
    std::string picture;
    std::string cursor;
    std::string_view icon;  // the name of its built-in icon, if it has one
};

// The verbs that have buttons: those that the game lists, or else the default verbs of its interface.
std::vector<Verb> verbs_of(const Content& content);
// Describes any verb. One that the game does not list gets the built-in name, or failing that its id as a name.
Verb verb_named(const Content& content, const std::string& id);

}  // namespace dogear::shell

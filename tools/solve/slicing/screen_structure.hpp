// What the slice needs to know of how screens are put together. None of it depends on the state.
#pragma once

#include "content/content.hpp"

namespace dogear::solver {

// The `include` controls that show this screen.
std::vector<ObjectId> includers_of(const Content& content, ObjectId screen);
// The screen, and each screen that shows it through any number of includes.
std::vector<ObjectId> hosts_of(const Content& content, ObjectId screen);
// What the player can start while the screen takes input: its handlers and setters, and those of what it includes.
std::vector<RoutineId> responses_of(const Content& content, ObjectId screen);
// The lists that a control is in, outermost first, counting itself.
std::vector<ObjectId> lists_around(const Content& content, ObjectId control);
// How many locals a control's attributes take, its own included.
std::uint32_t count_locals(const Content& content, ObjectId control);
// The routine of one of a control's attributes, or none if that is constant or left out.
RoutineId attribute_routine(const Content& content, ObjectId control, Attr attr);
// A list's `each`, if it does no more than name an author's property or the player's inventory. Otherwise null.
const Expr* listed_property(const Content& content, ObjectId list);

// The key that a handler is for, or "" if it is not an `on press`.
inline std::string_view key_of(const Handler& handler) {
    constexpr std::string_view prefix = "press ";
    return !handler.is_verb && handler.trigger.starts_with(prefix)
               ? std::string_view(handler.trigger).substr(prefix.size())
               : std::string_view();
}

}  // namespace dogear::solver

// Works out what the first line of a screen's handler, or of `on press`, means.
#pragma once

#include "content/compiler/resolve_names.hpp"

namespace dogear {

// A handler, the object whose list it goes in, and the name of its routine.
struct HandlerEntry {
    ObjectId holder = ObjectId::none;
    Handler handler;
    std::string name;
};
// The object that a handler's first line names. Throws a LocatedError.
ObjectId named_object(const Scope& scope, const syntax::Node& path, Kinds kinds);

// Gives nothing for the other handlers that a script may have. Fills in the routine's locals. Throws a LocatedError.
// A control lists its "click", "change", "use" (by item) and "drop" (with the dragged control as the item). A screen
// lists its "show", "hide" and "pick". A screen, a room or the game lists its "press KEY".
std::optional<HandlerEntry> as_screen_handler(const Scope& scope, const syntax::Definition& definition,
                                              std::vector<std::string>& locals);

}  // namespace dogear

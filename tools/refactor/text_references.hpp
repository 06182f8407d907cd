// Finds the quoted texts in a script that name an object or a property.
#pragma once

#include "analysis/references.hpp"

namespace dogear {

// These are the argument of `find("vase")`, the property in `tween(lamp, "glow", ...)`, and the text that is compared
// with an id or with a menu, as in `target.id == "vase"` and `"bribe" in choices()`.
// `in` gives the values of the routine's locals. An option is looked for first in `dialog`, if that is one.
std::vector<Reference> references_in_texts(const ValueFlow& flow, const Routine& routine, RoutineId in,
                                           ObjectId dialog);

// The option that an id means: the dialog's own, or else the only one of that id in the game. It may be none.
ObjectId option_named(const Content& content, ObjectId dialog, std::string_view id);

}  // namespace dogear

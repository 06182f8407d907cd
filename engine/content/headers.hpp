// What the first line of a handler, function or option means: its name, and when it runs.
#pragma once

#include "content/content.hpp"

namespace dogear {

// Adds a routine with no code yet, in place of any of the same name from an earlier layer. Throws a Refusal.
RoutineId declare_routine(Content& content, ObjectId owner, std::size_t layer,
                          const std::shared_ptr<const Source>& source, const syntax::Definition& definition);

}  // namespace dogear

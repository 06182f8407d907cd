// Finds the names in one step of a play, without running it.
#pragma once

#include "analysis/references.hpp"

namespace dogear {

// A word or a dotted path that names an object.
struct StepName {
    SourceRange range;
    Kinds kinds = 0;  // that it may be
};

struct StepParts {
    SourceRange verb;  // without any `start`
    std::vector<StepName> names;
    std::optional<std::uint32_t> code;  // where the expression or statement of `expect`, `print` or `do` begins
};

// `line` may be half typed.
StepParts parts_of_step(const Content& content, SourceRange line);

// The object that a name means, if the game's files alone can tell. A child of `room` comes before any other, and if a
// room is given, no other room's can be meant.
ObjectId object_in_step(const Content& content, const StepName& name, ObjectId room = ObjectId::none);

// Adds a reference to the object, and to its parent if the name has that too.
void add_step_references(const Content& content, const StepName& name, ObjectId object, std::vector<Reference>& found);

}  // namespace dogear

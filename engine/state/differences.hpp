// Compares two States, to find what a save must write and to verify that a load restored everything.
#pragma once

#include <string>

#include "state/state.hpp"

namespace dogear {

struct Difference {
    std::string path;
    std::string first;  // as JSON, or a word where the path holds no single value
    std::string second;

    std::string text() const;
};

// Compares values in memory. A property counts as what it is now, whether it was assigned or is the default.
std::vector<Difference> differences(const Content& content, const State& first, const State& second);

// Calls visit for each property that is assigned differently in the two, with null for "not assigned".
using AssignmentVisit = std::function<void(ObjectId id, Key key, const Value* first, const Value* second)>;
void compare_assignments(const Content& content, const Store& first, const Store& second, const AssignmentVisit& visit);

}  // namespace dogear

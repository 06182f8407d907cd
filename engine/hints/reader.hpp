// Reads the facts of a real State.
#pragma once

#include "hints/table.hpp"
#include "state/world.hpp"

namespace dogear::hints {

// A state as the table sees it. Where several values of a variable may be the right one, it has them all.
struct Reading {
    Facts facts;
    bool recognised = true;  // every value is one that the solver met
};

Reading read_facts(const Table& table, const World& world);

}  // namespace dogear::hints

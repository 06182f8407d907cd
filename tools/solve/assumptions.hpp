// What an author tells the solver to take on trust, with `dogear solve --assume FILE`.
#pragma once

#include <algorithm>
#include <map>

#include "sim/input.hpp"
#include "state/world.hpp"

namespace dogear {

struct AssumedPuzzle {
    std::vector<ObjectId> parts;              // one room or screen, or some things
    std::vector<Input> inputs;                // that solve it
    RoutineId outcome = RoutineId::none;      // if they call a function: that function
    std::shared_ptr<const State> as_found{};  // if they come from a play: the game just before them

    bool includes(ObjectId id) const { return std::ranges::count(parts, id) > 0; }
    // Whether the player could begin on it now.
    bool is_at_hand(const World& world) const;
};

struct Assumptions {
    std::vector<AssumedPuzzle> puzzles;
    // The timers and spawned functions that the player is always quick enough for.
    std::map<std::string, SourceLocation> in_time;
    Diagnostics listed;  // each in words, at the line that makes it
    std::shared_ptr<const Source> source;
};

// Runs each play that the file names. Throws a LocatedError.
Assumptions read_assumptions(const std::shared_ptr<const Content>& content, Source file);

}  // namespace dogear

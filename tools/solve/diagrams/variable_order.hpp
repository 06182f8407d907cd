// Says which variable each level of a decision diagram tests.
//
// Most variables have one level, with an edge for each value. But in a long story the current room depends on how far
// each puzzle has got, and if it had one level, every puzzle's nodes would have to remember it. So a single value can
// have a yes-or-no level of its own, beside the puzzles that go with it.
#pragma once

#include "solve/encoding/variables.hpp"

namespace dogear::solver {

// Says that one variable has one value.
struct Assignment {
    VarId var = 0;
    ValueIndex index = 0;
    auto operator<=>(const Assignment&) const = default;  // NOLINT(modernize-use-nullptr)
};
using Assignments = std::vector<Assignment>;

struct Level {
    VarId var = 0;
    std::optional<ValueIndex> only{};  // the one value that it tests for
    // For an extra level that tests only the values from this one up, which had not been met when the order was chosen.
    std::optional<ValueIndex> from{};
    bool operator==(const Level&) const = default;
};
using Levels = std::vector<Level>;

// One edge of one level.
struct Branch {
    std::uint32_t depth = 0;  // the level's position in the order
    std::uint32_t edge = 0;
    bool and_below = false;  // in a write: any edge up to this one will do, and so will no change
    auto operator<=>(const Branch&) const = default;  // NOLINT(modernize-use-nullptr)
};
using Branches = std::vector<Branch>;

class VariableOrder {
public:
    explicit VariableOrder(Levels levels);

    std::size_t size() const { return levels_.size(); }
    std::size_t vars() const { return depths_.size(); }
    VarId var_at(std::uint32_t depth) const { return levels_[depth].var; }

    std::uint32_t edge_for(std::uint32_t depth, ValueIndex index) const;
    // Sets the variable to the value that taking this branch implies, if it implies one.
    void assign_from(Branch branch, Valuation& valuation) const;
    // The one branch which implies the assignment.
    Branch branch_for(Assignment given) const;
    // The branch that it takes at each of its variable's levels.
    Branches all_branches_for(Assignment given) const;
    // Adds the branches that a write switches to. `from` is the old value, if that is known.
    void add_written_branches(Assignment write, std::optional<ValueIndex> from, Branches& branches) const;

private:
    struct Depths {
        std::uint32_t main = 0;  // if some values have their own levels, edge 0 stands for those, and the rest move up
        std::map<ValueIndex, std::uint32_t> by_value;
        ValueIndex first_late = UINT32_MAX;
        std::uint32_t late = 0;  // the level for the values from first_late up

        bool is_split() const { return !by_value.empty() || first_late != UINT32_MAX; }
    };
    Levels levels_;
    std::vector<Depths> depths_;  // by variable
};

}  // namespace dogear::solver

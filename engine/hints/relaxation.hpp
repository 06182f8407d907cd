// Estimates how far a fact is from a state, by pretending that a fact, once true, stays true. This is the "delete
// relaxation" of automated planning: costs are those of the additive heuristic, and a plan is FF's relaxed plan.
#pragma once

#include <cmath>
#include <optional>

#include "hints/table.hpp"

namespace dogear::hints {

using RuleIds = std::vector<std::uint32_t>;

class Relaxation {
public:
    // Only these rules are used. A move that is `avoided` is used only where there is no other way.
    Relaxation(const Table& table, RuleIds rules, const std::vector<bool>& avoided = {});

    // Works out the costs from a state, as far as that of the goal. Gives whether the goal can be reached.
    bool spread(const Facts& from, std::optional<Fact> goal);

    // The rest are about the latest spread.
    double cost(Fact fact) const { return costs_[fact]; }
    bool reaches(Fact fact) const { return costs_[fact] < HUGE_VAL; }
    // The rule that gives a fact most cheaply, or null for a fact of the state itself.
    const Rule* supporter(Fact fact) const;
    // The rules that lead to facts that were reached, each once.
    std::vector<const Rule*> plan(const Facts& goals) const;
    // The rules with moves whose needs the state meets.
    const RuleIds& applicable() const { return applicable_; }

private:
    struct Progress {
        double cost = 0;
        std::size_t unmet = 0;
    };
    const Table& table_;
    RuleIds rules_;
    std::vector<std::uint32_t> users_;       // positions in `rules_`, grouped by the fact that they need
    std::vector<std::uint32_t> first_user_;  // by fact
    std::vector<Progress> at_first_;
    std::vector<Progress> progress_;
    std::vector<double> costs_;
    RuleIds supporters_;
    RuleIds applicable_;
};

RuleIds all_rules(const Table& table);

}  // namespace dogear::hints

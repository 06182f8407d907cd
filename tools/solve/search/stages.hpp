// Tells the steps that make progress from those that might be taken back, such as walking about or handing things over.
//
// Each variable's values are grouped into stages: two values are in one stage if the rules lead from each to the other.
// A play can enter each stage only once. This only guides the search for a route, and no verdict rests on it.
#pragma once

#include "solve/search/search.hpp"

namespace dogear::solver {

class Stages {
public:
    explicit Stages(Search& search) : search_(search) {}

    // Whether some variable is in another stage.
    bool differ(const Valuation& a, const Valuation& b);
    // The relations of the rules that stay within the stages.
    const std::vector<Relation>& reversible();
    // The rules that require only the stages of this state, and lead out of them.
    Moves steps_onward(const Valuation& from);
    // Adds moves that meet a rule's requirements one variable at a time, and then the move itself. It is quick however
    // many ways there are to stand, but may give false where there is a way, and has then added some moves anyway.
    bool arrange(Move move, Valuation& valuation, Moves& moves, int depth = 6);

private:
    bool is_at_hand(Assignment one, const Valuation& from) const {
        return stages_[one.var][one.index] == stages_[one.var][from[one.var]];
    }
    bool is_at_hand(const Rule& rule, const Valuation& from) const;
    // The values that a variable can be led through to this one. Empty if there is no way, or it has it already.
    std::vector<ValueIndex> values_toward(Assignment goal, const Valuation& from) const;
    bool bring_about(Assignment goal, Valuation& valuation, Moves& moves, int depth);
    void find_stages();
    bool is_reversible(const Rule& rule) const;

    Search& search_;
    std::vector<std::vector<ValueIndex>> stages_;  // by variable and value
    // By variable, old value and new value: the moves that make that change, and stay within the stages.
    std::vector<std::map<ValueIndex, std::map<ValueIndex, Moves>>> changes_;
    Moves onward_;  // the moves that do not
    std::optional<std::vector<Relation>> reversible_;
};

}  // namespace dogear::solver

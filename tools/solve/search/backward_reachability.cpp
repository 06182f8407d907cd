// Applies the rules backward, to find the reached states from which a goal can still be reached.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {

StateSet Search::leading_to(StateSet goal) { return mdd->backward_closure(goal, relations(), reached); }

StateSet Search::winning(bool surely) {
    StateSet wins = empty_set;
    for (const Transitions& known : transitions) {
        for (const Rule& rule : known.rules) {
            if (rule.wins && !rule.refuted && !(surely && rule.uncertain)) wins = mdd->unite(wins, guard_of(rule));
        }
    }
    return mdd->intersect(wins, reached);
}

// An action's relation, without the rules that have the given flag.
Relation Search::relation_without(const Transitions& known, bool Rule::*left_out) {
    std::vector<Relation> kept;
    for (const Rule& rule : known.rules) {
        if (!rule.wins && !(rule.*left_out)) kept.push_back(mdd->relation(guard_of(rule), rule.required, rule.writes));
    }
    return mdd->unite_relations(empty_set, std::move(kept));
}

StateSet Search::sure_to_win() {
    std::vector<Relation> sure_relations;
    Relation settling = empty_set;
    for (std::size_t action = 0; action < actions.size(); ++action) {
        const Transitions& known = transitions[action];
        if (actions[action].settles) settling = known.relation;
        sure_relations.push_back(std::ranges::any_of(known.rules, &Rule::uncertain)
                                     ? relation_without(known, &Rule::uncertain)
                                     : known.relation);
    }
    const StateSet unsettled = mdd->intersect(reached, mdd->matching({{Variables::menu, Variables::unsettled}}));
    for (StateSet sure = winning(true);;) {
        sure = mdd->backward_closure(sure, sure_relations, reached);
        // An unsettled state is sure to win only if every state that it can settle into is.
        const StateSet at_risk = mdd->preimage(mdd->subtract(reached, sure), settling, reached);
        const StateSet wider = mdd->unite(sure, mdd->subtract(unsettled, at_risk));
        if (std::exchange(sure, wider) == wider) return sure;
    }
}

void Search::refute(std::size_t action, const Rule& rule) {
    Transitions& known = transitions[action];
    known.rules[static_cast<std::size_t>(&rule - known.rules.data())].refuted = true;
    known.relation = relation_without(known, &Rule::refuted);
}

void Search::forget_refutations() {
    for (Transitions& known : transitions) {
        if (std::ranges::none_of(known.rules, &Rule::refuted)) continue;
        for (Rule& rule : known.rules) rule.refuted = false;
        known.relation = relation_without(known, &Rule::refuted);
    }
}

}  // namespace dogear::solver

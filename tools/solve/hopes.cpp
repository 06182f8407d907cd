// From which of the states reached a goal can be.
#include <algorithm>

#include "solve/search.hpp"

namespace dogear::solver {

Set Search::leading_to(Set goal) { return sets->all_before(goal, changes(), reached); }

Set Search::winning(bool surely) {
    Set wins = nothing;
    for (const Lessons& known : lessons) {
        for (const Rule& rule : known.rules) {
            if (rule.wins && !rule.refuted && !(surely && rule.unsure)) wins = sets->either(wins, guard_of(rule));
        }
    }
    return sets->both(wins, reached);
}

Change Search::change_by(const Lessons& known, bool Rule::*left_out) {
    std::vector<Change> kept;
    for (const Rule& rule : known.rules) {
        if (!rule.wins && !(rule.*left_out)) kept.push_back(sets->change(guard_of(rule), rule.pins, rule.writes));
    }
    return sets->join(nothing, std::move(kept));
}

Set Search::sure_to_win() {
    std::vector<Change> sure_changes;
    Change settling = nothing;
    for (std::size_t action = 0; action < actions.size(); ++action) {
        const Lessons& known = lessons[action];
        if (actions[action].settles) settling = known.change;
        sure_changes.push_back(std::ranges::any_of(known.rules, &Rule::unsure) ? change_by(known, &Rule::unsure)
                                                                               : known.change);
    }
    const Set unsettled = sets->both(reached, sets->where({{Cells::menu, Cells::unsettled}}));
    for (Set sure = winning(true);;) {
        sure = sets->all_before(sure, sure_changes, reached);
        // An unsettled state is as good as the worst that it can turn out to be.
        const Set at_risk = sets->before(sets->without(reached, sure), settling, reached);
        const Set wider = sets->either(sure, sets->without(unsettled, at_risk));
        if (std::exchange(sure, wider) == wider) return sure;
    }
}

void Search::refute(std::size_t action, const Rule& rule) {
    Lessons& known = lessons[action];
    known.rules[static_cast<std::size_t>(&rule - known.rules.data())].refuted = true;
    known.change = change_by(known, &Rule::refuted);
}

void Search::forget_refutations() {
    for (Lessons& known : lessons) {
        if (std::ranges::none_of(known.rules, &Rule::refuted)) continue;
        for (Rule& rule : known.rules) rule.refuted = false;
        known.change = change_by(known, &Rule::refuted);
    }
}

}  // namespace dogear::solver

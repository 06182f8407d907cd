// Plays ahead one state at a time, as a player would: always to the nearest thing that has not happened yet.
//
// It proves nothing. But a long story would otherwise take a pass over all the states reached for each of its steps,
// and this learns most of its rules before the first.
#include <algorithm>
#include <deque>

#include "solve/routes.hpp"

namespace dogear::solver {

bool Search::is_novel(const Rule& rule) const {
    return std::ranges::any_of(rule.writes, [this](Pin write) { return !scouted_.contains(write); });
}

std::optional<Marks> Search::nearest_novelty(const Marks& from, bool only_moving) {
    const auto does_more = [this](Move move) {
        return std::ranges::any_of(move.rule->writes, [this](Pin write) { return !model.is_of_party(write.cell); });
    };
    std::set<Marks> seen{from};
    constexpr std::size_t most_states = 1000;
    for (std::deque<const Marks*> open{&*seen.begin()}; !open.empty(); open.pop_front()) {
        budget.check_time();
        const Marks& marks = *open.front();
        for (std::size_t action = 0; action < actions.size(); ++action) {
            if (sets->has(lessons[action].covered, marks)) continue;
            std::vector<Outcome> outcomes = try_action(action, marks);
            note_reads(lessons[action], outcomes);
            keep(action, marks, outcomes, true);
            add_up(lessons[action]);
        }
        // What can be done here comes before going elsewhere.
        Moves moves = moves_in(*this, marks);
        std::stable_partition(moves.begin(), moves.end(), does_more);
        for (const Move move : moves) {
            if (move.rule->wins) continue;
            if (is_novel(*move.rule)) {
                for (const Pin write : move.rule->writes) {
                    if (scouted_.insert(write).second) company_.story.push_back(write);
                }
                return after(marks, *move.rule);
            }
            if ((only_moving && does_more(move)) || seen.size() == most_states) continue;
            if (const auto [place, added] = seen.insert(after(marks, *move.rule)); added) open.push_back(&*place);
        }
    }
    return std::nullopt;
}

void Search::scout(Marks marks) {
    for (CellId id = 0; id < marks.size(); ++id) scouted_.insert({id, marks[id]});
    for (;;) {
        std::optional<Marks> next = nearest_novelty(marks, true);
        if (!next) next = nearest_novelty(marks, false);
        if (!next) break;
        marks = std::move(*next);
    }
    learn_ahead();
}

}  // namespace dogear::solver

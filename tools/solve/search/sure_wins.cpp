// Finds the states from which a real player is sure to have a way to win.
//
// The rules allow more than the real game does. They do not say which of several forced outcomes will happen, or when a
// process will run. Here those are decided by an opponent, who is bound only by the clock: a process that has just
// begun a wait cannot run until that is over, and must run in the end. Luck is still on the player's side.
//
// The set grows backward from the wins, and is always closed under whatever processes may do. A state joins it if:
// - a move leads into the set, and no running process can interfere with it; or
// - one move will do, whatever processes do first; or
// - the player need only wait.
// A move or a wait may also lead into a race, which the player wins if the moves after it fit in the time that is left.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

class SureWins {
public:
    explicit SureWins(Search& search)
        : search_(search),
          mdd_(*search.mdd),
          processes_(search.model.slice.processes),
          unpaused_(mdd_.subtract(search.reached, search.paused())) {
        steps_.resize(processes_.size());
        for (std::size_t action = 0; action < search.actions.size(); ++action) sort_rules(action);
        if (processes_.empty() && search.model.vars.party().size() == 1) add_harmless_landings();
    }

    StateSet find(StateSet also) {
        sure_ = mdd_.unite(also, mdd_.intersect(search_.reached, calm_wins_));
        std::vector<const Rule*> calm;
        for (const Rule& rule : calm_) calm.push_back(&rule);
        for (;;) {
            sure_ = search_.closure(sure_, true, calm, calm_relations_);
            if (sure_ == search_.reached) return sure_;
            const StateSet before = sure_;
            // Races cost the most, so they are run only when nothing else helps.
            for (bool races = false; sure_ == before; races = true) {
                const bool found_more = grow(races);
                if (races && !found_more && sure_ == before) return sure_;
            }
        }
    }

private:
    // The rules of one action that take the same time.
    struct Group {
        std::size_t action = 0;
        Timing timing;
        bool is_sure = true;
        Relation relation = empty_set;
        StateSet from = empty_set;       // the reached states in which one of them applies
        StateSet wins = empty_set;       // and wins
        StateSet leads_on = empty_set;   // and leads to a sure state, or to a race that can be won
        std::map<Stand, Ticks> walks{};  // how long the walk to the click takes from each point

        // Whether it takes the player's time, or moves the hero.
        bool disturbs() const { return timing.duration > 0 || timing.end; }
    };

    bool is_opponent(std::size_t process) const {
        return !search_.model.options.assumptions.in_time.contains(processes_[process].name);
    }

    // The same rule, for the states in which no process that could interfere with it is running.
    std::optional<Rule> in_calm(const Rule& rule) const {
        Rule calm{rule.required, rule.condition, rule.writes, {}, rule.wins};
        const auto is_at_menu = [](Assignment one) {
            return one.var == Variables::menu && one.index != Variables::no_menu;
        };
        const bool has_menu =
            std::ranges::any_of(rule.required, is_at_menu) || std::ranges::any_of(rule.writes, is_at_menu);
        for (std::size_t i = 0; i < processes_.size(); ++i) {
            const bool interferes = rule.timing.touched.contains(i) || (has_menu && processes_[i].takes_foreground);
            if (!interferes || !is_opponent(i)) continue;
            const Assignment idle{Variables::of_process(i), Variables::idle};
            const auto given = std::ranges::find(rule.required, idle.var, &Assignment::var);
            if (given == rule.required.end()) calm.required.push_back(idle);
            if (given != rule.required.end() && *given != idle) return std::nullopt;
        }
        return calm;
    }

    Relation relation_of(const Rule& rule) { return mdd_.relation(search_.guard_of(rule), rule.required, rule.writes); }

    bool only_moves_hero(const Rule& rule) const {
        return !rule.wins && std::ranges::all_of(rule.writes, [this](Assignment write) {
            return search_.model.vars[write.var].form == Variable::Form::location ||
                   write == Assignment{Variables::menu, Variables::no_menu};
        });
    }

    // Where a lone hero lands is the opponent's choice. But if she can walk from every landing to this one, and nothing
    // else changes on the way, it is as good as her own. Without this, each change of room would take a round.
    void add_harmless_landings() {
        const auto is_walk = [this](const Rule& rule) { return only_moves_hero(rule); };
        std::vector<Relation> walks;
        for (const auto& part : search_.parts_of(calm_, is_walk)) walks.push_back(part.second);
        const std::size_t first_added = calm_.size();
        for (const Transitions& known : search_.transitions) {
            const auto is_landing = [&](const Rule& rule) { return rule.forced && is_walk(rule); };
            if (!std::ranges::all_of(known.rules, is_landing)) continue;
            std::vector<Relation> each;
            for (const Rule& rule : known.rules) each.push_back(relation_of(rule));
            const Relation any = mdd_.unite_relations(empty_set, std::move(each));
            for (const Rule& rule : known.rules) {
                const StateSet from = mdd_.intersect(search_.reached, search_.guard_of(rule));
                const StateSet on_foot =
                    mdd_.backward_closure(mdd_.image(from, relation_of(rule)), walks, search_.reached);
                if (mdd_.is_inside(mdd_.image(from, any), on_foot))
                    calm_.push_back({rule.required, rule.condition, rule.writes});
            }
        }
        for (const auto& part : search_.parts_of(std::span(calm_).subspan(first_added)))
            calm_relations_.push_back(part.second);
    }

    void sort_rules(std::size_t action) {
        const Transitions& known = search_.transitions[action];
        const std::optional<std::size_t> process = search_.actions[action].process;
        const bool is_step = process && is_opponent(*process);
        const std::size_t first_calm = calm_.size();
        std::map<std::pair<Timing, bool>, std::vector<const Rule*>> by_timing;
        std::vector<Relation> forced;
        for (const Rule& rule : known.rules) {
            if (rule.forced && !is_step) forced.push_back(relation_of(rule));
            if (rule.uncertain && !is_step) continue;
            if (!processes_.empty()) by_timing[{rule.timing, !rule.uncertain}].push_back(&rule);
            std::optional<Rule> calm = is_step ? std::nullopt : in_calm(rule);
            if (calm && rule.wins) calm_wins_ = mdd_.unite(calm_wins_, search_.guard_of(*calm));
            if (calm && !rule.wins) calm_.push_back(std::move(*calm));
        }
        for (const auto& part : search_.parts_of(std::span(calm_).subspan(first_calm)))
            calm_relations_.push_back(part.second);
        if (!forced.empty()) forced_.push_back(mdd_.unite_relations(empty_set, std::move(forced)));
        for (const auto& [key, rules] : by_timing) {
            Group& group = (is_step ? steps_[*process] : moves_).emplace_back(Group{action, key.first, key.second});
            for (const Rule* rule : rules) {
                group.from = mdd_.unite(group.from, search_.guard_of(*rule));
                if (rule->wins) group.wins = mdd_.unite(group.wins, search_.guard_of(*rule));
                if (!rule->wins) group.relation = mdd_.unite_relations(group.relation, {relation_of(*rule)});
            }
            for (const auto& [other, slack] : group.timing.slack) longest_[other] = std::max(longest_[other], slack);
        }
        for (const Coverage& one : is_step ? std::span(known.coverage) : std::span<const Coverage>()) {
            if (one.loses) losses_[*process] = mdd_.unite(losses_[*process], search_.states_of(one));
        }
    }

    StateSet doubtful() { return mdd_.subtract(search_.reached, sure_); }
    StateSet while_running(std::size_t process, StateSet states) {
        return mdd_.subtract(states, mdd_.matching({{Variables::of_process(process), Variables::idle}}));
    }

    // The part of a set of doubtful states that the opponent cannot lead out of, except to a sure one. It may not run
    // the `held` process. If the player is `pressed`, it also wins by taking their time or moving the hero.
    StateSet safe_part(StateSet set, std::optional<std::size_t> held, bool pressed) {
        for (const auto& [process, losing] : losses_) {
            if (process != held) set = mdd_.subtract(set, losing);
        }
        for (StateSet before = empty_set; set != before;) {
            before = set;
            for (std::size_t process = 0; process < steps_.size() && set != empty_set; ++process) {
                if (process == held || while_running(process, set) == empty_set) continue;
                const StateSet outside = mdd_.subtract(doubtful(), set);
                for (const Group& step : steps_[process]) {
                    const bool spoils = (pressed && step.disturbs()) || (held && step.timing.slack.contains(*held));
                    set = mdd_.subtract(set, mdd_.preimage(spoils ? doubtful() : outside, step.relation, set));
                }
            }
        }
        return set;
    }

    Ticks walk_for(Group& move, Stand from) {
        const Stand goal = move.timing.goal;
        if (goal.room == ObjectId::none) return 0;
        const auto [walk, is_new] = move.walks.try_emplace(from);
        if (!is_new) return walk->second;
        const Model& model = search_.model;
        const State state = model.vars.decode(*mdd_.one_outside(mdd_.intersect(search_.reached, move.from), empty_set));
        const World world{model.content, state};
        return walk->second = walking_time(world, search_.context, world.player(), from, {goal.x, goal.y});
    }

    // The doubtful states that are sure if the hero stands there, and the process cannot run for so many ticks.
    StateSet race(std::size_t process, Ticks left, Stand at) {
        constexpr Ticks most_lengths = 40;
        const Ticks unit = std::max<Ticks>(1, longest_[process] / most_lengths);
        left = left >= unit ? left - left % unit : std::min<Ticks>(left, 1);
        if (left <= 0) return empty_set;
        if (const auto known = races_.find({process, left, at}); known != races_.end()) return known->second;
        search_.budget.check_time();
        const StateSet running = while_running(process, doubtful());
        std::map<std::size_t, StateSet> by_action;
        for (Group& move : moves_) {
            const Timing& timing = move.timing;
            const bool is_elsewhere =
                at.room != ObjectId::none && timing.goal.room != ObjectId::none && at.room != timing.goal.room;
            if (is_elsewhere || mdd_.intersect(running, move.from) == empty_set) continue;
            const Ticks walk = walk_for(move, at);
            if (walk + timing.lead >= left) continue;
            StateSet& won = by_action[move.action];
            won = mdd_.unite(won, mdd_.intersect(move.leads_on, running));
            if (timing.slack.contains(process)) continue;
            const StateSet next =
                race(process, left - std::max<Ticks>(1, walk + timing.duration), timing.end.value_or(at));
            won = mdd_.unite(won, mdd_.preimage(next, move.relation, running));
        }
        StateSet all = safe_part(mdd_.intersect(mdd_.unite(waiting_[at], waiting_[{}]), running), process, true);
        // The player must choose a move before seeing what other processes do.
        for (const auto& won : by_action) all = mdd_.unite(all, safe_part(won.second, process, true));
        return races_[{process, left, at}] = all;
    }

    // The doubtful states from which these rules win, or lead to a sure state or one of `also`, or start a race that
    // the player can win.
    StateSet leading_on(const Group& group, Stand at, StateSet also, bool races) {
        const StateSet from = mdd_.intersect(doubtful(), group.from);
        if (from == empty_set || !group.is_sure) return empty_set;
        StateSet goal = mdd_.unite(sure_, also);
        for (const auto& [process, slack] : group.timing.slack) {
            if (races && is_opponent(process))
                goal = mdd_.unite(goal, race(process, slack, group.timing.end.value_or(at)));
        }
        return mdd_.unite(mdd_.intersect(from, group.wins), mdd_.preimage(goal, group.relation, from));
    }

    // Finds the states in which a player who stands there need only wait. Gives whether it found more.
    bool grow_waiting(Stand at, bool races) {
        const StateSet at_first = waiting_[at] = mdd_.intersect(waiting_[at], doubtful());
        for (StateSet before = full_set; waiting_[at] != before;) {
            before = waiting_[at];
            for (std::size_t process = 0; process < steps_.size(); ++process) {
                StateSet good = empty_set;
                for (const Group& step : steps_[process]) {
                    const StateSet also = step.disturbs() && at != Stand{} ? empty_set : waiting_[at];
                    // Another process may come due while this one keeps the player waiting.
                    good = mdd_.unite(
                        good, leading_on(step, at, step.disturbs() ? safe_part(also, process, false) : also, races));
                }
                waiting_[at] =
                    mdd_.unite(waiting_[at], safe_part(mdd_.intersect(good, unpaused_), process, at != Stand{}));
            }
        }
        return waiting_[at] != at_first;
    }

    // Gives whether anything was found that may help a later round.
    bool grow(bool races) {
        races_.clear();
        bool found_more = false;
        std::map<std::size_t, StateSet> by_action;
        for (Group& move : moves_) {
            const StateSet leads_on = leading_on(move, {}, empty_set, races);
            found_more = found_more || !mdd_.is_inside(leads_on, move.leads_on);
            move.leads_on = mdd_.unite(move.leads_on, leads_on);
            by_action[move.action] = mdd_.unite(by_action[move.action], leads_on);
        }
        StateSet gained = empty_set;
        for (const auto& good : by_action) gained = mdd_.unite(gained, safe_part(good.second, {}, false));
        for (const Relation relation : forced_) {
            const StateSet may_gain = mdd_.preimage(sure_, relation, doubtful());
            gained = mdd_.unite(
                gained, safe_part(mdd_.subtract(may_gain, mdd_.preimage(doubtful(), relation, may_gain)), {}, false));
        }
        found_more = grow_waiting({}, races) || found_more;
        gained = mdd_.unite(gained, safe_part(waiting_[{}], {}, false));

        // As a last resort, the hero goes to a thing first, and waits there for the moment to use it.
        const StateSet can_walk = mdd_.matching({{Variables::menu, Variables::no_menu}});
        std::set<Stand> tried{Stand{}};
        for (const Group& move : races&& gained == empty_set ? std::span(moves_) : std::span<Group>()) {
            const Stand at = move.timing.goal;
            if (move.timing.touched.empty() || search_.model.slice.tracked_rooms.contains(at.room) ||
                mdd_.intersect(move.leads_on, doubtful()) == empty_set || !tried.insert(at).second)
                continue;
            found_more = grow_waiting(at, true) || found_more;
            gained = mdd_.unite(gained, safe_part(mdd_.intersect(waiting_[at], can_walk), {}, true));
        }
        sure_ = mdd_.unite(sure_, gained);
        return found_more;
    }

    Search& search_;
    Mdd& mdd_;
    const std::vector<Process>& processes_;
    StateSet unpaused_;
    StateSet sure_ = empty_set;

    std::vector<Rule> calm_;
    std::vector<Relation> calm_relations_;
    StateSet calm_wins_ = empty_set;
    std::vector<Relation> forced_;            // for each action that has such rules
    std::vector<Group> moves_;                // the player's
    std::vector<std::vector<Group>> steps_;   // the opponent's, by process
    std::map<std::size_t, StateSet> losses_;  // by process, the states in which it may end the game
    std::map<std::size_t, Ticks> longest_;    // by process, the most slack that it ever has
    std::map<Stand, StateSet> waiting_;
    std::map<std::tuple<std::size_t, Ticks, Stand>, StateSet> races_;
};

}  // namespace

bool Search::is_exact() const {
    return model.slice.processes.empty() && std::ranges::none_of(transitions, [](const Transitions& known) {
               return std::ranges::any_of(known.rules, &Rule::uncertain);
           });
}

StateSet Search::sure_to_win(StateSet also) {
    return is_exact() ? leading_to(mdd->unite(winning(), also)) : SureWins(*this).find(also);
}

}  // namespace dogear::solver

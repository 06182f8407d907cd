#include "solve/search/search.hpp"

#include <algorithm>

namespace dogear::solver {

Search::Search(const Model& game, Budget& limits) : model(game), budget(limits), actions(game.slice.actions) {
    add_steps_across_floors();
    transitions.resize(actions.size());
    find_initial_states();
    try {
        explore();
    } catch (const NoProof&) {
        if (model.options.inspect) model.options.inspect(*this, false);
        throw;
    }
}

void Search::add_steps_across_floors() {
    for (const ObjectId room : model.slice.tracked_rooms) {
        const std::size_t most = model.floors.most_neighbours({model.content, model.start}, room);
        for (std::size_t neighbour = 0; neighbour < std::max<std::size_t>(most, 1); ++neighbour)
            actions.push_back({input::WalkTo{}, room, ObjectId::none, neighbour});
    }
    if (!model.slice.tracked_rooms.empty()) actions.push_back({.input = input::Tick{}, .settles = true});
}

void Search::find_initial_states() {
    const Content& content = model.content;
    const State& start = model.start;
    const Valuation before = model.vars.encode(start);
    const World at_first{content, start};
    for (const ObjectId item : content.all(Kind::item)) {
        if (!at_first.get(item, Key::stacks).list().empty()) objects_reached.insert(item);
    }
    if (start.begun) objects_reached.insert(at_first.room());
    std::vector<std::int64_t> rolls;
    for (bool more = true; more;) {
        budget.count_state();
        ActionRun run(model, context, start, before, rolls);
        run.track_positions();
        run.open();
        const auto results = run.recorder.trace.no_proof ? decltype(run.results())() : run.results();
        if (run.recorder.trace.no_proof) throw NoProof(*run.recorder.trace.no_proof);
        if (run.error && start.begun) throw NoProof{"the action that the save was made in fails: " + run.error->text()};
        if (run.error) throw LocatedError(*run.error);
        Outcome outcome{.trace = run.recorder.trace, .state = run.state, .taken = true};
        note(outcome);
        const bool ended = World{content, run.state}.ended();
        Valuation valuation = model.vars.encode(run.state);
        for (const auto& [id, value] : results) valuation[id] = model.vars.intern(run.state, id, value);
        initial_states.push_back(
            {valuation, outcome.rule.rolls, ended, outcome.rule.wins, outcome.trace.doubt, outcome.trace.last_roll});
        more = next_rolls(run.recorder.trace, rolls);
    }
}

std::vector<Relation> Search::relations() const {
    std::vector<Relation> all;
    for (const Transitions& known : transitions) all.push_back(known.relation);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

void Search::commit(Transitions& known) {
    std::vector<StateSet> guards;
    std::vector<Relation> more;
    for (const Rule& rule : std::span(known.rules).subspan(std::exchange(known.rules_added, known.rules.size()))) {
        guards.push_back(guard_of(rule));
        if (!rule.wins) more.push_back(mdd->relation(guards.back(), rule.required, rule.writes));
    }
    known.applicable = mdd->unite(known.applicable, std::move(guards));
    known.relation = mdd->unite_relations(known.relation, std::move(more));
    known.covered = mdd->unite(known.covered, std::exchange(known.newly_covered, {}));
}

// The states in which the action cannot be taken, judging only by the menu and the room.
StateSet Search::plainly_impossible(const Action& action) {
    if (std::holds_alternative<input::Choose>(action.input) || std::holds_alternative<input::Answer>(action.input))
        return mdd->unite(mdd->matching({{Variables::menu, Variables::no_menu}}),
                          mdd->matching({{Variables::menu, Variables::unsettled}}));
    if (action.when_called) return mdd->matching({{Variables::menu, Variables::unsettled}});
    Assignments needed{{Variables::menu, action.settles ? Variables::unsettled : Variables::no_menu}};
    for (const VarId id : model.vars.of({ObjectId::game, Key::room})) {
        if (action.room != ObjectId::none) needed.push_back({id, model.vars.intern({}, id, action.room)});
    }
    return mdd->subtract(full_set, mdd->matching(needed));
}

// Starts the diagrams afresh in this order, with only the initial states reached. Rules whose conditions are sets in
// the old diagrams are dropped, and will be learnt again.
void Search::rebuild(const Levels& order) {
    order_ = order;
    mdd = std::make_unique<Mdd>(order, budget);
    for (std::size_t action = 0; action < actions.size(); ++action) {
        Transitions& known = transitions[action];
        std::erase_if(known.rules, [](const Rule& rule) { return rule.condition != full_set; });
        known.covered = plainly_impossible(actions[action]);
        known.applicable = known.relation = known.checked = empty_set;
        known.rules_added = 0;
        for (const Assignments& required : known.covered_guards) known.newly_covered.push_back(mdd->matching(required));
        commit(known);
    }
    for (auto& example : examples_) example.second.sizes.clear();
    learn_ahead();
    reached = empty_set;
    for (const InitialState& initial : initial_states) {
        if (!initial.ended) reached = mdd->unite(reached, mdd->singleton(initial.valuation));
    }
}

// Which of the two orders suits a game shows only in the work that it takes, so each is tried with a growing allowance.
void Search::choose_order() {
    const Levels plain = order_variables(model, affinities_, false);
    const Levels by_time = order_variables(model, affinities_, true);
    for (std::uint64_t most_work = 500'000;; most_work *= 4) {
        for (const bool by_story : {model.options.try_every_technique, !model.options.try_every_technique}) {
            by_story_ = by_story;
            rebuild(by_story ? by_time : plain);
            const auto all = plain == by_time ? mdd->forward_closure(reached, relations())
                                              : mdd->forward_closure(reached, relations(), most_work);
            if (!all) continue;
            reached = *all;
            return;
        }
    }
}

void Search::explore() {
    rebuild(order_variables(model, affinities_, false));
    if (!initial_states[0].ended) scout(initial_states[0].valuation);
    choose_order();
    constexpr std::size_t small_enough = 2000;
    std::size_t size_allowed = small_enough;
    const auto keep_small = [&] {
        if (mdd->nodes_in(reached) <= size_allowed) return;
        if (order_variables(model, affinities_, by_story_) != order_) choose_order();
        size_allowed = std::max(size_allowed + size_allowed / 4, 2 * mdd->nodes_in(reached));
    };
    for (bool learnt = true; learnt;) {
        learnt = false;
        const std::vector<Relation> known_before = relations();
        for (std::size_t action = 0; action < actions.size(); ++action) {
            while (learn(action)) {
                learnt = true;
                const StateSet before = reached;
                reached = mdd->unite(reached, mdd->image(reached, transitions[action].relation));
                if (reached != before) keep_small();
            }
        }
        // Scouting and learning ahead add rules to other actions too.
        learnt = learnt || relations() != known_before;
        if (!learnt) break;
        reached = *mdd->forward_closure(reached, relations());
        keep_small();
    }
}

bool Search::applies(const Rule& rule, const Valuation& valuation) const {
    return std::ranges::all_of(rule.required, [&](Assignment given) { return valuation[given.var] == given.index; }) &&
           mdd->contains(rule.condition, valuation);
}

}  // namespace dogear::solver

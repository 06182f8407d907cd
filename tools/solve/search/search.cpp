#include "solve/search/search.hpp"

#include <algorithm>

namespace dogear::solver {

Search::Search(const Model& game, Budget& limits, bool goes_round_gaps)
    : model(game), budget(limits), actions(game.slice.actions), goes_round_gaps_(goes_round_gaps) {
    add_steps_across_floors();
    add_assumed_puzzles();
    transitions.resize(actions.size());
}

void Search::add_assumed_puzzles() {
    for (const AssumedPuzzle& puzzle : model.options.assumptions.puzzles) {
        std::erase_if(actions, [&](const Action& action) {
            const auto* act = std::get_if<input::Act>(&action.input);
            return act != nullptr && action.solves == nullptr && puzzle.includes(act->target);
        });
        actions.push_back({.input = puzzle.inputs[0], .solves = &puzzle});
    }
}

void Search::run() {
    find_initial_states();
    try {
        explore();
    } catch (const NoProof&) {
        if (model.options.inspect) model.options.inspect(*this, false);
        throw;
    }
    confirm_reached();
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
        run.make_abstract();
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

Search::Parts Search::parts_of(std::span<const Rule> rules, const std::function<bool(const Rule&)>& wanted) {
    std::map<std::uint32_t, std::vector<Relation>> by_top;
    for (const Rule& rule : rules) {
        if (rule.wins || rule.refuted || (wanted && !wanted(rule))) continue;
        const Relation relation = mdd->relation(guard_of(rule), rule.required, rule.writes);
        by_top[mdd->top_level(relation)].push_back(relation);
    }
    Parts parts;
    for (auto& [top, all] : by_top) parts[top] = mdd->unite_relations(empty_set, std::move(all));
    return parts;
}

std::vector<Relation> Search::relations() {
    return relations([](const Rule& /*rule*/) { return true; });
}

std::vector<Relation> Search::relations(const std::function<bool(const Rule&)>& wanted) {
    std::set<Relation> all;
    for (Transitions& known : transitions) {
        commit(known);
        for (const auto& part : std::ranges::all_of(known.rules, wanted) ? known.parts : parts_of(known.rules, wanted))
            all.insert(part.second);
    }
    return {all.begin(), all.end()};
}

void Search::commit(Transitions& known) {
    for (const auto& [top, part] : parts_of(std::span(known.rules).subspan(known.rules_committed))) {
        known.parts[top] = mdd->unite_relations(known.parts[top], {part});
        known.relation = mdd->unite_relations(known.relation, {part});
    }
    known.rules_committed = known.rules.size();
    std::map<std::size_t, std::vector<StateSet>> by_path;
    for (const Coverage& one : std::span(known.coverage).subspan(known.coverage_committed))
        by_path[one.path].push_back(states_of(one));
    known.covered = mdd->unite(known.covered, by_path[0]);
    by_path.erase(0);
    for (auto& [path, more] : by_path) known.covered_by_path[path] = mdd->unite(known.covered_by_path[path], more);
    for (const std::set<std::size_t>& tree : known.trees) {
        if (std::ranges::none_of(tree, [&](std::size_t path) { return by_path.contains(path); })) continue;
        StateSet whole = full_set;
        for (const std::size_t path : tree) whole = mdd->intersect(whole, known.covered_by_path[path]);
        known.covered = mdd->unite(known.covered, whole);
    }
    known.coverage_committed = known.coverage.size();
}

std::set<std::size_t> Search::paths_covering(std::size_t action, const Valuation& valuation) const {
    const Transitions& known = transitions[action];
    std::set<std::size_t> paths;
    known.coverage_index.find(valuation, [&](std::size_t i) {
        if (mdd->contains(known.coverage[i].condition, valuation)) paths.insert(known.coverage[i].path);
    });
    return paths;
}

bool Search::is_covered(std::size_t action, const Valuation& valuation) const {
    const Transitions& known = transitions[action];
    if (mdd->contains(known.impossible, valuation)) return true;
    const std::set<std::size_t> paths = paths_covering(action, valuation);
    return std::ranges::any_of(known.trees, [&](const auto& tree) { return std::ranges::includes(paths, tree); });
}

// Starts the diagrams afresh in this order, with only the initial states reached. Gives false if that takes more than
// so much work, and must then be called again.
bool Search::rebuild(const Levels& order, std::uint64_t most_work) {
    auto fresh = std::make_unique<Mdd>(order, budget);
    const auto for_each_condition = [this](const auto& visit) {
        for (Transitions& known : transitions) {
            for (Rule& rule : known.rules) visit(rule.condition);
            for (Coverage& one : known.coverage) visit(one.condition);
        }
    };
    std::map<StateSet, StateSet> copies;
    const auto copy = [&](StateSet set) { return fresh->copy_of(*mdd, set, model.vars, copies); };
    if (!fresh->within_work(most_work, [&] { for_each_condition(copy); })) return false;
    for_each_condition([&](StateSet& set) { set = copy(set); });
    mdd = std::move(fresh);
    meetings_.clear();
    shortcuts_.reset();
    const auto start_actions = [this] {
        for (std::size_t action = 0; action < actions.size(); ++action) {
            Transitions& known = transitions[action];
            known.covered = known.impossible = plainly_impossible(actions[action], known.support);
            known.relation = known.checked = empty_set;
            known.parts.clear();
            known.covered_by_path.clear();
            known.rules_committed = known.coverage_committed = 0;
        }
    };
    if (!mdd->within_work(most_work, start_actions)) return false;
    reach_only_the_start();
    return true;
}

void Search::reach_only_the_start() {
    reached = empty_set;
    for (const InitialState& initial : initial_states) {
        if (!initial.ended) reached = mdd->unite(reached, mdd->singleton(initial.valuation));
    }
}

// Which order suits a game shows only in the work that it takes, so each is tried with a growing allowance.
void Search::choose_order(std::uint64_t most_work) {
    using enum OrderStyle;
    std::vector<OrderStyle> styles{plain, refined, by_story, shared_first};
    if (model.vars.room_follows_player()) std::swap(styles[0], styles[1]);
    if (model.options.try_every_technique) std::swap(styles[0], styles[1 + model.vars.size() % 3]);
    if (style_ != plain)
        std::stable_partition(styles.begin(), styles.end(), [this](OrderStyle one) { return one == style_; });
    if (model.vars.room_follows_player() && !model.options.try_every_technique) std::erase(styles, by_story);
    std::map<OrderStyle, Levels> orders;
    for (int round = 0;; most_work *= 4, ++round) {
        if (scratch_.empty() && round == (model.options.try_every_technique ? 0 : 1)) find_scratch_variables();
        for (auto style = styles.begin(); style != styles.end(); ++style) {
            if (!orders.contains(*style)) orders[*style] = order_variables(model, affinities_, *style);
            const auto is_same = [&](OrderStyle other) { return orders[other] == orders[*style]; };
            if (std::any_of(styles.begin(), style, is_same)) continue;
            // A refined order is nearly always the best, so it gets more.
            const std::uint64_t allowed = *style == refined ? 8 * most_work : most_work;
            const auto close = [this] { reached = closure(reached, false, open_rules(), relations()); };
            const bool done = rebuild(orders[*style], allowed) && mdd->within_work(allowed, close);
            if (!done) continue;
            style_ = *style;
            return;
        }
    }
}

void Search::explore() {
    rebuild(order_variables(model, affinities_, OrderStyle::shared_first));
    if (!initial_states[0].ended) {
        scout(initial_states[0].valuation);
        if (model.vars.room_follows_player() || model.options.try_every_technique) learn_relaxed();
    }
    constexpr std::uint64_t little_work = 100'000;
    // Several heroes have so many rules that no order takes little.
    constexpr std::uint64_t much_work = 4'000'000;
    choose_order(model.vars.room_follows_player() ? much_work : little_work);
    // When a round takes far more work than the order did when it was chosen, another may be better by now.
    std::uint64_t allowance = std::max(10 * little_work, 2 * mdd->work());
    for (bool grew = true; grew;) {
        std::vector<Relation> known_before;
        for (const Transitions& known : transitions) known_before.push_back(known.relation);
        bool starts_again = false;
        try {
            for (std::size_t action = 0; action < actions.size(); ++action) learn(action);
        } catch (const WasNotDead&) {
            starts_again = true;
        }
        starts_again = update_liveness() || starts_again;
        if (starts_again) reach_only_the_start();
        const auto close = [&] {
            const std::vector<Relation> all = relations();
            grew = starts_again;
            for (std::size_t action = 0; action < actions.size() && !grew; ++action) {
                const Relation relation = transitions[action].relation;
                grew = relation != known_before[action] && !mdd->is_inside(mdd->image(reached, relation), reached);
            }
            if (grew) reached = closure(reached, false, open_rules(), all);
        };
        if (!mdd->within_work(allowance, close)) {
            choose_order(allowance / 2);
            allowance = std::max(2 * allowance, 2 * mdd->work());
            grew = true;
        }
    }
}

bool Search::applies(const Rule& rule, const Valuation& valuation) const {
    return std::ranges::all_of(rule.required, [&](Assignment given) { return valuation[given.var] == given.index; }) &&
           mdd->contains(rule.condition, valuation);
}

}  // namespace dogear::solver

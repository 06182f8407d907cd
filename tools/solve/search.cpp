#include "solve/search.hpp"

#include <algorithm>

namespace dogear::solver {

Search::Search(const Model& game, const State& start, Budget& limits)
    : model(game), budget(limits), actions(game.slice.actions) {
    add_steps_across_floors(start);
    lessons.resize(actions.size());
    open(start);
    explore();
}

void Search::add_steps_across_floors(const State& start) {
    const Content& content = model.slice.content;
    for (const ObjectId room : model.slice.mapped_rooms) {
        const std::size_t most = model.floors.most_neighbours({content, start}, room);
        for (std::size_t neighbour = 0; neighbour < std::max<std::size_t>(most, 1); ++neighbour)
            actions.push_back({input::WalkTo{}, room, ObjectId::none, neighbour});
    }
    if (!model.slice.mapped_rooms.empty()) actions.push_back({.input = input::Tick{}, .settles = true});
}

void Search::open(const State& start) {
    const Content& content = model.slice.content;
    const Marks before = model.cells.marks(start);
    const World at_first{content, start};
    for (const ObjectId item : content.all(Kind::item)) {
        if (!at_first.get(item, Key::stacks).list().empty()) objects_reached.insert(item);
    }
    if (start.begun) objects_reached.insert(at_first.room());
    std::vector<std::int64_t> rolls;
    for (bool more = true; more;) {
        budget.count_state();
        Turn turn(model, bench, start, before, rolls);
        turn.follow_whereabouts();
        turn.open();
        const auto results = turn.tracer.trace.obstacle ? decltype(turn.results())() : turn.results();
        if (turn.tracer.trace.obstacle) throw Stuck(*turn.tracer.trace.obstacle);
        if (turn.error && start.begun) throw Stuck{"the action that the save was made in fails: " + turn.error->text()};
        if (turn.error) throw Refusal(*turn.error);
        Outcome outcome{.trace = turn.tracer.trace, .state = turn.state, .taken = true};
        note(outcome);
        const bool ended = World{content, turn.state}.ended();
        Marks marks = model.cells.marks(turn.state);
        for (const auto& [id, value] : results) marks[id] = model.cells.mark(turn.state, id, value);
        openings.push_back(
            {marks, outcome.rule.rolls, ended, outcome.rule.wins, outcome.trace.doubt, outcome.trace.last_roll});
        more = next_rolls(turn.tracer.trace, rolls);
    }
}

std::vector<Change> Search::changes() const {
    std::vector<Change> all;
    for (const Lessons& known : lessons) all.push_back(known.change);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

void Search::add_up(Lessons& known) {
    std::vector<Set> guards;
    std::vector<Change> more;
    for (const Rule& rule : std::span(known.rules).subspan(std::exchange(known.rules_added, known.rules.size()))) {
        guards.push_back(guard_of(rule));
        if (!rule.wins) more.push_back(sets->change(guards.back(), rule.pins, rule.writes));
    }
    known.useful = sets->either(known.useful, std::move(guards));
    known.change = sets->join(known.change, std::move(more));
    known.covered = sets->either(known.covered, std::exchange(known.newly_covered, {}));
}

Set Search::plainly_impossible(const Action& action) {
    if (std::holds_alternative<input::Choose>(action.input) || std::holds_alternative<input::Answer>(action.input))
        return sets->either(sets->where({{Cells::menu, Cells::no_menu}}),
                            sets->where({{Cells::menu, Cells::unsettled}}));
    Pins needed{{Cells::menu, action.settles ? Cells::unsettled : Cells::no_menu}};
    for (const CellId id : model.cells.of({ObjectId::game, Key::room})) {
        if (action.room != ObjectId::none) needed.push_back({id, model.cells.mark({}, id, action.room)});
    }
    return sets->without(everything, sets->where(needed));
}

// Starts the sets afresh in this order, with only the openings reached. Rules that rest on the old sets are learnt
// again.
void Search::rebuild(const Order& order) {
    order_ = order;
    sets = std::make_unique<Sets>(order, budget);
    for (std::size_t action = 0; action < actions.size(); ++action) {
        Lessons& known = lessons[action];
        std::erase_if(known.rules, [](const Rule& rule) { return rule.condition != everything; });
        known.covered = plainly_impossible(actions[action]);
        known.useful = known.change = known.checked = nothing;
        known.rules_added = 0;
        for (const Pins& pins : known.plain) known.newly_covered.push_back(sets->where(pins));
        add_up(known);
    }
    for (auto& example : examples_) example.second.sizes.clear();
    learn_ahead();
    reached = nothing;
    for (const Opening& opening : openings) {
        if (!opening.ended) reached = sets->either(reached, sets->only(opening.marks));
    }
}

// Which of the two orders suits a game shows only in the work that it takes, so each is given more in turn.
void Search::choose_order() {
    const Order plain = order_cells(model, company_, false);
    const Order told = order_cells(model, company_, true);
    for (std::uint64_t most_work = 500'000;; most_work *= 4) {
        for (const bool by_story : {model.tries_every_means, !model.tries_every_means}) {
            by_story_ = by_story;
            rebuild(by_story ? told : plain);
            const auto all =
                plain == told ? sets->all_after(reached, changes()) : sets->all_after(reached, changes(), most_work);
            if (!all) continue;
            reached = *all;
            return;
        }
    }
}

void Search::explore() {
    rebuild(order_cells(model, company_, false));
    if (!openings[0].ended) scout(openings[0].marks);
    choose_order();
    constexpr std::size_t small_enough = 2000;
    std::size_t size_allowed = small_enough;
    const auto keep_small = [&] {
        if (sets->nodes_in(reached) <= size_allowed) return;
        if (order_cells(model, company_, by_story_) != order_) choose_order();
        size_allowed = std::max(size_allowed + size_allowed / 4, 2 * sets->nodes_in(reached));
    };
    for (bool learnt = true; learnt;) {
        learnt = false;
        const std::vector<Change> known_before = changes();
        for (std::size_t action = 0; action < actions.size(); ++action) {
            while (learn(action)) {
                learnt = true;
                const Set before = reached;
                reached = sets->either(reached, sets->after(reached, lessons[action].change));
                if (reached != before) keep_small();
            }
        }
        // Scouting and counting ahead teach other actions too.
        learnt = learnt || changes() != known_before;
        if (!learnt) break;
        reached = sets->all_after(reached, changes());
        keep_small();
    }
}

bool Search::applies(const Rule& rule, const Marks& marks) const {
    return std::ranges::all_of(rule.pins, [&](Pin pin) { return marks[pin.cell] == pin.mark; }) &&
           sets->has(rule.condition, marks);
}

}  // namespace dogear::solver

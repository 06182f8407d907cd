// Finds every state that a player can reach.
//
// Taking an action in one state gives a rule that holds in every state which agrees on what it read. The search takes
// each action until its rules cover all the states reached so far, applies them to whole sets of states, and repeats.
#pragma once

#include "solve/order.hpp"
#include "solve/turn.hpp"

namespace dogear::solver {

struct Rule {
    Pins pins;
    Set condition = everything;
    Pins writes;
    std::vector<std::int64_t> rolls;
    bool wins = false;
    std::optional<Point> stance;  // where in the patch the hero must stand, if it matters
    bool unsure = false;          // a real game may not go this way
    std::optional<Stuck> doubt;   // why, or why it leaves the hero's patch unsettled
    bool refuted = false;         // one did not, so routes avoid it
};

// What is known of one action.
struct Lessons {
    std::vector<Rule> rules;  // that change something, or win
    std::vector<Pins> plain;  // the states covered, where no foresight was used
    std::set<CellId> reads;
    Set covered = nothing;
    Set useful = nothing;  // where some rule applies
    Change change = nothing;
    Set checked = nothing;  // the reached states when it was last found to cover them
    bool foresees = false;
    bool seems_idle = true;  // it has done nothing in any state so far

    // Learnt, and not yet added to the sets above.
    std::size_t rules_added = 0;
    std::vector<Set> newly_covered;
};

struct Opening {
    Marks marks;
    std::vector<std::int64_t> rolls;
    bool ended = false;
    bool wins = false;
    std::optional<Stuck> doubt;
    Where last_roll;
};

class Search {
public:
    // Throws Stuck.
    Search(const Model& game, const State& start, Budget& limits);

    // hopes.cpp
    // The states among those reached from which a goal can be, by the rules that are not refuted.
    Set leading_to(Set goal);
    Set winning(bool surely = false);
    // Those from which a win can be reached wherever in their zones the heroes and followers turn out to be.
    Set sure_to_win();
    Set guard_of(const Rule& rule) { return sets->both(sets->where(rule.pins), rule.condition); }
    void refute(std::size_t action, const Rule& rule);
    void forget_refutations();
    bool applies(const Rule& rule, const Marks& marks) const;

    const Model& model;
    Budget& budget;
    Workbench bench;
    std::vector<Action> actions;
    std::vector<Lessons> lessons;  // by action
    std::vector<Opening> openings;
    std::unique_ptr<Sets> sets;
    Set reached = nothing;

    std::set<ObjectId> objects_reached;  // rooms, items and options
    std::set<std::string> endings;
    std::map<std::string, Diagnostic> errors;
    std::optional<Diagnostic> error_in_dialog;

private:
    struct Outcome {
        Rule rule;
        Trace trace;
        State state;
        std::vector<std::pair<CellId, Value>> results;
        std::optional<Diagnostic> error;
        bool taken = false;
    };

    // search.cpp
    void add_steps_across_floors(const State& start);
    void open(const State& start);
    void explore();
    void rebuild(const Order& order);
    void choose_order();
    std::vector<Change> changes() const;
    Change change_by(const Lessons& known, bool Rule::*left_out);
    void add_up(Lessons& known);
    Set plainly_impossible(const Action& action);

    // learning.cpp
    bool learn(std::size_t action);
    void learn_in_bulk(std::size_t action, const Marks& other);
    bool is_fully_known(std::size_t action);
    void try_rolls(std::size_t action, const Marks& marks, std::optional<Point> stance, std::vector<Outcome>& outcomes);
    std::vector<Outcome> try_action(std::size_t action, const Marks& marks);
    static bool note_reads(Lessons& known, const std::vector<Outcome>& outcomes);
    Set keep(std::size_t action, const Marks& marks, std::vector<Outcome>& outcomes, bool is_reached);
    void note(Outcome& outcome);
    void check_growth(CellId id, const Trace& trace) const;

    // scouting.cpp
    void scout(Marks marks);
    bool is_novel(const Rule& rule) const;
    std::optional<Marks> nearest_novelty(const Marks& from, bool only_moving);
    std::set<Pin> scouted_;

    // counters.cpp
    struct Example {
        Marks marks;
        std::vector<CellId> counters;
        std::vector<std::size_t> sizes{};  // how many values of each shared one it has been run at
    };
    void note_counters(std::size_t action, const Marks& marks, const Rule& rule);
    void try_ahead(std::size_t action, const Marks& marks);
    bool run_at_new_counts(std::size_t action, Example& example);
    void learn_ahead();

    std::map<std::pair<std::size_t, Pins>, Example> examples_;  // by action, and what else it read
    std::map<CellId, std::set<std::size_t>> stepped_by_;
    Company company_;
    Order order_;
    bool by_story_ = false;
};

// The next rolls to try after those of a trace, in order. False when there are none left.
bool next_rolls(const Trace& trace, std::vector<std::int64_t>& rolls);

}  // namespace dogear::solver

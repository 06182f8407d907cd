// Finds every state that a player can reach, and those from which a goal can be reached.
//
// Running an action in one state gives a rule that holds in every state which agrees on what it read. The search runs
// each action until its rules cover all the states reached so far, applies them to whole sets of states, and repeats.
#pragma once

#include "solve/execution/action_run.hpp"

namespace dogear::solver {

// One outcome of an action. It applies in the states of `condition` that have the required values.
struct Rule {
    Assignments required;
    StateSet condition = full_set;  // narrower only if symbolic evaluation was used
    Assignments writes;
    std::vector<std::int64_t> rolls;
    bool wins = false;
    std::optional<Point> start_point;  // where in the patch the hero must stand, if it matters
    bool uncertain = false;            // a real game may not go this way
    std::optional<NoProof> doubt;      // why it is uncertain, or why it leaves the hero's patch unsettled
    bool refuted = false;              // a replay did not go this way, so routes avoid it
};

// What has been learnt about one action.
struct Transitions {
    std::vector<Rule> rules;                  // only those that change something, or win
    std::vector<Assignments> covered_guards;  // what `covered` is rebuilt from when the variable order changes
    StateSet covered = empty_set;             // the states in which its outcomes are known
    StateSet applicable = empty_set;          // the states in which some rule applies
    Relation relation = empty_set;            // all the rules as one diagram, from a state to its successors
    StateSet checked = empty_set;             // a set of reached states that is known to lie within `covered`
    bool symbolic = false;                    // it reads so much that it is evaluated symbolically

    // What has been learnt since the last `commit`, which adds it to the sets above.
    std::size_t rules_added = 0;
    std::vector<StateSet> newly_covered;
};

// A state in which the player first gets control. There are several if the game's opening uses chance.
struct InitialState {
    Valuation valuation;
    std::vector<std::int64_t> rolls;
    bool ended = false;
    bool wins = false;
    std::optional<NoProof> doubt;
    SourceLocation last_roll;
};

// What the search has seen of which variables go together, from which their order in the diagrams is chosen.
struct Affinities {
    using Groups = std::set<std::vector<VarId>>;
    Groups written;     // by one rule
    Groups used;        // read or written by one rule
    Assignments story;  // each value that scouting met, in the order that it did
};

// ordering.cpp. `by_story` suits a game whose rooms open one after another, and matters only if there are very many.
Levels order_variables(const Model& model, const Affinities& affinities, bool by_story);

class Search {
public:
    // Runs the whole forward search. Throws NoProof.
    Search(const Model& game, Budget& limits);

    // backward_reachability.cpp
    // The reached states from which the goal can be reached, by rules that are not refuted.
    StateSet leading_to(StateSet goal);
    // The reached states in which one action wins.
    StateSet winning(bool surely = false);
    // The states from which a win can be reached wherever in their zones the party turns out to be.
    StateSet sure_to_win();
    StateSet guard_of(const Rule& rule) { return mdd->intersect(mdd->matching(rule.required), rule.condition); }
    void refute(std::size_t action, const Rule& rule);
    void forget_refutations();
    bool applies(const Rule& rule, const Valuation& valuation) const;

    const Model& model;
    Budget& budget;
    SimContext context;
    std::vector<Action> actions;
    std::vector<Transitions> transitions;  // by action
    std::vector<InitialState> initial_states;
    std::unique_ptr<Mdd> mdd;
    StateSet reached = empty_set;

    std::set<ObjectId> objects_reached;  // rooms, items and options
    std::set<std::string> endings;
    std::map<std::string, Diagnostic> errors;
    std::optional<Diagnostic> error_in_dialog;

private:
    struct Outcome {
        Rule rule;
        Trace trace;
        State state;
        std::vector<std::pair<VarId, Value>> results;
        std::optional<Diagnostic> error;
        bool taken = false;
    };

    // search.cpp
    void add_steps_across_floors();
    void find_initial_states();
    void explore();
    void rebuild(const Levels& order);
    void choose_order();
    std::vector<Relation> relations() const;
    Relation relation_without(const Transitions& known, bool Rule::*left_out);
    void commit(Transitions& known);
    StateSet plainly_impossible(const Action& action);

    // learning.cpp
    bool learn(std::size_t action);
    void try_rolls(std::size_t action, const Valuation& valuation, std::optional<Point> start_point,
                   std::vector<Outcome>& outcomes);
    std::vector<Outcome> try_action(std::size_t action, const Valuation& valuation);
    void add_rules(std::size_t action, const Valuation& valuation, std::vector<Outcome> outcomes, bool is_reached);
    void note(Outcome& outcome);
    void check_growth(VarId id, const Trace& trace) const;
    void count_run_on(ObjectId screen);
    std::map<ObjectId, std::int64_t> runs_by_screen_;

    // scouting.cpp
    void scout(Valuation valuation);
    bool is_novel(const Rule& rule) const;
    std::optional<Valuation> nearest_new_state(const Valuation& from, bool only_moving);
    std::set<Assignment> scouted_;

    // counters.cpp
    // A state in which an action changed some numbers, from which to make up states with other counts.
    struct Example {
        Valuation valuation;
        std::vector<VarId> counters;
        std::vector<std::size_t> sizes{};  // how many values of each shared counter it has been run at
    };
    void note_counters(std::size_t action, const Valuation& valuation, const Rule& rule);
    void try_ahead(std::size_t action, const Valuation& valuation);
    bool run_at_new_counts(std::size_t action, Example& example);
    void learn_ahead();

    std::map<std::pair<std::size_t, Assignments>, Example> examples_;  // by action, and what else it read
    std::map<VarId, std::set<std::size_t>> stepped_by_;                // the actions that change each counter
    Affinities affinities_;
    Levels order_;
    bool by_story_ = false;
};

// Sets the rolls to the next combination after those of a trace. Gives false when there are none left.
bool next_rolls(const Trace& trace, std::vector<std::int64_t>& rolls);

struct Move {
    std::size_t action = 0;
    const Rule* rule = nullptr;
};
using Moves = std::vector<Move>;

// routes.cpp
Valuation successor(Valuation valuation, const Rule& rule);
// The moves that can be made in a state, wins included.
Moves moves_in(const Search& search, const Valuation& valuation);
// A short way to the goal. `possible` holds the states from which the goal can be reached, and must include `from`.
Moves find_route(Search& search, const Valuation& from, StateSet goal, StateSet possible);

}  // namespace dogear::solver

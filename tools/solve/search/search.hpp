// Finds every state that a player can reach, and those from which a goal can be reached.
//
// Running an action in one state gives a rule that holds in every state which agrees on what it read. The search runs
// each action until its rules cover all the states reached so far, applies them to whole sets of states, and repeats.
#pragma once

#include "solve/execution/action_run.hpp"
#include "solve/search/guard_index.hpp"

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
    bool forced = false;               // the action's other forced rules may happen instead, and no luck decides it
    SourceLocation handler{};
    Timing timing{};
    bool refuted = false;  // a replay did not go this way, so routes avoid it
};

// The states that one run of an action stands for, with one outcome of chance or with all of them.
struct Coverage {
    Assignments required;
    StateSet condition = full_set;
    std::set<ObjectId> reaches{};  // if the run was in a made-up state: what is reached if any of these states is
    std::size_t path = 0;          // which outcome of chance; 0 for all
    bool loses = false;
    std::optional<NoProof> gap{};  // why it is not known where the action leads
};

// What has been learnt about one action.
struct Transitions {
    std::vector<Rule> rules;  // only those that change something, or win
    std::vector<Coverage> coverage;
    // Each outcome of chance may read other variables, so each is covered apart. A path is the range and result of each
    // roll, and a tree is all the paths of one run. A state is covered if every path of some tree covers it.
    std::map<std::vector<std::int64_t>, std::size_t> paths;
    std::set<std::set<std::size_t>> trees{{0}};
    GuardIndex rule_index;
    GuardIndex coverage_index;
    StateSet impossible = empty_set;  // states in which it need not be tried
    std::set<VarId> support;          // every variable that those and the coverage may depend on
    std::size_t runs = 0;             // the number of states that it has been tried in
    bool symbolic = false;            // it reads so much that it is evaluated symbolically

    // The same as diagrams, which `commit` brings up to date.
    Relation relation = empty_set;            // from a state to its successors
    std::map<std::uint32_t, Relation> parts;  // of it, by their top levels, since saturation applies each at its top
    StateSet covered = empty_set;             // the states in which its outcomes are known
    std::map<std::size_t, StateSet> covered_by_path;
    std::size_t rules_committed = 0;
    std::size_t coverage_committed = 0;
    StateSet checked = empty_set;  // a set of reached states that is known to lie within `covered`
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
    Groups written;                               // by one rule
    Groups used;                                  // read or written by one rule
    Assignments story;                            // each value that scouting met, in the order that it did
    std::map<ValueIndex, std::set<VarId>> menus;  // for each menu, what is read by the rules that open it
};

enum class OrderStyle : std::uint8_t {
    plain,
    by_story,      // suits a game whose rooms open one after another, and differs only if there are very many
    refined,       // suits a web of puzzles, and takes a while to work out
    shared_first,  // suits a few variables that decide which others are read
};
// ordering.cpp
Levels order_variables(const Model& model, const Affinities& affinities, OrderStyle style);
// annealing.cpp: reorders the variables so that few groups reach across any one level.
std::vector<VarId> refine_order(const std::vector<VarId>& order, const std::vector<std::vector<VarId>>& groups);

struct Move {
    std::size_t action = 0;
    const Rule* rule = nullptr;
};
using Moves = std::vector<Move>;

struct Shortcuts;

class Search {
public:
    // With `goes_round_gaps`, an action that cannot be followed is noted in its coverage, and does not end the search.
    Search(const Model& game, Budget& limits, bool goes_round_gaps);
    // Runs the whole forward search. Throws NoProof.
    void run();
    // The moves by which scouting came to a win, if it did.
    Moves scouted_win() const;
    // The first gap that was met in a reached state, even if the search did not finish.
    std::optional<NoProof> first_gap;

    // closures.cpp
    // The reached states from which the goal can be reached, by rules that are not refuted.
    StateSet leading_to(StateSet goal);
    // The reached states in which one action wins.
    StateSet winning();
    // All that these rules lead to from the set; or, backward, all the reached states that they lead into it from.
    StateSet closure(StateSet set, bool backward, const std::vector<const Rule*>& rules, std::span<const Relation> all);
    std::vector<const Rule*> open_rules() const;  // those that are not refuted
    // The reached states in which an action is paused, so that the player has no say.
    StateSet paused();
    StateSet states_of(const Coverage& one) { return mdd->intersect(mdd->matching(one.required), one.condition); }
    // sure_wins.cpp: the states from which a real player can be sure to have a way to a win, or to one of `also`. That
    // is wherever in their zones the party turns out to be, and however little time any process has left.
    StateSet sure_to_win(StateSet also = empty_set);
    bool is_exact() const;  // whether the real game allows all that the rules do

    // search.cpp
    StateSet guard_of(const Rule& rule) { return mdd->intersect(mdd->matching(rule.required), rule.condition); }
    void refute(std::size_t action, const Rule& rule);
    void forget_refutations();
    bool applies(const Rule& rule, const Valuation& valuation) const;
    // The relations of all the rules that are not refuted, or of only some of those.
    std::vector<Relation> relations();
    std::vector<Relation> relations(const std::function<bool(const Rule&)>& wanted);
    // The same for any rules, with one relation for each top level.
    using Parts = std::map<std::uint32_t, Relation>;
    Parts parts_of(std::span<const Rule> rules, const std::function<bool(const Rule&)>& wanted = {});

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
    void reach_only_the_start();
    bool rebuild(const Levels& order, std::uint64_t most_work = UINT64_MAX / 2);
    void choose_order(std::uint64_t most_work);
    void add_assumed_puzzles();
    void commit(Transitions& known);
    void recommit(Transitions& known);
    bool is_covered(std::size_t action, const Valuation& valuation) const;
    std::set<std::size_t> paths_covering(std::size_t action, const Valuation& valuation) const;

    // preconditions.cpp
    StateSet with_value(PropertyRef ref, const Value& value, std::set<VarId>& support);
    StateSet in_room(ObjectId room, std::set<VarId>& support);
    StateSet without_item(ObjectId item, std::set<VarId>& support);
    StateSet plainly_impossible(const Action& action, std::set<VarId>& support);
    // For a character: the states in which they are in the room on screen, and what that depends on.
    std::map<ObjectId, std::pair<StateSet, std::set<VarId>>> meetings_;

    // learning.cpp
    void learn(std::size_t action);
    void learn_in_bulk(std::size_t action, const Valuation& example);
    void try_rolls(std::size_t action, const Valuation& valuation, const State& state, std::optional<Point> start_point,
                   std::vector<Outcome>& outcomes, std::optional<VarId> raised = {});
    bool is_left_to_assumption(const Action& action, const Valuation& valuation, const Outcome& outcome) const;
    bool make_rule(std::size_t action, const Valuation& valuation, Outcome& outcome, Coverage& coverage,
                   bool is_reached);
    void note_gap(const NoProof& gap, Coverage& coverage, bool is_reached);
    std::vector<Outcome> try_action(std::size_t action, const Valuation& valuation);
    void add_rules(std::size_t action, const Valuation& valuation, std::vector<Outcome> outcomes, bool is_reached);
    bool try_made_up(std::size_t action, const Valuation& valuation);
    void note(Outcome& outcome);
    void note_affinities(const Rule& rule, const Trace& trace);
    std::optional<NoProof> check_growth(Assignment write, const Trace& trace) const;
    std::optional<NoProof> count_run_on(ObjectId screen);
    bool goes_round_gaps_;
    std::map<ObjectId, std::int64_t> runs_by_screen_;

    // dead_variables.cpp
    struct WasNotDead {};
    void find_scratch_variables();
    bool update_liveness();
    void check_liveness(const Valuation& valuation, const Trace& trace);  // throws WasNotDead
    // The variables that may hold anything after this rule, each with its last value.
    Assignments dead_after(const Rule& rule) const;
    std::set<VarId> scratch_;                      // those that were dead outside menus, when the search got costly
    std::set<std::pair<ValueIndex, VarId>> live_;  // at a value of the menu variable

    // large_numbers.cpp
    void try_larger_numbers(std::size_t action, const Valuation& valuation, std::vector<Outcome>& outcomes);

    // scouting.cpp
    void scout(Valuation valuation);
    bool is_novel(const Rule& rule) const;
    std::optional<Valuation> nearest_new_state(const Valuation& from, bool only_moving);
    std::set<Assignment> scouted_;
    std::vector<Valuation> landmarks_;  // each state in which it had just done something new
    // The first scout's moves, as an action and the number of its rule, until it comes to a win.
    std::vector<std::pair<std::size_t, std::size_t>> trail_;
    bool extends_trail_ = true;

    // relaxation.cpp
    using Domains = std::vector<std::set<ValueIndex>>;  // by variable
    void learn_relaxed();
    void learn_over(std::size_t action, Domains& domains, StateSet opened, StateSet& skipped);
    StateSet as_menus_are_opened();
    bool is_worth_combining(Assignment one) const;
    void confirm_reached();

    // counters.cpp
    // A state in which an action changed some numbers, from which to make up states with other counts.
    struct Example {
        Valuation valuation;
        std::vector<VarId> counters;
        std::vector<std::size_t> sizes{};  // how many values of each shared counter it has been run at
    };
    void note_counters(std::size_t action, const Valuation& valuation, const Rule& rule);
    bool run_at_new_counts(std::size_t action, Example& example);
    void learn_ahead();

    std::map<std::pair<std::size_t, Assignments>, Example> examples_;  // by action, and what else it read
    std::map<VarId, std::set<std::size_t>> stepped_by_;                // the actions that change each counter
    std::shared_ptr<const Shortcuts> shortcuts_;                       // the latest that a closure used
    Affinities affinities_;
    OrderStyle style_ = OrderStyle::plain;
};

// Sets the rolls to the next combination after those of a trace. Gives false when there are none left.
bool next_rolls(const Trace& trace, std::vector<std::int64_t>& rolls);

// routes.cpp
Valuation successor(Valuation valuation, const Rule& rule);
// The moves that can be made in a state, wins included.
Moves moves_in(const Search& search, const Valuation& valuation);
// A short way to the goal. `possible` holds the states from which the goal can be reached, and must include `from`.
Moves find_route(Search& search, const Valuation& from, StateSet goal, StateSet possible);
// Takes needless moves out of a list that ends with a win.
void shorten_win(Search& search, const Valuation& from, Moves& moves);

}  // namespace dogear::solver

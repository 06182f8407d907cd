// `dogear solve`: proves that a game can always be finished, or shows how a player can get stuck. It is a symbolic
// model checker whose model is the engine itself. docs/solving.md has the verdicts, and what they assume.
//
// A game has far too many states to list: 40 independent puzzles of three stages each make 3^40. So the solver drops
// what cannot matter, learns rules that each hold for many states, and applies them to whole sets of states.
//
// 1. slicing/ reads the scripts, and finds the properties, statements and actions that can affect a win.
// 2. encoding/ turns those properties into variables with few values each. A state is their values, and the open menu
//    or called screen. Each timer or background script that matters, a process, is a variable too.
// 3. positions/ does the same for where people stand. The floor is cut into patches inside which walking triggers
//    nothing, and a step into a neighbouring patch is an action. In most rooms position does not matter at all.
// 4. execution/ runs one action in one state through the engine's own `step`, and records what it read and wrote.
//    `step` is deterministic, so the action writes the same values in every state that agrees on what it read. One run
//    thus gives a rule such as "in the hall, with the key held: lose the key, and open the door". Each outcome of
//    chance gives its own rule.
// 5. diagrams/ holds sets of states as decision diagrams, and applies rules to a whole set at once.
// 6. search/ alternates steps 4 and 5. Wherever a reached state is not covered by an action's rules, the action is run
//    there, and the new rules enlarge the reached set. When every action is covered in every reached state and no rule
//    leads anywhere new, that set is exactly the reachable states. The same rules, applied backward from the wins, give
//    the states that can still win. The game is solvable if the two sets are equal.
//
// Three things are approximate: where someone stands, when a process runs, and very large numbers. For those the rules
// allow more than the real game does. The verdicts `unwinnable` and `dead_end` must then hold even with the luckiest
// outcome, and `solvable` even with the unluckiest (search/sure_wins.cpp). A win or a dead end counts only once it has
// been played in the real game. Something is called unreachable only if no outcome reaches it.
//
// An action that cannot be followed leaves a gap, which may lead anywhere. The solver also checks itself, and throws
// NoProof rather than guess. A write or an error that the slice did not predict gives `unknown`, and so does a play
// that fails when it is run as `dogear test` would run it.
#pragma once

#include "solve/assumptions.hpp"
#include "solve/budget.hpp"
#include "state/state.hpp"

namespace dogear {
namespace solver {
class Search;
}

struct SolveOptions {
    std::int64_t max_states = 2'000'000;
    double max_seconds = 120;
    std::uint64_t seed = 0;
    std::optional<Source> save{};  // to start from, instead of a new game
    Assumptions assumptions{};
    solver::Budget::ProgressCallback progress{};
    bool try_every_technique = false;  // for tests: use even the techniques that only a large game needs
    // For hints and the chart (tools/puzzles). It is given the finished search of what a win needs, and no verdict or
    // play is worked out. They rely on each rule being a move that a player can make, walking and handing over
    // included.
    // If the search gives up, it is given what had been learnt by then.
    std::function<void(solver::Search&, bool finished)> inspect{};
    // With `inspect`: go on past statements that the solver cannot follow. What the search finds is then only a guess.
    bool guesses = false;
};

struct Solution {
    enum class Verdict : std::uint8_t { solvable, dead_end, unwinnable, unknown };
    Verdict verdict = Verdict::unknown;
    std::int64_t states = 0;    // how many times an action was really run
    double states_covered = 0;  // how many reachable states those runs stand for
    double seconds = 0;

    // These two may be found even if the verdict is unknown.
    std::string walkthrough;    // a play, if a win is possible
    std::string dead_end_play;  // a play that ends with the fatal action
    std::string fatal_action;
    // That action and what it changed, or why the verdict is unknown. The file is "" where no line is to blame.
    Diagnostics explanation;
    std::optional<Diagnostic> lost_puzzle;    // the later step that the fatal action makes impossible, and why
    Diagnostics gaps;                         // each line past which the search could not go
    bool sound_up_to_gaps = false;            // a win, or one of those, can always be reached
    std::vector<std::string> rooms_searched;  // if there are gaps
    Diagnostics assumptions;
    Diagnostics script_errors;  // met on the way

    // By "endings", "rooms", "items" and "options". Those that could not be worked out are left out.
    std::map<std::string, std::vector<std::string>> unreachable;
    bool unreachable_complete = false;
    bool reads_profile = false;  // so a player who has played before may fare differently
};

// Throws a LocatedError if the save is refused, or the game fails as it starts.
Solution solve(const std::shared_ptr<const Content>& content, const SolveOptions& options);

// report.cpp
std::string_view name_of(Solution::Verdict verdict);
std::string solution_json(const Solution& solution);  // on one line
std::string solution_text(const Solution& solution);  // for a person
std::string verdict_text(const Solution& solution);   // the end of that, without the lines that name a place

}  // namespace dogear

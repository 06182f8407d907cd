// `dogear solve`: proves that a game can always be finished, or shows how it cannot. docs/solving.md has the argument.
#pragma once

#include "solve/budget.hpp"
#include "state/state.hpp"

namespace dogear {

struct SolveOptions {
    std::int64_t max_states = 2'000'000;
    double max_seconds = 120;
    std::uint64_t seed = 0;
    std::optional<Source> save{};  // to start from, instead of a new game
    solver::Budget::Progress progress{};
    bool try_every_means = false;  // for tests: even those that only a large game needs
};

struct Solution {
    enum class Verdict : std::uint8_t { solvable, dead_end, unwinnable, unknown };
    Verdict verdict = Verdict::unknown;
    std::int64_t states = 0;    // in which an action was really run
    double states_covered = 0;  // that those runs stand for
    double seconds = 0;

    std::string walkthrough;    // a play, if a win is possible
    std::string dead_end_play;  // a play that ends with the fatal action
    std::string fatal_action;
    // That action and what it changed; or why the verdict is unknown. The file is "" where no line is to blame.
    Diagnostics explanation;
    Diagnostics script_errors;  // met on the way

    // By "endings", "rooms", "items" and "options". Those that could not be worked out are left out.
    std::map<std::string, std::vector<std::string>> unreachable;
    bool unreachable_complete = false;
    bool reads_profile = false;  // so a player who has played before may fare differently
};

// Throws a Refusal if the save is refused, or the game fails as it starts.
Solution solve(const std::shared_ptr<const Content>& content, const SolveOptions& options);

// report.cpp
std::string_view name_of(Solution::Verdict verdict);
// One line.
std::string solution_json(const Solution& solution);
// For a person.
std::string solution_text(const Solution& solution);

}  // namespace dogear

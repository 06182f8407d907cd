// What the solver's tests share.
#pragma once

#include "solve/solve.hpp"
#include "state/world.hpp"
#include "support/games.hpp"

namespace dogear {

using Verdict = Solution::Verdict;

// Solves the game, and checks that each play passes, and ends as its verdict says.
Solution solved(const std::shared_ptr<const Content>& content, const SolveOptions& options = {});
// "solvable", or the verdict with its file and line: "dead_end game/rooms/hall.script:3".
std::string verdict_of(const Solution& solution);
// For small_game with these changes.
std::string verdict_of(const FilesInMemory& changes);

// A small game from a seed. Its floors are cut only at the xs that the exhaustive search knows, `n` only grows and is
// compared with at most 3, and only the length and members of `log` are read.
FilesInMemory random_game(std::uint64_t seed, bool with_screens = false);

// A small game from a seed, on a floor of 60-pixel tiles, whose win depends on where people stand.
FilesInMemory tiled_game(std::uint64_t seed);

// Small games from a seed. The first kind has timers and background scripts, whose waits are a few ticks long. The
// second has money, a clock, a password, and now and then a test that the solver cannot follow.
FilesInMemory timed_game(std::uint64_t seed);
FilesInMemory counting_game(std::uint64_t seed);

// Where the exhaustive search walks to, and which positions it takes to be the same.
struct PositionGrid {
    Polygon points;
    std::function<int(Point)> zone;
    std::function<std::string(const World&)> more{};  // whatever else tells two states apart
    bool waits = false;                               // the player may also let one tick pass
};
PositionGrid grid_for_random_games();
PositionGrid grid_for_tiled_games();
PositionGrid grid_for_timed_games();
PositionGrid grid_for_counting_games();

// Tries every action with every roll in every state, with none of the solver's code.
struct ExhaustiveResult {
    std::optional<Verdict> verdict;  // nothing if the game was too large
    std::size_t states = 0;
    std::size_t runs = 0;
    std::set<std::string> dead;     // by exhaustive_key
    std::set<std::string> reached;  // "rooms hall", "items key", "options chat.bye", "endings won"
};
ExhaustiveResult search_exhaustively(const Content& content, const PositionGrid& grid, std::size_t most_states);
std::string exhaustive_key(const Content& content, const PositionGrid& grid, const State& state);

// A count from the environment, for a longer run than the usual one.
std::uint64_t number_from_environment(const char* variable, std::uint64_t otherwise);
std::string listing_of(const FilesInMemory& files);

}  // namespace dogear

// Compares the solver with the exhaustive search on random games.
#include "solving.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

void compare_reach(const Content& content, const Solution& solution, const ExhaustiveResult& plain) {
    std::map<std::string, std::vector<std::string>> all{{"endings", {}}};
    for (const ObjectId id : content.all(Kind::room)) all["rooms"].push_back(content[id].id);
    for (const ObjectId id : content.all(Kind::item)) all["items"].push_back(content[id].id);
    for (const ObjectId dialog : content.all(Kind::dialog)) {
        for (const ObjectId id : content[dialog].children) all["options"].push_back("chat." + content[id].id);
    }
    all["endings"].emplace_back("won");
    for (const auto& [group, names] : all) {
        for (const std::string& name : names) {
            const bool listed = std::ranges::count(solution.unreachable.at(group), name) > 0;
            EXPECT_NE(listed, plain.reached.contains(fmt::format("{} {}", group, name))) << group << " " << name;
        }
    }
}

// DOGEAR_SOLVE_GAMES=10000 runs more, and DOGEAR_SOLVE_SEED starts elsewhere.
void compare_random_games(std::uint64_t usual_count, bool with_screens) {
    const std::uint64_t wanted = number_from_environment("DOGEAR_SOLVE_GAMES", usual_count);
    const PositionGrid grid = grid_for_random_games();
    std::map<Verdict, std::uint64_t> verdicts;
    std::uint64_t games = 0;
    std::uint64_t too_large = 0;
    std::uint64_t sliced = 0;
    std::uint64_t runs = 0;
    std::uint64_t plain_runs = 0;
    for (std::uint64_t seed = number_from_environment("DOGEAR_SOLVE_SEED", 0);
         games < wanted && !testing::Test::HasFailure(); ++seed) {
        const FilesInMemory files = random_game(seed, with_screens);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, listing_of(files)));
        const auto content = content_of(files);
        const ExhaustiveResult plain = search_exhaustively(*content, grid, 200);
        too_large += plain.verdict ? 0 : 1;
        if (!plain.verdict) continue;
        for (const bool every_technique : {false, true}) {
            const Solution solution = solved(content, {.try_every_technique = every_technique});
            ASSERT_EQ(name_of(solution.verdict), name_of(*plain.verdict)) << solution_text(solution);
            compare_reach(*content, solution, plain);
            if (solution.verdict == Verdict::dead_end) {
                PlayRunner runner(content, {});
                runner.run(Source("dead_end.play", solution.dead_end_play));
                EXPECT_TRUE(plain.dead.contains(exhaustive_key(*content, grid, runner.session().state())))
                    << solution.dead_end_play;
            }
            if (every_technique) continue;
            sliced += solution.states_covered < static_cast<double>(plain.states) ? 1 : 0;
            runs += static_cast<std::uint64_t>(solution.states);
        }
        ++games;
        ++verdicts[*plain.verdict];
        plain_runs += plain.runs;
    }
    fmt::print(
        "{} games: {} solvable, {} dead_end, {} unwinnable; {} sliced; {} runs against {}; {} more were too large\n",
        games, verdicts[Verdict::solvable], verdicts[Verdict::dead_end], verdicts[Verdict::unwinnable], sliced, runs,
        plain_runs, too_large);
    for (const Verdict verdict : {Verdict::solvable, Verdict::dead_end, Verdict::unwinnable})
        EXPECT_GE(verdicts[verdict], games / 20);
    EXPECT_GE(sliced, games / 4);
    EXPECT_LE(runs, plain_runs / 4);
}

TEST(SolveRandomGames, AgreesWithAnExhaustiveSearch) { compare_random_games(300, false); }

TEST(SolveRandomGames, AgreesWithAnExhaustiveSearchOnScreens) { compare_random_games(150, true); }

// The solver may have no proof for some of these games, but whatever it does say must be true.
void compare_where_proved(FilesInMemory (*make)(std::uint64_t), const PositionGrid& grid, std::uint64_t usual_count) {
    const std::uint64_t wanted = number_from_environment("DOGEAR_SOLVE_GAMES", usual_count);
    std::map<Verdict, std::uint64_t> verdicts;
    std::uint64_t games = 0;
    for (std::uint64_t seed = number_from_environment("DOGEAR_SOLVE_SEED", 0);
         games < wanted && !testing::Test::HasFailure(); ++seed) {
        const FilesInMemory files = make(seed);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, listing_of(files)));
        const auto content = content_of(files);
        const ExhaustiveResult plain = search_exhaustively(*content, grid, 600);
        if (!plain.verdict) continue;
        const Solution solution = solved(content, {.try_every_technique = seed % 2 == 1});
        ++games;
        ++verdicts[solution.verdict];
        if (solution.verdict == Verdict::unknown) {
            EXPECT_THAT(solution_text(solution), testing::StartsWith("game/"));
        } else {
            EXPECT_EQ(name_of(solution.verdict), name_of(*plain.verdict)) << solution_text(solution);
        }
        if (solution.dead_end_play.empty()) continue;
        PlayRunner runner(content, {});
        runner.run(Source("dead_end.play", solution.dead_end_play));
        EXPECT_TRUE(plain.dead.contains(exhaustive_key(*content, grid, runner.session().state())))
            << solution.dead_end_play;
    }
    fmt::print("{} games: {} solvable, {} dead_end, {} unwinnable, {} unknown\n", games, verdicts[Verdict::solvable],
               verdicts[Verdict::dead_end], verdicts[Verdict::unwinnable], verdicts[Verdict::unknown]);
    for (const Verdict verdict : {Verdict::solvable, Verdict::dead_end, Verdict::unwinnable})
        EXPECT_GE(verdicts[verdict], games / 20);
    EXPECT_LE(verdicts[Verdict::unknown], games / 4);
}

TEST(SolveRandomGames, AgreesWithATickByTickSearchOnTimersAndBackgroundScripts) {
    compare_where_proved(timed_game, grid_for_timed_games(), 150);
}

TEST(SolveRandomGames, AgreesWithAnExhaustiveSearchOnMoneyClocksPasswordsAndGaps) {
    compare_where_proved(counting_game, grid_for_counting_games(), 150);
}

// These games are made to depend on where people stand, so some have no proof.
TEST(SolveTiledGames, AgreesWithAnExhaustiveSearchOrNamesALine) {
    const std::uint64_t wanted = number_from_environment("DOGEAR_SOLVE_GAMES", 20);
    const PositionGrid grid = grid_for_tiled_games();
    std::map<Verdict, std::uint64_t> verdicts;
    std::uint64_t games = 0;
    std::uint64_t too_large = 0;
    for (std::uint64_t seed = number_from_environment("DOGEAR_SOLVE_SEED", 0); games < wanted; ++seed) {
        const FilesInMemory files = tiled_game(seed);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, listing_of(files)));
        const auto content = content_of(files);
        const Solution solution = solved(content);
        if (solution.verdict == Verdict::unknown) {
            EXPECT_THAT(solution_text(solution), testing::StartsWith("game/"));
        } else if (const ExhaustiveResult plain = search_exhaustively(*content, grid, 600); plain.verdict) {
            EXPECT_EQ(name_of(solution.verdict), name_of(*plain.verdict));
        } else {
            ++too_large;
            continue;
        }
        ++games;
        ++verdicts[solution.verdict];
    }
    fmt::print("{} games: {} solvable, {} dead_end, {} unwinnable, {} unknown; {} more were too large\n", games,
               verdicts[Verdict::solvable], verdicts[Verdict::dead_end], verdicts[Verdict::unwinnable],
               verdicts[Verdict::unknown], too_large);
    for (const Verdict verdict : {Verdict::solvable, Verdict::dead_end, Verdict::unwinnable})
        EXPECT_GE(verdicts[verdict], games / 10);
    EXPECT_LE(verdicts[Verdict::unknown], games / 3);
}

}  // namespace
}  // namespace dogear

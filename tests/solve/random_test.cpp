#include <cstdlib>

#include "solving.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

std::uint64_t number_in(const char* variable, std::uint64_t otherwise) {
    const char* text = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
    return text == nullptr ? otherwise : std::stoull(text);
}

std::string listing_of(const FilesInMemory& files) {
    std::string text;
    for (const auto& [path, bytes] : files) text += fmt::format("--- {}\n{}\n", path, bytes);
    return text;
}

void compare_reach(const Content& content, const Solution& solution, const Exhaustion& plain) {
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
TEST(SolveRandomGames, AgreesWithAnExhaustiveSearch) {
    const std::uint64_t wanted = number_in("DOGEAR_SOLVE_GAMES", 300);
    std::map<Verdict, std::uint64_t> verdicts;
    std::uint64_t games = 0;
    std::uint64_t too_large = 0;
    std::uint64_t sliced = 0;
    std::uint64_t runs = 0;
    std::uint64_t plain_runs = 0;
    for (std::uint64_t seed = number_in("DOGEAR_SOLVE_SEED", 0); games < wanted && !HasFailure(); ++seed) {
        const FilesInMemory files = random_game(seed);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, listing_of(files)));
        const auto content = content_of(files);
        const Exhaustion plain = search_exhaustively(*content, 200);
        too_large += plain.verdict ? 0 : 1;
        if (!plain.verdict) continue;
        for (const bool foresees : {false, true}) {
            const Solution solution = solved(content, {.foresee_always = foresees});
            ASSERT_EQ(name_of(solution.verdict), name_of(*plain.verdict)) << solution_text(solution);
            compare_reach(*content, solution, plain);
            if (solution.verdict == Verdict::dead_end) {
                PlayRunner runner(content, {});
                runner.run(Source("dead_end.play", solution.dead_end_play));
                EXPECT_TRUE(plain.dead.contains(exhaustive_key(*content, runner.session().state())))
                    << solution.dead_end_play;
            }
            if (foresees) continue;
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

}  // namespace
}  // namespace dogear

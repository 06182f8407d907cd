// The games in puzzles/, each of which has a known verdict.
#include <filesystem>

#include "solving.hpp"

namespace dogear {
namespace {

std::vector<std::string> puzzle_games() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/solve/puzzles"))) {
        if (entry.is_directory()) names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

class SolvePuzzleGame : public testing::TestWithParam<std::string> {};

// The limit is raised so that a slow build gets the same answer.
TEST_P(SolvePuzzleGame, GetsItsKnownVerdict) {
    const std::string game = source_path("tests/solve/puzzles/" + GetParam());
    const std::string truth = file_text(game + "/truth");
    const CommandResult ran = run_dogear(fmt::format("solve '{}' --max-seconds 3000", game));
    EXPECT_THAT(ran.out, testing::StartsWith(fmt::format(R"({{"verdict":"{}")", truth.substr(0, truth.find('\n')))))
        << ran.err;
}

INSTANTIATE_TEST_SUITE_P(Known, SolvePuzzleGame, testing::ValuesIn(puzzle_games()),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace dogear

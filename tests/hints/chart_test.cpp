// Which puzzles the chart has, and which of them need which.
#include "puzzles/chart.hpp"

#include "base/text.hpp"
#include "hints/hinting.hpp"

namespace dogear::hints {
namespace {

using testing::UnorderedElementsAre;

// Each puzzle as "stage: step < its needs ~ those of which it needs some", in the game with this hall.
std::vector<std::string> chart_with(const std::string& hall) {
    const auto guide =
        guide_for(content_of(well_game({{"game/rooms/hall.script", "on click arch:\n    goto(yard)\n" + hall},
                                        {"game/characters/cat.script", "on click:\n    flag = true\n"}})));
    const State start = opening_state(*guide->content, 0);
    const World world{*guide->content, start};
    const std::vector<Puzzle> puzzles = find_puzzles(guide->table, read_facts(guide->table, world).facts);
    const auto name = [&](const Puzzle& puzzle) {
        return world.content[std::get<input::Act>(guide->table.moves[puzzle.move].inputs[0]).target].id;
    };
    const auto names = [&](const std::vector<std::size_t>& numbers, const std::string& mark) {
        std::vector<std::string> all;
        all.reserve(numbers.size());
        for (const std::size_t number : numbers) all.push_back(name(puzzles.at(number)));
        std::ranges::sort(all);
        return all.empty() ? "" : mark + join(all, " ");
    };
    std::vector<std::string> lines;
    lines.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) {
        lines.push_back(fmt::format("{}: {}{}{}", puzzle.stage, name(puzzle), names(puzzle.needs, " < "),
                                    names(puzzle.needs_some, " ~ ")));
    }
    return lines;
}

TEST(PuzzleChart, LeavesOutWalkingAndWhatNoEndingNeeds) {
    EXPECT_THAT(chart_with("on use key on door:\n    end_game(\"home\")\n"),
                UnorderedElementsAre("0: mat", "1: door < mat"));
}

TEST(PuzzleChart, PutsPuzzlesThatAreOpenTogetherInOneStage) {
    EXPECT_THAT(chart_with("on use key on door:\n    if flag:\n        end_game(\"home\")\n"),
                UnorderedElementsAre("0: mat", "0: cat", "1: door < cat mat"));
}

TEST(PuzzleChart, DrawsNoArrowThatOthersImply) {
    EXPECT_THAT(chart_with("on use key on arch:\n    n = 1\n"
                           "on use key on door:\n    if n == 1:\n        end_game(\"home\")\n"),
                UnorderedElementsAre("0: mat", "1: arch < mat", "2: door < arch"));
}

TEST(PuzzleChart, ShowsTwoWaysToOneEndAsAlternatives) {
    EXPECT_THAT(chart_with("on use key on arch:\n    flag = true\n    n = 1\n"
                           "on click door:\n    if flag and n < 2:\n        end_game(\"home\")\n"),
                UnorderedElementsAre("0: mat", "0: cat", "1: arch < mat", "2: door ~ arch cat"));
}

}  // namespace
}  // namespace dogear::hints

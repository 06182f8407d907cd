// The sample adventure, as it is and with dead ends planted in it by mods.
#include "solving.hpp"

namespace dogear {
namespace {

Solution solve_sample(const FilesInMemory& mod = {}) {
    const TemporaryFolder folder;
    write_files(folder.path(), mod);
    const LoadResult loaded =
        open_game(source_path(""), mod.empty() ? std::vector<std::string>() : std::vector{folder.path()});
    if (has_errors(loaded.diagnostics)) throw std::runtime_error(text_of(loaded.diagnostics));
    return solved(loaded.content);
}

std::string fatal_action(const std::string& file, const std::string& script) {
    const Solution solution = solve_sample({{"game/" + file, script}});
    EXPECT_EQ(name_of(solution.verdict), "dead_end") << solution_text(solution);
    return solution.fatal_action;
}

TEST(SolveSample, CanAlwaysBeFinishedAndHasNothingOutOfReach) {
    const Solution solution = solve_sample();
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_LT(solution.states, 15'000);
    EXPECT_THAT(solution.script_errors, IsEmpty());
    EXPECT_THAT(solution_json(solution),
                HasSubstr(R"({"endings":[],"items":[],"options":[],"rooms":[]},"unreachable_complete":true)"));
}

TEST(SolveSample, FindsAWastedItem) {
    EXPECT_EQ(fatal_action("items/scone.script", "on use butter on this:\n    remove_item(butter)\n"),
              "use butter on scone");
}

TEST(SolveSample, FindsAOneWayDoor) {
    const std::string no_map = R"(on press "①", "②", "③", "④", "⑤", "⑥", "⑦":)" + std::string("\n    pass\n");
    EXPECT_EQ(
        fatal_action("rooms/headland.script", no_map + "on click to_square:\n    if lamp_lit:\n        original()\n"),
        "click gate");
}

TEST(SolveSample, FindsAPairThatDependsOnItsOrder) {
    EXPECT_EQ(fatal_action("rooms/cove.script",
                           "func grease_gear():\n    if not fitted_crank.visible:\n        original()\n"),
              "use crank on sluice");
}

TEST(SolveSample, FindsAnOptionThatClosesAnother) {
    EXPECT_EQ(
        fatal_action("dialogs/ask_tally.script", "option appeal \"Take it down!\" once:\n    date.enabled = false\n"),
        "choose appeal");
}

TEST(SolveSample, FindsAHeroLeftWhereTheyCannotBePlayed) {
    EXPECT_EQ(
        fatal_action("rooms/cave.script", "on click to_cove:\n    original()\n    nell.playable = jar_dim.found\n"),
        "click to_cave");
}

TEST(SolveSample, FindsGroundThatGoesAway) {
    EXPECT_EQ(fatal_action("rooms/cove.script", "on click to_quay:\n    original()\n    sandbar.enabled = false\n"),
              "click to_quay");
}

}  // namespace
}  // namespace dogear

// What the solver gives when it cannot follow all of a game, and what an author can have it assume.
#include "solving.hpp"

namespace dogear {
namespace {

// The lamp asks for a word, with a test that the solver cannot follow.
constexpr const char* riddle = R"(on click lamp:
    let answer = prompt("Well?")
    if starts_with(answer, "sesame"):
        open_up()
on click door:
    if flag:
        end_game("out")
)";

std::shared_ptr<const Content> game_with(const std::string& hall_script, FilesInMemory more = {}) {
    more["game/rooms/hall.script"] = hall_script;
    more["game/game.script"] = "func open_up():\n    flag = true\n";
    return content_of(small_game(more));
}

class SolveAssuming : public testing::Test {
protected:
    Solution assuming(const std::shared_ptr<const Content>& content, const std::string& json,
                      const std::string& play = "") {
        write_files(folder_.path(), {{"known.play", play}});
        return solved(content,
                      {.assumptions = read_assumptions(content, Source(folder_.path() + "/assume.json", json))});
    }

private:
    TemporaryFolder folder_;
};

TEST(SolvePartly, NamesTheGapAndWhatIsProvedUpToIt) {
    const Solution solution = solved(game_with(riddle));
    EXPECT_EQ(verdict_of(solution), "unknown game/rooms/hall.script:2");
    EXPECT_THAT(solution_text(solution), HasSubstr("compare it only with constants"));
    EXPECT_THAT(solution_json(solution), HasSubstr(R"("rooms_searched":["hall"],"sound_up_to_gaps":true)"));
}

TEST(SolvePartly, GivesAWalkthroughThatGoesRoundTheGap) {
    const Solution solution = solved(game_with(riddle + std::string("on look door:\n    open_up()\n")));
    EXPECT_EQ(solution.verdict, Verdict::unknown);
    EXPECT_THAT(solution.walkthrough, HasSubstr("look door\nclick door\n"));
}

TEST(SolvePartly, ShowsADeadEndOnlyIfNoGapCanBeReachedFromIt) {
    const std::string trap = riddle + std::string("on look lamp:\n    lamp.visible = false\n");
    const Solution no_known_win = solved(game_with(trap));
    EXPECT_EQ(no_known_win.verdict, Verdict::unknown);
    EXPECT_THAT(no_known_win.dead_end_play, HasSubstr("\nlook lamp\n"));
    EXPECT_EQ(verdict_of(solved(game_with(trap + "on look door:\n    flag = lamp.visible\n"))),
              "dead_end game/rooms/hall.script:8");
    EXPECT_THAT(solved(game_with(riddle + std::string("on look lamp:\n    door.visible = false\n"))).dead_end_play,
                IsEmpty());
}

TEST(SolvePartly, GivesAWalkthroughAndTheValueInTheWayAtALimit) {
    const Solution solution = solved(game_with(R"(on click door:
    end_game("out")
on click lamp:
    n = (n + 1) % 1000
    door.visible = n * n != 2
)"),
                                     {.max_states = 300});
    EXPECT_THAT(
        solution_text(solution),
        testing::AllOf(HasSubstr("--max-states"), HasSubstr("hall.script:4:5: note: globals.n takes the most values")));
    EXPECT_THAT(solution.walkthrough, HasSubstr("\nclick door\n"));
}

TEST(SolveDeadEnds, NamesThePuzzleThatNeededWhatWasLost) {
    const Solution solution = solved(game_with(R"(on look door:
    if not key.found:
        add_item(key)
on use key on door:
    remove_item(key)
on use key on lamp:
    open_up()
on click door:
    if flag:
        end_game("out")
)"));
    EXPECT_THAT(
        solution_text(solution),
        HasSubstr(
            "hall.script:6:1: note: 'use key on lamp' is then impossible: it needs key, which can no longer be had\n"));
}

TEST(SolveNumbers, FollowsMoneyWithNoBound) {
    const std::string shop =
        "on click lamp:\n    n += 10\non click door:\n    if flag:\n        end_game(\"out\")\n"
        "on look door:\n    if n >= 50:\n        n -= 50\n        flag = true\n";
    EXPECT_EQ(verdict_of(solved(game_with(shop))), "solvable");
    EXPECT_EQ(verdict_of(solved(game_with(shop + "on look lamp:\n    lamp.visible = false\n"))),
              "dead_end game/rooms/hall.script:10");
}

TEST_F(SolveAssuming, TakesAPuzzlesOutcomeAndListsIt) {
    const Solution solution = assuming(game_with(riddle), R"([{"puzzle": "lamp", "outcome": "open_up"}])");
    EXPECT_EQ(solution.verdict, Verdict::solvable);
    EXPECT_THAT(solution.walkthrough, HasSubstr("\ndo open_up()\nclick door\n"));
    EXPECT_THAT(solution_text(solution), HasSubstr("assume.json:1:2: assumed: the puzzle 'lamp' can always be solved"));
}

TEST_F(SolveAssuming, TakesAPlaysMovesAndStillFindsDeadEndsRoundThem) {
    const std::string json = R"([{"puzzle": "lamp", "play": "known.play"}])";
    const std::string play = "click door\nclick lamp\nanswer \"sesame!\"\n";
    const Solution solution = assuming(game_with(riddle), json, play);
    EXPECT_EQ(solution.verdict, Verdict::solvable);
    EXPECT_THAT(solution.walkthrough, HasSubstr("solve.\nclick lamp\nanswer \"sesame!\"\nclick door\n"));
    EXPECT_EQ(
        verdict_of(assuming(game_with(riddle + std::string("on look door:\n    lamp.visible = false\n")), json, play)),
        "dead_end game/rooms/hall.script:8");
}

TEST_F(SolveAssuming, LeavesOutTheMovesOfARoomButNotItsExit) {
    const auto content = game_with(
        "on click lamp:\n    goto(yard)\non click door:\n    if flag:\n        end_game(\"out\")\n",
        {{"game/rooms/yard.json", R"({"hotspots": {"dial": {"interaction_polygon": [[0, 0], [50, 0], [50, 50]]},
                                                   "back": {"interaction_polygon": [[90, 0], [150, 0], [150, 50]]}}})"},
         {"game/rooms/yard.script",
          "on click dial:\n    n = n * 2 + 1\n    flag = flag or n * n == 49\non click back:\n    goto(hall)\n"}});
    EXPECT_EQ(solved(content).verdict, Verdict::unknown);
    const Solution solution = assuming(content, R"([{"puzzle": "yard", "play": "known.play"}])",
                                       "click lamp\nclick dial\nclick dial\nclick dial\n");
    EXPECT_EQ(solution.verdict, Verdict::solvable);
    EXPECT_THAT(solution.walkthrough, HasSubstr("click dial\nclick dial\nclick dial\nclick back\nclick door\n"));
}

TEST_F(SolveAssuming, TakesThePlayerToBeInTime) {
    const auto content = game_with(
        "on timeout fuse:\n    game_over(\"boom\")\non enter:\n    start_timer(\"fuse\", 60)\non click door:\n    "
        "end_game(\"out\")\n");
    const Solution unsure = solved(content);
    EXPECT_EQ(verdict_of(unsure), "unknown game/rooms/hall.script:1");
    EXPECT_THAT(unsure.walkthrough, HasSubstr("click door"));
    EXPECT_EQ(assuming(content, R"([{"in_time": "fuse"}])").verdict, Verdict::solvable);
}

TEST_F(SolveAssuming, RefusesABadFileAtItsLine) {
    const auto content = game_with(riddle);
    for (const auto& [json, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"([{"puzzle": "lump", "outcome": "open_up"}])",
              "1:13: error: there is no room, screen or thing named 'lump'"},
             {R"([{"puzzle": "lamp", "outcome": "shut"}])", "no function 'shut'"},
             {R"([{"puzzle": "lamp"}])", "give either"},
             {R"([{"puzzle": [], "outcome": "open_up"}])", "one room, one screen, or a list of things"},
             {R"([{"puzzle": "lamp", "plays": "known.play"}])", "did you mean 'play'"},
             {R"([{"puzzle": "lamp", "play": "known.play"}])", "makes no move in the puzzle"},
             {R"([{"puzzle": "lamp", "play": "gone.play"}])", "gone.play"},
             {R"([{"in_time": "fuse"}])", "no timer or spawned function 'fuse'"}}) {
        Diagnostics errors;
        collect_errors(errors, [&, &json = json] { assuming(content, json); });
        EXPECT_THAT(text_of(errors), HasSubstr(cause)) << json;
    }
}

}  // namespace
}  // namespace dogear

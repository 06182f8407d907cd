// The Tools tab's tools, and watching a play.
#include <random>

#include "authoring/starter_game.hpp"
#include "editor/editor_fixture.hpp"
#include "editor/project/play_watcher.hpp"
#include "editor/project/tool_runs.hpp"

namespace dogear::editor {
namespace {

class EditorTools : public EditorFixture {
protected:
    void SetUp() override {
        create_starter_game(path("own"));
        open({}, "own");
    }
    ToolReport run(Tool tool) { return ToolJob(session->shared_content(), std::move(tool)).take_report(); }
    void add_dead_end() {
        save("own/game/items/key.script", "on look:\n    player \"Oops.\"\n    remove_item(key)\n");
        model->reload();
    }
    // Gives how many ticks it took.
    int watch_to_its_end(PlayWatcher& watcher) {
        int ticks = 0;
        for (; watcher.update(*session) && ticks < 100'000; ++ticks) session->tick();
        return ticks;
    }
};

TEST_F(EditorTools, SeeTheFilesAsTheyAreOnDisk) {
    EXPECT_EQ(run(run_check_tool).summary, "no problems found");
    save("own/game/rooms/attic.json", "{}");
    EXPECT_THAT(text_of(run(run_check_tool).findings), HasSubstr("nothing leads to the room 'attic'"));
    save("own/game/rooms/attic.json", "{");
    for (const Tool& tool : std::vector<Tool>{run_check_tool, run_plays_tool, run_solve_tool, run_chart_tool,
                                              export_tool(Platform::web, true)}) {
        const ToolReport report = run(tool);
        EXPECT_FALSE(report.good);
        EXPECT_THAT(text_of(report.findings), HasSubstr("game/rooms/attic.json:1:"));
    }
    EXPECT_FALSE(std::filesystem::exists(path("own/exports")));
}

TEST_F(EditorTools, PlaysFailAsTheyDoOnTheCommandLine) {
    save("own/plays/act1/wrong.play", "click pot\nexpect not has_item(key)\n");
    save("own/plays/quiet.play", "click door\n");
    save("own/plays/quiet.transcript", "hero: Something else.\n");
    const ToolReport report = run(run_plays_tool);
    EXPECT_EQ(report.summary, "1 passed, 2 failed");
    ASSERT_EQ(report.findings.size(), 2U);
    const CommandResult ran = run_command(fmt::format("cd '{}' && '{}' test . plays", path("own"), dogear_program()));
    EXPECT_THAT(ran.err, HasSubstr(report.summary));
    for (const Diagnostic& finding : report.findings) EXPECT_THAT(ran.err, HasSubstr(finding.text()));
}

TEST_F(EditorTools, ADeadEndCanBeWatchedAndKept) {
    add_dead_end();
    const ToolReport report = run(run_solve_tool);
    EXPECT_EQ(report.summary, "there is a dead end");
    EXPECT_THAT(text_of(report.findings), HasSubstr("game/items/key.script"));
    ASSERT_EQ(report.plays.size(), 2U);

    PlayWatcher dead_end(*session, report.plays[0].source);
    EXPECT_GT(watch_to_its_end(dead_end), ticks_per_second);
    EXPECT_EQ(dead_end.position(), "2 of 2: look key");
    EXPECT_EQ(ask("key.found and not has_item(key)"), "true");

    model->write("keep", {}, {new_play_file(session->content(), 0, report.plays[1])});
    EXPECT_EQ(text("own/plays/walkthrough_2.play"), report.plays[1].source.text());
}

TEST_F(EditorTools, AWatchedPlayKeepsToItsCourse) {
    const Source play("play", text("own/plays/walkthrough.play"));
    PlayWatcher meddled(*session, play);
    while (!meddled.position().starts_with("2 of") && meddled.update(*session)) session->tick();
    session->new_game();
    watch_to_its_end(meddled);
    EXPECT_TRUE(session->world().ended());

    PlayWatcher skipped(*session, play);
    EXPECT_FALSE(session->world().ended());
    skipped.skip_to_last_action(*session);
    session->finish();
    EXPECT_TRUE(session->world().ended());

    PlayWatcher reloaded(*session, play);
    add_dead_end();
    EXPECT_FALSE(reloaded.update(*session));
}

TEST_F(EditorTools, ARunningToolShowsProgressAndCanBeCancelled) {
    std::promise<void> started;
    ToolJob job(session->shared_content(), [&](const LoadResult& game, ToolProgress& progress) {
        progress.tell("begun");
        started.set_value();
        while (!progress.cancelled) std::this_thread::yield();
        return run_solve_tool(game, progress);
    });
    started.get_future().wait();
    EXPECT_EQ(job.progress(), "begun");
    EXPECT_FALSE(job.is_done());
    job.cancel();
    EXPECT_EQ(job.take_report().summary, "cancelled");
}

TEST_F(EditorTools, TheChartHasEachPuzzleBelowWhatItNeedsAndNoneOnAnother) {
    const std::vector<ChartBox> boxes = run(run_chart_tool).chart;
    ASSERT_EQ(boxes.size(), 3U);
    EXPECT_EQ(boxes[1].caption.action, "Use Key on Door");
    EXPECT_EQ(boxes[2].caption.ending, "Free at last");

    const auto content = session->shared_content();
    hints::Chart chart = hints::find_chart(content, {});
    std::mt19937 random(7);
    while (chart.puzzles.size() < 60) {
        hints::Puzzle puzzle = chart.puzzles[0];
        puzzle.needs = {random() % chart.puzzles.size()};
        puzzle.stage = chart.puzzles[puzzle.needs[0]].stage + 1;
        chart.puzzles.push_back(puzzle);
    }
    const std::vector<ChartBox> many = lay_out_chart(*content, chart);
    for (const ChartBox& one : many) {
        EXPECT_GE(one.column, 0);
        const auto overlaps = [&](const ChartBox& other) {
            return other.puzzle.stage == one.puzzle.stage && std::abs(other.column - one.column) < 0.999;
        };
        EXPECT_EQ(std::ranges::count_if(many, overlaps), 1);
    }
}

}  // namespace
}  // namespace dogear::editor

// Breakpoints, stepping, watches and reports, with no window.
#include "editor/debugger_fixture.hpp"

namespace dogear::editor {
namespace {

using Debugging = DebuggerFixture;
using testing::ThrowsMessage;

TEST_F(Debugging, StopsBeforeALineAndStepsBothWays) {
    debugger.breakpoints.toggle(debugged_file, 3);
    act("click", "lamp");
    ASSERT_TRUE(run_until_stopped());
    EXPECT_EQ(line(), 3);
    EXPECT_EQ(ask("n"), "1");

    step_on(Stride::into);
    EXPECT_EQ(line(), 10);
    step_on(Stride::over);
    EXPECT_EQ(stack_trace(session.world(), *debugger.stop()->script).back().locals, "x = 1, doubled = 2");
    step_on(Stride::out);
    EXPECT_EQ(line(), 4);
    EXPECT_EQ(ask("n"), "2");

    debugger.step_back(Stride::into);
    EXPECT_EQ(line(), 11);
    debugger.step_back(Stride::out);
    EXPECT_EQ(line(), 3);
    debugger.step_back(Stride::over);
    EXPECT_EQ(ask("n"), "0");
    EXPECT_THAT([&] { debugger.step_back(Stride::over); }, ThrowsMessage<Error>(HasSubstr("no earlier line")));

    // Over the wait, the game has to run on. The handler's end is a stop too.
    std::vector<int> lines;
    do {
        step_on(Stride::over);
        lines.push_back(line());
    } while (line() != 0);
    EXPECT_THAT(lines, testing::ElementsAre(3, 4, 5, 6, 5, 6, 5, 7, 0));
    EXPECT_EQ(ask("[n, flag]"), "[9, true]");
    debugger.step_back(Stride::to_breakpoint);
    EXPECT_EQ(line(), 3);
}

TEST_F(Debugging, AStepStaysInItsOwnScript) {
    ask("spawn hall.ticker()");
    debugger.breakpoints.toggle(debugged_file, 4);
    act("click", "lamp");
    ASSERT_TRUE(run_until_stopped());
    step_on(Stride::into);
    EXPECT_EQ(line(), 5);

    debugger.breakpoints.toggle(debugged_file, 32);
    debugger.step_back(Stride::to_breakpoint);
    debugger.breakpoints.toggle(debugged_file, 32);
    for (const int expected : {30, 31, 32, 30}) {
        step_on(Stride::over);
        EXPECT_EQ(line(), expected);
    }
}

TEST_F(Debugging, FindsABreakpointInsideASkippedStretchAndPlaysOnToThePresent) {
    debugger.breakpoints.toggle(debugged_file, 6);
    act("click", "lamp");
    session.tick(500);
    const std::string present = digest(session.state());
    ASSERT_TRUE(debugger.update());
    EXPECT_EQ(ask("n"), "2");
    ASSERT_TRUE(debugger.update(1));
    EXPECT_EQ(ask("n"), "5");
    EXPECT_FALSE(debugger.update(100));
    EXPECT_TRUE(session.shows_past());
    EXPECT_FALSE(debugger.update(1000));
    EXPECT_FALSE(session.shows_past());
    EXPECT_EQ(digest(session.state()), present);
}

TEST_F(Debugging, BreakpointsNeedAStatementAndFollowEdits) {
    EXPECT_THAT([&] { debugger.breakpoints.toggle(debugged_file, 8); },
                ThrowsMessage<Error>(HasSubstr("no statement")));
    debugger.breakpoints.toggle(debugged_file, 7);
    act("click", "door");
    session.finish();
    debugger.go_to_tick(5);

    session.reload(game_with(std::string("# Two more\n# lines.\n") + debugged_script));
    debugger.update();
    EXPECT_EQ(debugger.stop(), nullptr);
    EXPECT_EQ(ask("has_item(key)"), "true");
    EXPECT_EQ(debugger.timeline().tick_at(debugger.timeline().end()), 0);
    act("click", "lamp");
    ASSERT_TRUE(run_until_stopped());
    EXPECT_EQ(line(), 9);
}

TEST_F(Debugging, TellsWhatLastChangedAValue) {
    act("click", "lamp");
    session.finish();
    ask("n = 50");
    for (int tick = 0; tick < 1500; ++tick) session.tick();
    ASSERT_TRUE(session.undo());
    ask("n = n");
    act("look", "lamp");
    session.finish();
    debugger.update();
    debugger.add_watch("n * 10");
    EXPECT_EQ(debugger.watches()[0].value, "90");

    const auto why = [&](const std::string& expression) {
        const ValueChange change = debugger.go_to_last_change(expression);
        return fmt::format("{} to {}, {}: {}", change.from, change.to, change.line, change.cause);
    };
    EXPECT_EQ(why("word"), "\"broken\" to \"\", 15: taken back after an error in: n = log[5]");
    EXPECT_EQ(why("n"), "50 to 9, 0: Undo");
    EXPECT_EQ(why("n"), "9 to 50, 1: n = 50");
    EXPECT_EQ(why("n"), "5 to 9, 6: n += entry");
    EXPECT_EQ(line(), 6);
    EXPECT_EQ(debugger.watches()[0].value, "50");
    EXPECT_EQ(why("n > 1"), "false to true, 3: n = twice(n)");
    EXPECT_EQ(why("n"), "0 to 1, 2: n = 1");
    EXPECT_THAT([&] { why("n"); }, ThrowsMessage<Error>(HasSubstr("did not change")));
}

TEST_F(Debugging, FindsTheVeryTickAtWhichAWalkChangedAValue) {
    act("click", "door");
    session.finish();
    debugger.update();
    EXPECT_EQ(debugger.go_to_last_change("has_item(key)").line, 19);
    const std::string far_right = "hero.position[0] > 222";
    EXPECT_THAT(debugger.go_to_last_change(far_right).cause, HasSubstr("a walk"));
    EXPECT_EQ(ask(far_right), "false");
    debugger.go_to({debugger.moment().step + 1});
    EXPECT_EQ(ask(far_right), "true");
}

TEST_F(Debugging, AWatchChangesNothingAndExplainsItsErrors) {
    EXPECT_THAT([&] { debugger.add_watch("nn"); }, ThrowsMessage<Error>(HasSubstr("'nn'")));
    const std::string before = digest(session.state());
    debugger.add_watch("random(1, 6) > 0");
    debugger.add_watch("log[3]");
    EXPECT_EQ(debugger.watches()[0].value, "true");
    EXPECT_TRUE(debugger.watches()[1].is_faulty);
    EXPECT_EQ(digest(session.state()), before);
}

TEST_F(Debugging, ThePastIsNeverChangedOrSaved) {
    act("click", "door");
    session.finish();
    const std::string present = digest(session.state());
    const auto files = stored_files(*disk, session.content());
    debugger.go_to_tick(10);
    EXPECT_EQ(ask("[profile.wins, has_item(key)]"), "[0, false]");
    EXPECT_NE(session.send(input::WalkTo{{100, 300}}), "");
    EXPECT_THAT([&] { ask("profile.wins = 7"); }, ThrowsMessage<Error>(HasSubstr("the past cannot be changed")));
    session.tick(5);
    session.finish();
    session.replace_state(session.state());
    EXPECT_EQ(digest(session.present().state), present);
    EXPECT_EQ(stored_files(*disk, session.content()), files);

    session.autosave();
    ASSERT_TRUE(session.save("1"));
    for (const char* slot : {"auto", "1"})
        EXPECT_TRUE(
            passes(run_play(session.shared_content(), fmt::format("load {}\nexpect has_item(key)", slot), disk)));
}

TEST_F(Debugging, PlayingFromThePastKeepsTheProfileAndTheGameThatWasLeft) {
    act("click", "door");
    session.finish();
    debugger.go_to_tick(10);
    debugger.play_from_here();
    EXPECT_EQ(debugger.stop(), nullptr);
    EXPECT_EQ(ask("[profile.wins, has_item(key)]"), "[1, false]");
    EXPECT_EQ(debugger.timeline().marks().back().text, "Play from here");
    const std::vector<EarlierSave> kept = session.earlier();
    ASSERT_EQ(kept.size(), 1);
    const State left = *session.peek(kept[0].slot);
    EXPECT_EQ((World{session.content(), left}.inventory(session.world().player()).size()), 1);
    ASSERT_TRUE(session.undo_jump());
    EXPECT_EQ(ask("has_item(key)"), "true");
}

TEST_F(Debugging, OpensAProblemReportAtItsErrorAndLeavesTheGameAlone) {
    PlayRunner player(session.shared_content(), {.on_launch = [](Session& played) { played.keep_journal(); }});
    player.run(Source("played", "click door\nsave 1\nlook door\nload 1\nlook lamp\ntick 30"));
    const std::string report = player.session().problem_report("test");
    const std::string present = digest(session.state());
    const auto files = stored_files(*disk, session.content());

    EXPECT_THAT(text_of(debugger.open_report(Source("report.play", report))), IsEmpty());
    EXPECT_EQ(line(), 15);
    EXPECT_EQ(ask("[word, profile.wins]"), "[\"broken\", 1]");
    EXPECT_EQ(debugger.go_to_last_change("n").cause, "Load");
    EXPECT_EQ(debugger.go_to_last_change("n").line, 24);
    EXPECT_TRUE(debugger.update(100'000));
    EXPECT_EQ(digest(session.state()), digest(player.session().state()));

    // After an edit, the report is run again.
    session.reload(game_with(edited(debugged_script, "log[5]", "77")));
    debugger.update();
    EXPECT_EQ(ask("n"), "77");
    session.reload(game_with(debugged_script));
    debugger.update();

    debugger.go_to_present();
    EXPECT_EQ(debugger.report(), nullptr);
    EXPECT_EQ(digest(session.state()), present);
    EXPECT_EQ(stored_files(*disk, session.content()), files);
}

TEST_F(Debugging, RefusesAFileThatIsNoPlay) {
    for (const char* text : {"\xff\xfe", "sandbox\n", "sandbox\nresume \"report\"", "Dear author,"}) {
        EXPECT_THAT([&] { debugger.open_report(Source("bad.play", text)); },
                    ThrowsMessage<Error>(HasSubstr("bad.play")));
        EXPECT_FALSE(session.shows_past());
    }
}

}  // namespace
}  // namespace dogear::editor

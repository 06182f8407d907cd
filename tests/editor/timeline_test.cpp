// The timeline against random play: it gives back what happened, and any stretch of it is a play that passes.
#include <random>

#include "editor/debugger/debugger_view.hpp"
#include "editor/debugger_fixture.hpp"
#include "editor/editor_fixture.hpp"

namespace dogear::editor {
namespace {

class RandomTimeline : public DebuggerFixture, public testing::WithParamInterface<unsigned> {
protected:
    int below(std::int64_t bound) { return static_cast<int>(dice() % static_cast<unsigned>(bound)); }

    void take_random_action() {
        const auto thing = [&](const char* id) { return find_target(session.world(), id); };
        switch (below(15)) {
            case 0: session.send(input::Act{"click", thing("lamp")}); break;
            case 1: session.send(input::Act{"click", thing("door")}); break;
            case 2: session.send(input::Act{"look", thing("door")}); break;
            case 3: session.send(input::WalkTo{{1.0 * below(640), 300}}); break;
            case 4: session.send(input::DoubleClick{below(2) == 0 ? thing("door") : ObjectId::none}); break;
            case 5: session.send(input::Advance{}); break;
            case 6: session.undo(); break;
            case 7: below(2) == 0 ? session.save("1") : session.load("1"); break;
            case 8: ask(fmt::format("n = {}", below(9))); break;
            case 9: ask(below(2) == 0 ? "spawn hall.ticker()" : "random(1, 6)"); break;
            case 10: below(4) == 0 ? session.new_game() : session.tick(below(200)); break;
            case 11: session.finish(); break;
            default:
                for (int left = below(60); left > 0; --left) {
                    session.tick();
                    if (below(10) == 0) note_state();
                }
        }
    }
    void note_state() {
        debugger.update();
        seen.emplace(debugger.timeline().end(), session.state());
    }
    void play_randomly() {
        for (int count = 0; count < 120; ++count) {
            take_random_action();
            note_state();
        }
    }

    std::mt19937 dice{GetParam()};
    std::map<StepNumber, State> seen;
};

TEST_P(RandomTimeline, GivesBackEveryStateInAnyOrder) {
    play_randomly();
    const Timeline& timeline = debugger.timeline();
    EXPECT_GT(timeline.segments().size(), 1);
    std::vector<std::pair<StepNumber, State>> shuffled(seen.begin(), seen.end());
    std::ranges::shuffle(shuffled, dice);
    for (const auto& [step, state] : shuffled) {
        ASSERT_EQ(digest(timeline.state_at(step)), digest(state)) << step;
        const Ticks tick = timeline.tick_at(step);
        EXPECT_LE(timeline.step_at(tick), step);
        EXPECT_EQ(timeline.tick_at(timeline.step_at(tick)), tick);
    }
}

TEST_P(RandomTimeline, AnyStretchIsAPlayThatPasses) {
    play_randomly();
    const Timeline& timeline = debugger.timeline();
    for (int count = 0; count < 8; ++count) {
        const StepNumber from = count == 0 ? 0 : below(timeline.end());
        const StepNumber until = count == 0 ? timeline.end() : from + 1 + below(timeline.end() - from);
        if (!timeline.state_at(until).begun) continue;
        const StretchPlay play = play_of_stretch(timeline, from, until);
        ASSERT_EQ(play.failure, "") << from << " to " << until;
        const std::string exact = fmt::format("expect state \"{}\"", digest(timeline.state_at(until)));
        EXPECT_TRUE(passes(run_play(session.shared_content(), play.text + exact, std::make_shared<MemoryDisk>(), {})));
    }
}

TEST_P(RandomTimeline, SearchesBackwardFindWhatSearchesForwardDo) {
    play_randomly();
    const Timeline& timeline = debugger.timeline();
    for (const int number : {6, 10, 24, 27}) debugger.breakpoints.toggle(debugged_file, number);
    std::vector<Moment> stops;
    for (std::optional<Moment> at = Moment{};
         (at = next_stop(timeline, *at, timeline.end(), {}, debugger.breakpoints));)
        stops.push_back(*at);
    ASSERT_THAT(stops, Not(IsEmpty()));
    for (std::optional<Moment> at = Moment{timeline.end()};
         (at = previous_stop(timeline, *at, {}, debugger.breakpoints));) {
        ASSERT_TRUE(!stops.empty() && *at == stops.back());
        stops.pop_back();
    }
    EXPECT_TRUE(stops.empty());

    // Each change leads to the value that the one after it started from.
    WatchReader reader(session.shared_content(), "n");
    std::string value = reader.read(session.state()).text;
    Moment before{timeline.end()};
    while (const std::optional<ValueChange> change = last_change(timeline, before, reader)) {
        ASSERT_EQ(change->to, value);
        ASSERT_TRUE(change->moment < before);
        before = change->moment;
        value = reader.read(*stop_at(timeline, before).state).text;
    }
    EXPECT_EQ(value, "0");
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomTimeline, testing::Values(1U, 2U, 3U));

// Real games have conversations, screens, rooms and heroes, which the small one lacks.
TEST(TimelineOfAWalkthrough, HasStretchesThatPass) {
    std::mt19937 dice(1);
    for (const auto& [game, play] : {std::pair("", "tests/sample/plays/walkthrough.play"),
                                     std::pair("tests/games/screens", "tests/games/screens/plays/walkthrough.play")}) {
        Session session(open_game(source_path(game)).content, {});
        session.new_game();
        Debugger debugger(session);
        EXPECT_THAT(text_of(debugger.open_report(Source(play, file_text(source_path(play))))), IsEmpty());
        const Timeline& timeline = debugger.timeline();
        EXPECT_GT(timeline.marks().size(), 5) << play;
        EXPECT_EQ(play_of_stretch(timeline, 0, timeline.end()).failure, "") << play;
        for (int count = 0; count < 6; ++count) {
            const StepNumber from = static_cast<StepNumber>(dice()) % timeline.end();
            EXPECT_EQ(play_of_stretch(timeline, from, std::min(from + 2000, timeline.end())).failure, "") << from;
        }
    }
}

TEST_F(DebuggerFixture, AStretchWithAScriptErrorIsAPlayThatRepeatsIt) {
    act("look", "lamp");
    session.finish();
    EXPECT_THAT(play_of_stretch(debugger.timeline(), 0, debugger.timeline().end()).failure,
                HasSubstr("hall.script:15:"));
}

TEST(TimelineMemory, DropsItsOldestPartToStayWithinItsBound) {
    constexpr std::size_t bound = 40'000;
    Timeline timeline(bound);
    Session session(content_of(small_game({{debugged_file, debugged_script}})), {});
    timeline.attach(session);
    session.new_game();
    run_line(session, "spawn hall.ticker()");
    for (int second = 0; second < 2000; ++second) session.tick(ticks_per_second);
    const State earlier = session.state();
    const StepNumber step = timeline.end();
    session.tick(1000);
    EXPECT_LT(timeline.bytes(), bound + 10'000);
    EXPECT_GT(timeline.first(), 0);
    EXPECT_THAT(timeline.marks(), IsEmpty());
    EXPECT_EQ(state_digest(session.content(), timeline.state_at(step)), state_digest(session.content(), earlier));
    EXPECT_TRUE(stop_at(timeline, {0}).moment == Moment{timeline.first()});
}

using SavedStretch = EditorFixture;

TEST_F(SavedStretch, PassesDogearTestAndCanBeUndone) {
    open();
    Debugger debugger(*session);
    session->send(input::Act{"click", child("vase")});
    session->finish();
    ask("score = 3");
    const Timeline& timeline = debugger.timeline();
    const StepNumber end = timeline.end();
    const auto save_as = [&](const std::string& name) { save_stretch(*model, timeline, 0, end, name); };
    save_as("vase");
    debugger.update();
    EXPECT_EQ(timeline.end(), end);
    EXPECT_THAT(text("plays/vase.play"), HasSubstr("\nstart click vase\ntick "));
    EXPECT_THAT(text("plays/vase.play"), HasSubstr("expect has_item(items.key)\n"));
    EXPECT_THAT(text("plays/vase.play"), HasSubstr("score == 3\n"));
    const CommandResult tested = run_dogear(fmt::format("test '{0}' '{0}/plays'", folder.path()));
    EXPECT_EQ(tested.status, 0) << tested.err;

    EXPECT_THAT([&] { save_as("vase"); }, testing::ThrowsMessage<Error>(HasSubstr("is there already")));
    EXPECT_THAT([&] { save_as("../vase"); }, testing::ThrowsMessage<Error>(HasSubstr("a play's name")));
    model->undo();
    EXPECT_FALSE(std::filesystem::exists(path("plays/vase.play")));
}

}  // namespace
}  // namespace dogear::editor

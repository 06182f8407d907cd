// Problem reports: whatever the player has done, the play runner must reach exactly the player's state.
#include "base/files.hpp"
#include "base/text.hpp"
#include "support/games.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

// Everything that a replay could get wrong leaves a mark on the state.
FilesInMemory reported_game() {
    return small_game({{"game/game.script", R"(on new_game:
    profile.wins += 1
    spawn fidget()
func fidget():
    while true:
        wait(0.3)
        n += random(0, 5) + saves_count()
        if random(0, 60) == 0:
            flag = save_game(2, "by a script at {n}")
on save:
    mood.joy += 1
on load:
    mood.fear += random(1, 9)
on saved:
    log = get_saves_descriptions()
    wait(0.2)
    n += 1000
on loaded:
    profile.wins += 1
on look:
    player "One."
    cutscene:
        wait(1)
        player "Two."
    word = prompt("Three?")
)"},
                       {"game/rooms/hall.script", R"(on click lamp:
    let answer = choose("Save", "Load", "End")
    if answer == 0:
        flag = save_game(random(1, 3), "lamp")
    if answer == 1:
        load_game(random(1, 4))
        n += 7
    if answer == 2:
        end_game("dark")
on click door:
    goto(yard)
)"},
                       {"game/characters/cat.script", "on click:\n    goto(hall)\n"}});
}

void act_at_random(Session& live, Rng& dice, const std::vector<std::shared_ptr<const Content>>& versions) {
    const std::vector<ObjectId> things = targets(live.world());
    std::vector<Input> inputs{input::WalkTo{{static_cast<double>(dice.roll(0, 6400)) / 9, 300}}, input::Hold{},
                              input::Advance{}, input::Advance{}, input::Answer{"a \"b\" {c} \\"}};
    for (const ObjectId thing : things)
        inputs.insert(inputs.end(), {input::Act{"click", thing}, input::Act{"look", thing}, input::DoubleClick{thing}});
    if (situation(live.world()) == Situation::menu)
        inputs = {input::Choose{dice.pick(menu(live.world(), live.context())).id}};
    const std::string slot = std::to_string(dice.roll(1, 4));
    if (live.world().ended() && dice.roll(0, 1) == 0) live.retry();
    switch (dice.roll(0, 40)) {
        case 0:
        case 1: live.save(slot, fmt::format("é \"{{{}}}\"", dice.roll(0, 99))); break;
        case 2: live.load(slot); break;
        case 3: live.load(live.latest_slot().value_or("auto")); break;
        case 4:
        case 5:
        case 6: live.undo(); break;
        case 7: live.undo_jump(); break;
        case 8: live.skip(); break;
        case 9: dice.roll(0, 2) == 0 ? live.new_game(dice.next()) : void(live.erase(slot)); break;
        case 10:
            if (dice.roll(0, 30) == 0) live.reload(dice.pick(versions));
            break;
        default: live.send(dice.pick(inputs));
    }
    for (auto ticks = dice.roll(-10, 25); ticks > 0; --ticks) live.tick();
}

TEST(ProblemReport, ReplaysRandomPlayExactly) {
    const std::vector versions{content_of(reported_game()),
                               content_of(reported_game(), {{{"game/items/hat.json", "{}"},
                                                             {"game/items/hat.script", "on load:\n    n += 3\n"}}})};
    std::set<std::string> steps_seen;
    bool restarted = false;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const TemporaryFolder folder;
        write_file(folder.path() + "/save_3.json", R"({"format": 1, "game": "other"})");  // so that saves to it fail
        Session live(versions[0], {.disk = folder_disk(folder.path()), .temporary = true, .saves_in_background = true});
        live.keep_journal();
        Rng dice{seed};
        live.new_game(seed);
        for (int i = 0; i < 600; ++i) {
            act_at_random(live, dice, versions);
            live.take_events();
            if (dice.roll(0, 50) > 0) continue;
            const std::string report = live.problem_report("Test");
            PlayRunner again(live.shared_content(), {});
            again.run(Source("report.play", report));
            ASSERT_TRUE(passes(again.result)) << "seed " << seed << ", action " << i;
            ASSERT_EQ(list_differences(live.content(), live.state(), again.session().state()), "") << seed;
            ASSERT_THAT(report, Not(HasSubstr(folder.path())));
            ASSERT_LT(std::ranges::count(report, '\n'), 1200);
            restarted = restarted || report.find(fmt::format("\nseed {}\n", seed)) == std::string::npos;
            for (const std::string_view line : split(report, '\n'))
                steps_seen.emplace(line.substr(0, line.find(" \"")));
        }
    }
    EXPECT_TRUE(restarted);
    EXPECT_THAT(steps_seen, testing::IsSupersetOf({"saved", "hold", "undo", "# Undo", "# Try again", "load",
                                                   "start skip", "# Undo load, or Undo new game", "outcome saved",
                                                   "outcome loaded", "outcome failed"}));
}

TEST(ProblemReport, ReplaysTheSampleFromAnyMoment) {
    const auto sample = open_game(source_path(".")).content;
    Session live(sample, {});
    live.keep_journal();
    live.new_game(1);
    live.finish();
    Rng dice{1};
    for (int i = 1; i <= 500; ++i) {
        act_at_random(live, dice, {sample});
        if (i % 25 > 0) continue;
        ASSERT_TRUE(passes(run_play(sample, live.problem_report("Test"), std::make_shared<MemoryDisk>(), {}))) << i;
        live.replace_state(live.state());  // the next report starts here
    }
}

TEST(ProblemReport, FailsIfTheReplayGoesAnotherWay) {
    const auto content = content_of(reported_game());
    Session live(content, {});
    live.keep_journal();
    live.new_game();
    live.tick(100);
    const std::string report = live.problem_report("Test");
    EXPECT_TRUE(passes(run_play(content, report, std::make_shared<MemoryDisk>(), {})));
    for (const char* instead : {"tick 101", "tick 100\ndo profile.wins += 1", "tick 100\nslots \"x\""}) {
        const PlayResult result =
            run_play(content, edited(report, "tick 100", instead), std::make_shared<MemoryDisk>(), {});
        EXPECT_THAT(text_of(result.diagnostics), HasSubstr("the game has gone another way")) << instead;
    }
}

TEST(ProblemReport, RepeatsAScriptErrorAndNamesNothingOfThePlayersMachine) {
    const TemporaryFolder folder;
    const std::string home = folder.path() + "/Jo Smith";
    write_files(home + "/game", small_game());
    write_files(home + "/oops", {{"mod.json", R"({"name": "Oops", "version": "2.1"})"},
                                 {"game/rooms/hall.script", "on click lamp:\n    n = 1 / n\n"}});
    const auto content = open_game(home + "/game", {home + "/oops"}).content;
    Session live(content, {.disk = folder_disk(home + "/game/game/game.json/saves")});
    live.keep_journal();
    live.new_game();
    EXPECT_FALSE(live.save("1"));
    live.send(input::Act{"click", content->at_path("rooms.hall.props.lamp")});
    live.tick(600);
    const std::string report = live.problem_report("Test");
    EXPECT_THAT(report, HasSubstr("# Game: small"));
    EXPECT_THAT(report, HasSubstr("# Mod: Oops 2.1\n"));
    EXPECT_THAT(report, HasSubstr("# Reported: oops/game/rooms/hall.script:2:"));
    EXPECT_THAT(report, HasSubstr("# Reported: save_1.json"));
    EXPECT_THAT(report, Not(HasSubstr("Smith")));
    const PlayResult result = run_play(content, report, std::make_shared<MemoryDisk>(), {});
    ASSERT_EQ(result.diagnostics.size(), 1) << text_of(result.diagnostics);
    EXPECT_EQ(result.diagnostics[0].line, 2);
    EXPECT_THAT(result.diagnostics[0].file, HasSubstr("hall.script"));
}

}  // namespace
}  // namespace dogear

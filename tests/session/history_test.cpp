// The history of saves: every slip leaves a way back.
#include <list>

#include "support/games.hpp"

namespace dogear {
namespace {

using testing::ElementsAre;

class SaveHistory : public testing::Test {
protected:
    SaveHistory() { use_game(""); }

    void use_game(const std::string& settings) {
        FilesInMemory game =
            small_game({{"game/rooms/pit.json", "{}"},
                        {"game/rooms/pit.script", "on enter:\n  hero \"Aaah.\"\n  game_over(\"fell\")\n"},
                        {"game/game.script",
                         "func hop():\n  n += 1\n  if room == hall:\n    goto(yard)\n  else:\n    goto(hall)\n"
                         "on timeout bomb:\n  game_over(\"boom\")\n"}});
        game["game/game.json"] = edited(game["game/game.json"], "{\"id\"", "{" + settings + "\"id\"");
        content = content_of(game);
    }

    static std::string times(int count, const std::string& steps) {
        std::string all;
        for (int i = 0; i < count; ++i) all += steps + "\n";
        return all;
    }
    testing::AssertionResult play(const std::string& steps) { return passes(run_play(content, steps, disk, {})); }
    Session launch() { return {content, {.disk = disk}}; }
    static int n_of(const Session& session) {
        return static_cast<int>(session.world().get(ObjectId::globals, session.content().custom_key("n")).whole());
    }
    // What `n` is in a slot, without disturbing the folder.
    int n_in(const std::string& slot) {
        Session session(content, {.disk = disk, .practice = true});
        return session.load(slot) ? n_of(session) : -1;
    }
    // Of the earlier moments that were kept for this reason, lowest first.
    std::vector<int> kept(KeepReason reason) {
        std::vector<int> found;
        for (const EarlierSave& save : launch().earlier()) {
            if (save.reason == reason) found.push_back(n_in(save.slot));
        }
        std::ranges::sort(found);
        return found;
    }
    static void run(Session& session, const std::string& statement) {
        session.send(input::Run{compile_statement(session.content(), std::make_shared<const Source>("t", statement))});
        session.finish();
    }

    std::shared_ptr<const Content> content;
    std::shared_ptr<MemoryDisk> disk = std::make_shared<MemoryDisk>();
};

TEST_F(SaveHistory, KeepsRecentRoomChangesAllAndOlderOnesThinned) {
    ASSERT_TRUE(play(times(1000, "do hop()")));
    EXPECT_EQ(n_in("auto"), 1000);
    const std::vector<int> rooms = kept(KeepReason::room);
    ASSERT_THAT(rooms, testing::SizeIs(testing::AllOf(testing::Ge(40), testing::Le(41))));
    EXPECT_EQ(rooms.front(), 1);
    EXPECT_EQ(rooms[rooms.size() - 20], 980);
    for (std::size_t i = 1; i < rooms.size(); ++i) EXPECT_LE(rooms[i] - rooms[i - 1], 1000 - rooms[i]) << i;
}

TEST_F(SaveHistory, KeepsWhatEachKindOfSlipDisplaces) {
    ASSERT_TRUE(play("do n = 1\nsave 1\ndo n = 2\nsave 1\ndo n = 3\nload 1\nerase 1\ndo n = 4\nnew_game"));
    EXPECT_THAT(kept(KeepReason::replaced), ElementsAre(1));
    EXPECT_THAT(kept(KeepReason::deleted), ElementsAre(2));
    EXPECT_THAT(kept(KeepReason::left), ElementsAre(3, 4));
    EXPECT_EQ(n_in("1"), -1);
}

TEST_F(SaveHistory, ANewGamesAutosaveDoesNotEatTheOldOne) {
    ASSERT_TRUE(play(times(5, "do hop()") + "relaunch\n" + times(200, "do hop()")));
    EXPECT_THAT(kept(KeepReason::replaced), ElementsAre(5));
    const std::vector<EarlierSave> earlier = launch().earlier();
    EXPECT_EQ(earlier.front().header.playthrough, 2);
    EXPECT_EQ(earlier.back().header.playthrough, 1);
    EXPECT_TRUE(
        std::ranges::is_sorted(earlier, std::greater(), [](const auto& one) { return one.header.playthrough; }));
}

TEST_F(SaveHistory, TheLastTwentyDisplacedGamesAlwaysStay) {
    std::string steps;
    for (int i = 1; i <= 60; ++i) steps += fmt::format("do n = {}\nnew_game\n", i);
    ASSERT_TRUE(play(steps));
    const std::vector<int> left = kept(KeepReason::left);
    EXPECT_LT(left.size(), 25U);
    for (int i = 41; i <= 60; ++i) EXPECT_THAT(left, testing::Contains(i));
}

// The real progress here is neither the furthest in its playthrough, nor the latest.
TEST_F(SaveHistory, NoRepeatedSlipPushesOutRealProgress) {
    for (const char* slip :
         {"new_game", "load quick", "save quick", "save 2\nerase 2", "new_game\nundo_load\nsave auto",
          "walk 99 300\nload quick", "do hop()\nnew_game", "do goto(pit)\nretry"}) {
        disk = std::make_shared<MemoryDisk>();
        ASSERT_TRUE(play("save quick\n" + times(50, "do n -= 1") + "load quick\n" + times(12, "do n += 1") +
                         "load quick\n" + times(100, slip)));
        EXPECT_THAT(kept(KeepReason::left), testing::IsSupersetOf({-50, 12})) << slip;
        EXPECT_LT(launch().earlier().size(), 40U) << slip;
    }
}

TEST_F(SaveHistory, AnyLoadOrNewGameCanBeUndoneEvenWithUndoOff) {
    for (const char* settings : {"", R"("undo": false, "rewind": false,)"}) {
        use_game(settings);
        disk = std::make_shared<MemoryDisk>();
        EXPECT_TRUE(
            play("save quick\ndo n = 7\nload quick\nload quick\nload quick\nundo\nexpect n == 7\n"
                 "new_game\ndo n = 1\nundo_load\nexpect n == 7\nsave 1\n"
                 "do n = 8\ndo load_game(\"quick\")\nexpect n == 0\nundo_load\nexpect n == 8"));
        EXPECT_THAT(kept(KeepReason::left), testing::IsSupersetOf({1, 7, 8}));
        // From the title screen, what is displaced is the save that Continue would have loaded.
        EXPECT_TRUE(play("do hop()\ndo hop()\nrelaunch\ndo hop()\nundo_load\nexpect n == 2"));
    }
}

TEST_F(SaveHistory, UndoingALoadBringsBackTheUndoSteps) {
    EXPECT_TRUE(play("save 1\ndo n = 1\ndo n = 2\nload 1\nundo\nexpect n == 2\nundo\nexpect n == 1"));
}

TEST_F(SaveHistory, AnEndingLeavesAWayBackAlsoAfterARelaunch) {
    use_game(R"("undo": false,)");
    ASSERT_TRUE(play("do n = 5\ndo goto(pit)\nsave 1\nretry\nexpect ending() == \"\" and n == 5 and room == hall"));
    EXPECT_THAT(kept(KeepReason::ending), ElementsAre(5));
    // The autosave is doomed, and slot 1 is dead.
    for (const std::string slot : {"auto", "1"})
        EXPECT_TRUE(
            play("load " + slot + "\nfinish\nexpect ending() == \"fell\"\nretry\nexpect n == 5 and room == hall"));

    ASSERT_TRUE(play("do n = 6\ndo goto(pit)"));
    Session session = launch();
    ASSERT_TRUE(session.load(session.latest_slot().value_or("")));
    session.finish();
    EXPECT_FALSE(session.world().ended());
    EXPECT_EQ(n_of(session), 6);
}

TEST_F(SaveHistory, TryingAgainAfterATimerLeavesTimeToAct) {
    const std::string doomed =
        "do start_timer(\"bomb\", 30)\ntick 600\ndo n = 1\ntick 1190\ndo n = 2\nsave 1\ntick 60\n";
    const std::string saved = "expect ending() == \"boom\"\nretry\nexpect n == 0 and timer_left(\"bomb\") == 20";
    EXPECT_TRUE(play(doomed + saved));
    EXPECT_TRUE(play("load 1\ntick 60\n" + saved));
}

TEST_F(SaveHistory, ReloadingOrRewritingTheAutosaveAgainAndAgainPushesNothingOut) {
    for (const char* again :
         {"load auto\nfinish\ndo n += 1", "load auto\nfinish\ndo game_over(\"x\")", "do save_game(\"auto\")"}) {
        disk = std::make_shared<MemoryDisk>();
        ASSERT_TRUE(play(times(120, "do n += 1") + "save 1\nerase 1\n" + times(120, "do n += 1") + "do hop()\n" +
                         times(30, again)));
        EXPECT_THAT(kept(KeepReason::deleted), ElementsAre(120)) << again;
    }
}

TEST_F(SaveHistory, ALoadThatChangesNothingDoesNotHideAnEarlierSlip) {
    EXPECT_TRUE(play("do n = 5\nnew_game\nsave quick\nload quick\nundo_load\nexpect n == 5"));
}

TEST_F(SaveHistory, AnAuthorCanTurnOffGoingBackButOnlyWithUndo) {
    const std::string steps = times(3, "do hop()") + "do goto(pit)\n";
    use_game(R"("rewind": false,)");
    EXPECT_TRUE(play(steps + "retry"));
    const LoadResult mistaken = load_files(small_game(), {{{"game/game.json", R"({"rewind": false})"}}});
    EXPECT_THAT(text_of(mistaken.diagnostics), HasSubstr("warning: 'rewind' can be turned off only with 'undo'"));
    use_game(R"("undo": false, "rewind": false,)");
    EXPECT_THAT(launch().earlier(), IsEmpty());
    disk = std::make_shared<MemoryDisk>();
    EXPECT_FALSE(play(steps + "retry"));
    EXPECT_THAT(launch().earlier(), IsEmpty());
    EXPECT_EQ(launch().latest_slot(), "auto");
}

TEST_F(SaveHistory, AForgottenWindowNeitherOverwritesNorLosesAnything) {
    Session idle = launch();
    idle.new_game();
    Session played_a_little = launch();
    played_a_little.new_game();
    run(played_a_little, "n = 1");
    ASSERT_TRUE(play(times(9, "do hop()")));
    idle.autosave();
    EXPECT_EQ(n_in("auto"), 9);
    played_a_little.autosave();
    EXPECT_EQ(n_in("auto"), 1);
    EXPECT_THAT(kept(KeepReason::replaced), ElementsAre(9));
}

TEST_F(SaveHistory, ContinueFollowsTheOrderOfWriting) {
    std::int64_t now = 4'000'000'000;
    Session session(content, {.disk = disk, .clock = [&] { return now -= 86'400; }});
    session.new_game();
    for (const char* slot : {"3", "1", "quick", "2", "1"}) {
        session.save(slot);
        EXPECT_EQ(launch().latest_slot(), slot);
    }
}

TEST_F(SaveHistory, AFileThatASyncToolRenamedIsOfferedAndItsBackupUsed) {
    ASSERT_TRUE(play("do n = 1\nsave 1\ndo n = 2\nsave 1\ndo profile.wins = 1\ndo profile.wins = 2"));
    disk->rename("save_1.json", "save_1 (conflicted copy).json");
    disk->rename("profile.json", "profile (conflicted copy).json");
    const PlayResult result = run_play(content, "expect profile.wins == 1\nload 1\nexpect n == 1", disk, {});
    EXPECT_TRUE(passes(result));
    for (const std::string file : {"save_1.json", "profile.json"})
        EXPECT_THAT(text_of(result.diagnostics),
                    HasSubstr(file + ":1:1: warning: this file is missing, so its backup"));
    EXPECT_THAT(kept(KeepReason::found), ElementsAre(2));
    EXPECT_TRUE(launch().slots()[0].loadable());
}

TEST_F(SaveHistory, ASlotThatAnUpdateTookAwayIsStillOffered) {
    ASSERT_TRUE(play("do n = 4\nsave 4"));
    use_game(R"("save_slots": 2,)");
    EXPECT_THAT(kept(KeepReason::found), ElementsAre(4));
}

TEST_F(SaveHistory, ARecordingCarriesTheEarlierMomentsThatItLoads) {
    ASSERT_TRUE(play(times(4, "do hop()")));
    std::string recorded;
    {
        Session live(content, {.disk = disk, .record = [&](const std::string& line) { recorded += line + "\n"; }});
        live.new_game();
        ASSERT_TRUE(live.undo_jump());
        ASSERT_TRUE(live.load(live.earlier().back().slot));
        live.finish();
        run(live, "n += 10");
        live.autosave();  // as leaving for the title screen does
        live.new_game();
        ASSERT_TRUE(live.load("auto"));
        ASSERT_EQ(n_of(live), 11);
    }
    disk = std::make_shared<MemoryDisk>();
    EXPECT_TRUE(play(recorded + "expect n == 11"));
}

TEST_F(SaveHistory, WhatCouldNotBeWrittenIsTriedAgainBeforeQuitting) {
    struct FullDisk : MemoryDisk {
        void create(const std::string& name, std::string_view bytes) override {
            if (full) fail("No space left on device");
            MemoryDisk::create(name, bytes);
        }
        bool full = true;
    };
    const auto full_disk = std::make_shared<FullDisk>();
    disk = full_disk;
    Session session = launch();
    session.new_game();
    run(session, "n = 3");
    run(session, "profile.wins = 1");
    session.new_game();
    run(session, "hop()");
    EXPECT_EQ(session.take_events().notices.size(), 3U);
    EXPECT_THAT(session.finish_writing(), HasSubstr("No space left"));
    full_disk->full = false;
    EXPECT_EQ(session.finish_writing(), "");
    EXPECT_THAT(kept(KeepReason::left), ElementsAre(3));
    EXPECT_TRUE(play("expect profile.wins == 1\nload auto\nexpect n == 1"));
}

TEST(SaveHistoryRules, NeverKeepMoreThanTheStatedNumber) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Rng dice{seed};
        std::list<EarlierSave> history;
        for (std::int64_t number = 1; number <= 1000; ++number) {
            // Ever smaller amounts of play are the worst case, since none of them supersedes an earlier one.
            const std::int64_t play = dice.roll(0, 1000) >> (number / 80);
            history.push_back(
                as_earlier({.slot = earlier_slot(number, static_cast<KeepReason>(dice.roll(0, 4))),
                            .condition = SlotInfo::Condition::sound,
                            .header = {.playthrough = dice.roll(1, 30), .actions = play, .new_actions = play}}));
            std::vector<const EarlierSave*> all;
            for (const EarlierSave& save : history) all.push_back(&save);
            for (const std::string& slot : expired_saves(all))
                history.remove_if([&](const EarlierSave& save) { return save.slot == slot; });
            ASSERT_LE(history.size(), 130U);
        }
    }
}

TEST(SavesList, ShowsTheEarlierMomentsWithTheirRooms) {
    const TemporaryFolder folder;
    const std::string game = fmt::format("'{}' --saves {}/s", source_path(""), folder.path());
    ASSERT_EQ(run_dogear("test " + game + " " + source_path("tests/sample/plays/walkthrough.play")).status, 0);
    const std::string listed = run_dogear("saves list " + game).out;
    EXPECT_THAT(listed, HasSubstr("Earlier, in playthrough 1:"));
    EXPECT_THAT(listed, testing::ContainsRegex("earlier_[0-9]+_ending .*\"The lamp room"));
    EXPECT_EQ(run_dogear("saves show " + game + " earlier_2_room").status, 0);
}

}  // namespace
}  // namespace dogear

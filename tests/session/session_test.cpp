// What a session adds to the simulation: saves, undo, the profile and recorded plays.
#include "support/games.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

TEST(Recording, RepeatsRandomPlayExactly) {
    FilesInMemory game = example_game();
    game["game/game.script"] +=
        "on new_game:\n  profile.times_won += 1\n  spawn fidget()\non saved:\n  score += saves_count()\n"
        "func fidget():\n  while true:\n    wait(0.3)\n    score += random(0, 5)\n";
    const auto content = content_of(game);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto disk = std::make_shared<MemoryDisk>();
        ASSERT_TRUE(passes(run_play(content, "click vase\nsave 2 \"from \\\"before\\\"\"", disk, {})));
        std::string play;
        Rng dice{seed};
        State ended;
        {
            Session live(content, {.disk = disk, .record = [&](const std::string& line) { play += line + "\n"; }});
            seed % 2 == 0 ? live.new_game(dice.next()) : void(live.load("2"));
            for (int i = 0; i < 150; ++i) {
                const std::vector<ObjectId> things = targets(live.world());
                const std::vector<Input> inputs{input::Act{"click", dice.pick(things)},
                                                input::Act{"look", dice.pick(things)},
                                                input::Act{"use", dice.pick(things), things.back()},
                                                input::WalkTo{{static_cast<double>(dice.roll(0, 6400)) / 9, 300}},
                                                input::Choose{"bye"},
                                                input::Hold{},
                                                input::Advance{},
                                                input::Advance{},
                                                input::DoubleClick{dice.pick(things)}};
                const auto choice = dice.roll(0, 30);
                if (choice == 0) live.save("1", "a \"b\" {c}");
                if (choice == 1) live.load(std::to_string(dice.roll(1, 3)));
                if (choice == 2) live.undo();
                if (choice == 3) live.skip();
                if (choice > 3) live.send(dice.pick(inputs));
                if (dice.roll(0, 2) > 0) live.tick(dice.roll(1, 80));
            }
            ended = live.state();
        }
        PlayRunner again(content, {});
        again.run(Source("recorded.play", play));
        ASSERT_TRUE(passes(again.result)) << seed;
        ASSERT_EQ(list_differences(*content, ended, again.session().state()), "") << seed;
    }
}

TEST(Practice, WritesNothing) {
    const auto content =
        content_of(small_game({{"game/rooms/hall.script", "on click door:\n  profile.wins += 1\n  goto(yard)\n"}}));
    const auto disk = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(passes(run_play(content, "save 1", disk)));
    const auto before = stored_files(*disk, *content);
    Session session(content, {.disk = disk, .practice = true, .saves_in_background = true});
    ASSERT_TRUE(session.load("1"));
    session.send(input::Act{"click", content->at_path("rooms.hall.hotspots.door")});
    session.finish();
    session.save("1");
    session.erase("1");
    session.flush();
    EXPECT_EQ(session.world().get(ObjectId::profile, content->custom_key("wins")).number(), 1);
    EXPECT_EQ(stored_files(*disk, *content), before);
}

TEST(Slots, AreDescribedWithoutReadingWholeSaves) {
    struct CountingDisk : MemoryDisk {
        std::string read(const std::string& name, std::uint64_t from, std::uint64_t most) override {
            std::string bytes = MemoryDisk::read(name, from, most);
            bytes_read += bytes.size();
            return bytes;
        }
        std::size_t bytes_read = 0;
    };
    const auto content = content_of(
        small_game({{"game/game.script", "func grow():\n  while len(log) < 50000:\n    append(log, 12345)\n"}}));
    const auto disk = std::make_shared<CountingDisk>();
    ASSERT_TRUE(passes(run_play(content, "do grow()\ntick 600\nsave 1\nsave 3 \"Late\"", disk, {})));
    disk->bytes_read = 0;
    const SlotInfo info = inspect_slot(*disk, "3", "small");
    EXPECT_LT(disk->bytes_read, 4096U);
    EXPECT_EQ(std::tie(info.header.description, info.header.room, info.header.play_seconds, info.header.save_count),
              std::tuple("Late", "hall", 10, 2));
}

TEST(History, KeepsTheLastHundredLinesAndTheChoices) {
    const auto content = content_of(small_game(
        {{"game/dialogs/chat.script",
          "on start:\n  while n < 120:\n    n += 1\n    cat \"Line {n}\"\noption bye \"Bye\":\n  stop_dialog()\n"}}));
    PlayRunner runner(content, {});
    runner.run(Source("p", "do start_dialog(chat)\nchoose bye\nsave 1\nrelaunch\nload 1"));
    const List& history = runner.session().state().history.list();
    ASSERT_EQ(history.size(), 100U);
    EXPECT_EQ(content->json(history.front()), R"(["cat","Line {n}",["22"],false])");
    EXPECT_EQ(content->json(history.back()), R"(["hero","Bye",[],true])");
}

TEST(History, HugeLinesDoNotPileUp) {
    PlayRunner runner(content_of(small_game({{"game/game.script",
                                              "func drone():\n  while len(word) < 300000:\n    word += word + \"x\"\n"
                                              "  for k in [1, 2, 3]:\n    cat \"{word}{k}\"\n  cat \"Done.\"\n"}})),
                      {});
    runner.run(Source("p", "do drone()"));
    const List& history = runner.session().state().history.list();
    ASSERT_EQ(history.size(), 2U);
    EXPECT_EQ(history.back().list()[1], Value("Done."));
}

TEST(Reload, KeepsTheStateInMidDialog) {
    PlayRunner runner(content_of(example_game()), {});
    runner.run(
        Source("p", "do profile.times_won = 2\ndo goto(kitchen, doorway)\nclick popsy\nstart choose praise\ntick 160"));
    FilesInMemory game = example_game({{"game/rooms/attic.json", "{}"}});
    game["game/dialogs/chat.script"] = edited(game["game/dialogs/chat.script"], "Take these.", "Have these.");
    Session& session = runner.session();
    session.reload(content_of(game));
    EXPECT_EQ(lines_on_screen(session.world()).at(0).text(), "Flatterer. Have these.");
    session.finish();
    EXPECT_EQ(session.world().quantity(session.content().find(Kind::item, "coin"), session.world().player()), 3);
    EXPECT_EQ(session.world().get(ObjectId::profile, session.content().custom_key("times_won")).number(), 2);
}

TEST(Storage, ScriptsThatSaveOrLoadInALoopCannotHangTheGame) {
    const auto game = small_game(
        {{"game/game.script", "func hoard():\n  while true:\n    save_game(2)\non loaded:\n  load_game(1)\n"}});
    EXPECT_EQ(failure_of(game, "do spawn hoard()\ntick 3\nexpect has_save()"), "passed");
    EXPECT_THAT(failure_of(game, "save 1\nload 1"), HasSubstr("endless loop"));
}

TEST(Storage, APlayGivesUpOnAnEndlessScriptAtItsLine) {
    const auto game =
        small_game({{"game/game.script", "func hoard(times):\n  while n < times:\n    n += 1\n    save_game(2)\n"}});
    EXPECT_EQ(failure_of(game, "do hoard(300)"), "passed");
    EXPECT_THAT(failure_of(game, "do hoard(1e9)"),
                HasSubstr("game.script:4:5: error: this is past the limit of a million waits, 300 saves"));
}

TEST(Storage, AProfileThatChangesAtEveryWaitIsWrittenAtFirstAndAtLast) {
    struct WriteCounter : MemoryDisk {
        void sync_folder() override { ++writes; }
        int writes = 0;
    };
    const auto content = content_of(
        small_game({{"game/game.script",
                     "func win(times):\n  while profile.wins < times:\n    profile.wins += 1\n    wait(0)\n"}}));
    const auto disk = std::make_shared<WriteCounter>();
    ASSERT_TRUE(passes(run_play(content, "do win(20)", disk, {})));
    EXPECT_EQ(disk->writes, 20);
    EXPECT_TRUE(passes(run_play(content, "do win(5000)\nrelaunch\nexpect profile.wins == 5000", disk, {})));
    EXPECT_LT(disk->writes, 200);
}

}  // namespace
}  // namespace dogear

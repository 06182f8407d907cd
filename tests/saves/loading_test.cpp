// Saving and loading in a game that has not changed.
#include <nlohmann/json.hpp>

#include "support/games.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

std::string bytes_of(Disk& disk, const std::string& name) { return disk.read(name, 0, limit::save_file); }

// A value of the type, other than `default_value`.
Value another_value(const Content& content, const Type& type, const Value& standard) {
    const Value triangle(Polygon{{0, 0}, {9, 0.25}, {0, 9}});
    std::vector<Value> candidates{true,
                                  false,
                                  0.5,
                                  0.25,
                                  7,
                                  8,
                                  "#12345678",
                                  "left",
                                  "wipe",
                                  "caption",
                                  "add",
                                  Point{3.5, -4},
                                  triangle,
                                  List{triangle},
                                  List{"a.ogg"},
                                  List(1, Value(7)),
                                  List{content.at_path("rooms.hall.props.lamp")},
                                  Record{{"clang", {List{"a.ogg"}}}},
                                  List(1, List{content.find(Kind::character, "cat"), 1, 5})};
    for (std::size_t id = 0; id < content.objects.size(); ++id) candidates.emplace_back(static_cast<ObjectId>(id));
    for (const Value& value : candidates) {
        if (value != standard && is_of_type(content, type, value)) return value;
    }
    throw std::logic_error("no other value of " + describe(type));
}

TEST(Loading, EveryPropertyInTheTableSurvives) {
    const auto content =
        content_of(small_game({{"game/dialogs/chat.script", "option hi \"Hi\":\n"}, {"game/screens/sign.json", "{}"}}));
    State state = new_state(*content, 0);
    state.begun = true;
    std::set<Key> tried;
    for (std::size_t index = 0; index < content->objects.size(); ++index) {
        const auto id = static_cast<ObjectId>(index);
        for (const Property& row : properties()) {
            if (!row.saved() || !row.belongs_to((*content)[id].kind)) continue;
            // The room on screen is the player's, and the player here becomes the cat.
            const bool must_agree = row.key == Key::room && (*content)[id].id == "cat";
            const Value value = another_value(
                *content, row.type,
                must_agree ? content->default_value(ObjectId::game, Key::room) : content->default_value(id, row.key));
            state.store.exchange((*content)[id].page_of(row.key), row.key, value);
            tried.insert(row.key);
        }
    }
    EXPECT_EQ(tried.size(), static_cast<std::size_t>(std::ranges::count_if(properties(), &Property::saved)));
    const DecodedSave loaded =
        decode_save(*content, Source("s", encode_save(*content, state, header_for(*content, state))));
    EXPECT_EQ(text_of(loaded.notes), "");
    EXPECT_EQ(list_differences(*content, state, loaded.state), "");
    EXPECT_NE(list_differences(*content, new_state(*content, 0), loaded.state), "");
}

TEST(Loading, OddValuesSurvive) {
    EXPECT_TRUE(
        plays(small_game(), R"(do log = [none, cat, hall.rug, 0.1 + 0.2, 9007199254740991, "\"\\\n é", {a: [key]}]
do mood = {joy: 3, extra: {b: 1}}
do mood["$ref"] = "rooms.hall"
do append(log, mood)
save 1
relaunch
load 1
expect keys(mood) == ["$ref", "extra", "fear", "joy"] and log[1] == cat and log[7] == mood)"));
}

TEST(Loading, ASaveIsReadableAndHoldsOnlyWhatPlayAssigned) {
    const auto disk = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(
        passes(run_play(content_of(small_game()),
                        "do hall.lamp.visible = false\ndo mood.joy = 5\nsave 2 \"a \\\"b\\\" {c} ../d\"", disk)));
    const auto save = nlohmann::json::parse(bytes_of(*disk, "save_2.json"));
    EXPECT_EQ(save["format"], 1);
    EXPECT_EQ(save["game"], "small");
    EXPECT_EQ(save["description"], "a \"b\" {c} ../d");
    EXPECT_EQ(save["globals"].dump(), R"({"mood":{"joy":5}})");
    EXPECT_EQ(save["rooms"]["hall"]["props"].dump(), R"({"lamp":{"visible":false}})");
    EXPECT_FALSE(save["rooms"].contains("yard"));
}

TEST(Loading, IsNotEntering) {
    const auto game = small_game({{"game/rooms/yard.script", "on enter:\n  n += 1\n"}});
    EXPECT_TRUE(plays(game,
                      "do goto(yard)\nsave 1\nrelaunch\nload 1\ntick 9\nexpect n == 1 and yard.visited_times == 1 and "
                      "yard.visited_first_time"));
}

FilesInMemory with_scripted_walk() {
    return small_game({{"game/rooms/hall.script", "on click lamp:\n  walk(player, doorway)\n  n += 1\n"}});
}

TEST(Loading, ResumesAScriptedWalk) {
    EXPECT_TRUE(plays(
        with_scripted_walk(),
        "start click lamp\ntick 60\nsave 1\nrelaunch\nload 1\nexpect hero.position == [240, 300] and n == 0\nfinish\n"
        "expect hero.position == [600, 300] and n == 1"));
}

TEST(Loading, AbandonsTheRunningScriptAtOnce) {
    EXPECT_TRUE(
        plays(with_scripted_walk(),
              "save 1\nstart click lamp\ntick 60\nload 1\ntick 600\nexpect n == 0 and hero.position == [60, 300]"));
}

TEST(Loading, OneSlotGivesOneStateFromAnywhere) {
    const auto content = content_of(with_scripted_walk());
    const auto disk = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(passes(run_play(content, "do play_music(\"a.ogg\")\nstart click lamp\ntick 30\nsave 1", disk)));
    Session from_title(content, {.disk = disk});
    ASSERT_TRUE(from_title.load("1"));
    for (const char* before : {"click door", "do goto(yard)", "load 1\ntick 7"}) {
        PlayRunner runner(content, {disk});
        runner.run(Source("p", fmt::format("{}\nload 1", before)));
        EXPECT_EQ(list_differences(*content, from_title.state(), runner.session().state()), "") << before;
    }
}

TEST(Saving, QuickAndAutoSavesLeaveTheNumberedSlotsAlone) {
    const auto content = content_of(small_game());
    const auto disk = std::make_shared<MemoryDisk>();
    ASSERT_TRUE(passes(run_play(content, "save 1\nsave 2\nsave 3\nsave 4", disk)));
    const auto before = disk->files;
    ASSERT_TRUE(passes(run_play(
        content, "do goto(yard)\nsave quick\nrelaunch\nload auto\nexpect room == yard and saves_count() == 4", disk)));
    for (const auto& [name, file] : before) EXPECT_EQ(bytes_of(*disk, name), *file.bytes);
}

TEST(NewGame, EqualsAFreshProcessButForTheProfile) {
    const auto content = content_of(example_game());
    PlayRunner played(content, {});
    played.run(Source("p", file_text(source_path("tests/games/example/plays/walkthrough.play")) + "new_game"));
    PlayRunner fresh(content, {});
    fresh.run(Source("p", ""));
    EXPECT_EQ(list_differences(*content, played.session().state(), fresh.session().state()),
              "profile.times_won: 1 against 0");
}

TEST(Hooks, OnSaveChangesTheCopyAndOnLoadTheLoadedGame) {
    const auto game = small_game({{"game/game.script",
                                   "on save:\n  n += 1\non load:\n  n += 10\non saved:\n  append(log, \"saved\")\n"
                                   "on loaded:\n  player \"Back.\"\n  flag = true\n"}});
    EXPECT_EQ(failure_of(game,
                         "save 1\nexpect n == 0 and log == [\"saved\"]\nload 1\nexpect n == 11 and log == "
                         "[]\nfinish\nexpect said \"Back.\"\nexpect flag"),
              "passed");
}

TEST(Hooks, ScriptsSaveAndLoad) {
    const auto game = small_game({{"game/rooms/hall.script",
                                   "on click lamp:\n  n = 1\n  flag = save_game(3, \"Here\")\n  n += 1\n"
                                   "on look lamp:\n  flag = load_game(4)\n  load_game(3)\n  n = 99\n"}});
    EXPECT_TRUE(plays(game,
                      "expect not has_save()\nclick lamp\nexpect flag and n == 2 and get_saves_descriptions() == "
                      "[\"Here\"]\ndo n = 50\nlook lamp\nexpect n == 2"));
}

TEST(Undo, GoesBackAHundredActionsButLeavesTheProfile) {
    const auto game = small_game({{"game/rooms/hall.script", "on click lamp:\n  n += 1\n  profile.wins += 1\n"}});
    std::string play;
    for (int i = 0; i < 120; ++i) play += "click lamp\n";
    for (int i = 0; i < 100; ++i) play += "undo\n";
    EXPECT_THAT(failure_of(game, play + "expect n == 20 and profile.wins == 120\nundo"),
                testing::StartsWith("test.play:222:1: error: there is nothing to undo"));
}

TEST(Undo, KeepsTheStepOfAnActionWhoseErrandFails) {
    const auto game = small_game({{"game/rooms/yard.script", "on enter:\n  n = 1 / 0\n"},
                                  {"game/rooms/hall.script", "on click lamp:\n  n = 5\n  spawn goto(yard)\n"}});
    EXPECT_EQ(run_play(content_of(game), "click lamp\nprint n\nundo\nprint n").printed, "5\n0\n");
}

TEST(Undo, DoesNotBringBackASpentRoll) {
    EXPECT_TRUE(plays(small_game(),
                      "roll 3\nsave 1\ndo n = random(1, 9)\nundo\nroll 4\nexpect random(1, 9) == 4\nload 1\nroll "
                      "5\nexpect random(1, 9) == 5"));
}

TEST(Hooks, OnLoadedMayOpenAMenu) {
    const auto game = small_game({{"game/game.script", "on loaded:\n  start_dialog(chat)\n"},
                                  {"game/dialogs/chat.script", "option hi \"Hi\" once:\n"}});
    EXPECT_TRUE(plays(game, "save 1\nload 1\nfinish\nchoose hi\nclick lamp"));
}

TEST(Undo, RollsAConversationBackWholeEvenAfterALoad) {
    EXPECT_TRUE(plays(example_game(),
                      "do goto(kitchen, doorway)\nclick popsy\nchoose praise\nsave 1\nrelaunch\nload 1\nundo\n"
                      "expect item_count(coin) == 0 and not popsy.has_met_will and room == kitchen"));
}

}  // namespace
}  // namespace dogear

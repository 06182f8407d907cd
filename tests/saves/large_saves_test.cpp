// What is saved must load, and so must what was saved when the limits on scripts were higher.
#include "saves/save_file.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(LargeSaves, ValuesPastTheLimitsOnScriptsStillLoadAndCanBeClearedAway) {
    const auto content = content_of(small_game());
    const ObjectId cat = content->find(Kind::character, "cat");
    State state = new_state(*content, 0);
    state.begun = true;
    const auto assign = [&](ObjectId id, Key key, Value value) {
        state.store.exchange((*content)[id].page_of(key), key, std::move(value));
    };
    assign(ObjectId::globals, content->custom_key("word"), std::string(16 * limit::mebibyte, 'x'));
    assign(ObjectId::globals, content->custom_key("log"), List(10, List(limit::list_length, 0)));
    assign(cat, Key::obstacle, List(20'000, Point{1, 2}));
    ASSERT_GT(state.store.size(), limit::all_values);

    const auto disk = std::make_shared<MemoryDisk>();
    disk->create("save_1.json", encode_save(*content, state, header_for(*content, state)));
    EXPECT_TRUE(passes(run_play(content,
                                "load 1\nexpect len(word) == 16777216 and len(log[9]) == 1000000\n"
                                "expect len(cat.obstacle) == 20000\ndo n = 1\ndo log = []\ndo append(log, 1)",
                                disk, {})));
}

// The script's locals are within the limits, but each quote takes two bytes in a save.
TEST(LargeSaves, ASaveThatWouldNotLoadLeavesTheOldOne) {
    const auto content = content_of(small_game({{"game/game.script", R"(func hoard():
  let text = "\""
  while len(text) < 1000000:
    text += text
  hold(text, 135)
func hold(text, depth):
  if depth > 0:
    hold(text, depth - 1)
  wait(100)
)"}}));
    const auto disk = std::make_shared<MemoryDisk>();
    const PlayResult refused = run_play(content, "do n = 1\nsave 1\ndo n = 2\nstart do hoard()\nsave 1", disk, {});
    EXPECT_THAT(passes(refused).message(), HasSubstr("past the limit of 256 MiB"));
    EXPECT_TRUE(passes(run_play(content, "load 1\nexpect n == 1", disk, {})));
    EXPECT_FALSE(disk->stamp("save_1.json.bak"));
}

TEST(LargeSaves, AListTooLongToReadIsNotWritten) {
    const auto content = content_of(small_game());
    State state = new_state(*content, 0);
    const Key log = content->custom_key("log");
    state.store.exchange((*content)[ObjectId::globals].page_of(log), log, List(limit::list_length + 1, 0));
    EXPECT_THAT([&] { encode_save(*content, state, header_for(*content, state)); },
                testing::ThrowsMessage<Error>(HasSubstr("limit of a million values")));
}

}  // namespace
}  // namespace dogear

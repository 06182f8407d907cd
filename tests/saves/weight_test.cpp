// What is saved must load, though saving and loading weigh a value differently.
#include "saves/properties_in.hpp"
#include "saves/save_file.hpp"
#include "saves/writing.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(SaveWeight, ValuesCountAcrossASavesKeys) {
    const auto content = content_of(small_game());
    const auto refusal_of = [&](const std::string& text) {
        const Source source("save", text);
        Diagnostics notes;
        Matcher matcher(*content, source, {}, notes);
        Store store;
        Diagnostics refused;
        collect(refused, [&] { restore_properties(matcher, source, store, 15'000); });
        return text_of(refused);
    };
    const std::string heavy = '"' + std::string(10'000, 'x') + '"';
    for (const char* shape : {R"({{"history": {}, "running": {}}})", R"({{"globals": {{"gone": {}, "lost": {}}}}})",
                              R"({{"globals": {{"word": {}, "log": [{}], "n": 1}}}})"}) {
        EXPECT_EQ(refusal_of(fmt::format(fmt::runtime(shape), heavy, "0")), "");
        EXPECT_THAT(refusal_of(fmt::format(fmt::runtime(shape), heavy, heavy)), HasSubstr("limit of 1 GiB")) << shape;
    }
}

TEST(SaveWeight, ReferencesThatWouldNotLoadAreNotWritten) {
    const auto content = content_of(small_game());
    const Value million = List(limit::list_length, ObjectId::game);
    std::string out;
    EXPECT_THAT(
        [&] { append_assigned(out, *content, ObjectId::globals, content->custom_key("log"), List(7, million)); },
        testing::ThrowsMessage<Problem>(HasSubstr("limit of 1 GiB")));
}

// As it is written, such a key gains a character.
TEST(SaveWeight, ASaveThatWouldNotLoadLeavesTheOldOne) {
    const auto content = content_of(small_game({{"game/game.script", R"(func longest_key():
  let key = "$"
  while len(key) < 16777216:
    key += key
  let r = {}
  r[key] = 1
  return r
func in_a_global():
  log = [longest_key()]
func in_a_local():
  let r = longest_key()
  wait(100)
)"}}));
    for (const std::string step : {"do in_a_global()", "start do in_a_local()"}) {
        const auto disk = std::make_shared<MemoryDisk>();
        const PlayResult refused = run_play(content, "do n = 1\nsave 1\ndo n = 2\n" + step + "\nsave 1", disk, {});
        EXPECT_THAT(passes(refused).message(), HasSubstr("it would not load again: this text is past the limit of 16"));
        EXPECT_TRUE(passes(run_play(content, "load 1\nexpect n == 1", disk, {})));
        EXPECT_FALSE(disk->stamp("save_1.json.bak"));
    }
}

}  // namespace
}  // namespace dogear

// Two programs that change one profile.
#include "saves/merge.hpp"

#include "base/json_stream.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

Value from_json(const std::string& json) { return read_json_value(Source("", json)); }

TEST(Merge, KeepsBothSidesChanges) {
    const std::vector<std::array<const char*, 4>> cases{
        // base, ours, theirs, merged
        {R"(["a"])", R"(["a","b"])", R"(["a","c"])", R"(["a","b","c"])"},
        {R"(["a"])", R"(["a","b"])", R"(["a","b","c"])", R"(["a","b","c"])"},
        {R"(["a","b"])", R"(["b"])", R"(["a","b","c"])", R"(["b","c"])"},
        {R"(["a","b"])", R"(["a","b","c"])", R"(["b"])", R"(["b","c"])"},
        {"[0,0,0]", "[5,0,2]", "[0,7,9]", "[5,7,9]"},
        {R"({"a":[],"b":1})", R"({"a":[1],"b":1,"c":2})", R"({"a":[2],"b":3})", R"({"a":[1,2],"b":3,"c":2})"},
        {"60", "50", "40", "40"},
        {"1", "0", "2", "0"},
        {R"("a")", R"("b")", R"("c")", R"("b")"}};
    for (const auto& [base, ours, theirs, merged] : cases)
        EXPECT_EQ(merge_values(from_json(base), from_json(ours), from_json(theirs)), from_json(merged)) << merged;
}

TEST(Merge, NoAwardIsLostOrDoubledWhicheverProgramEarnsIt) {
    FilesInMemory game = small_game({{"game/game.script",
                                      "func earn(award):\n  if not (award in profile.awards):\n"
                                      "    append(profile.awards, award)\n"}});
    game["game/game.json"] = edited(game["game/game.json"], "\"wins\": 0", "\"awards\": []");
    const auto content = content_of(game);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rng dice{seed};
        const auto disk = std::make_shared<MemoryDisk>();
        std::array<PlayRunner, 2> programs{PlayRunner(content, {disk}), PlayRunner(content, {disk})};
        std::set<std::int64_t> earned;
        for (int i = 0; i < 30; ++i) {
            const std::int64_t award = dice.roll(1, 25);
            earned.insert(award);
            programs.at(dice.roll(0, 1))
                .run(Source("p", fmt::format("{}do earn({})", dice.roll(0, 9) == 0 ? "relaunch\n" : "", award)));
        }
        const Value awards = from_json(run_play(content, "print profile.awards", disk, {}).printed);
        EXPECT_THAT(awards.list(), testing::UnorderedElementsAreArray(List(earned.begin(), earned.end()))) << seed;
    }
}

}  // namespace
}  // namespace dogear

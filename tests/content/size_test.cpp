// The limits on all of a game's files together, lowered so that small files meet them.
#include "content/load.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string repeated(std::string_view part, std::size_t times) {
    std::string whole;
    while (times-- > 0) whole += part;
    return whole;
}

std::string errors_under(const GameLimits& most, const FilesInMemory& changes, const FilesInMemory& mod = {}) {
    const std::vector layers{layer_in_memory(small_game(changes)), layer_in_memory(mod)};
    return text_of(load_content(std::make_shared<const GameFiles>(layers), commands(), most).diagnostics);
}

TEST(GameSize, FilesThatFitOneByOneAreRefusedTogether) {
    const GameLimits most{.files = limit::mebibyte};
    const std::string zeros = "[" + repeated("0,", 40'000) + "0]";
    for (const auto& [first, second, text] : std::vector<std::array<std::string, 3>>{
             {"game/rooms/hall.script", "game/rooms/yard.script", "on enter:\n" + repeated(" n=1\n", 9000)},
             {"game/rooms/hall.script", "game/rooms/yard.script", repeated("#", 600'000)},
             {"game/items/a.json", "game/items/b.json", R"({"state": {"l": )" + zeros + "}}"},
             {"assets/a.json", "assets/b.json", zeros}}) {
        EXPECT_EQ(errors_under(most, {{first, text}}), "");
        const std::string refusal = second +
                                    ":1:1: error: with this file, the game's data files and scripts are past the "
                                    "limit of 1 MiB in all, counting what they hold\n";
        EXPECT_EQ(errors_under(most, {{first, text}, {second, text}}), refusal);
        EXPECT_EQ(errors_under(most, {{first, text}}, {{second, text}}), refusal);
    }
}

TEST(GameSize, DefaultsCountAcrossDataFiles) {
    const std::string heavy = R"({"state": {"l": [)" + repeated("[],", 999) + "[]]}}";
    const FilesInMemory both{{"game/items/a.json", heavy}, {"game/items/b.json", heavy}};
    const char* refusal = "the game's values are past the limit of 1 GiB in all";
    EXPECT_EQ(errors_under({.values = 100'000}, both), "");
    EXPECT_THAT(errors_under({.values = 95'000}, both), HasSubstr(refusal));
    // Under a mod, it is the merged file that counts.
    EXPECT_THAT(errors_under({.values = 95'000}, both, {{"game/items/b.json", "{}"}}), HasSubstr(refusal));
    EXPECT_EQ(errors_under({.values = 95'000}, both, {{"game/items/b.json", R"({"state": {"l": []}})"}}), "");
}

TEST(GameSize, TheRoomsObjectsAreCountedBeforeAnyIsMade) {
    // The small game's rooms hold six.
    const FilesInMemory room{{"game/rooms/z.json", R"({"state": {"a": 1}, "props": {"state": {"name": "x"}}})"}};
    EXPECT_EQ(errors_under({.values = 10'000, .objects = 7}, room), "");
    EXPECT_THAT(errors_under({.values = 10'000, .objects = 6}, room),
                HasSubstr("z.json:1:1: error: this game is past"));
}

TEST(GameSize, AHugeGameStopsAtTheFirstStageThatFindsAnError) {
    const FilesInMemory game{{"game/game.script", "func f():\n nothing = 1\n" + repeated(" n=1\n", 9000) + " n=(\n"}};
    EXPECT_THAT(errors_under({}, game), HasSubstr("nothing"));
    EXPECT_THAT(errors_under({.files = limit::mebibyte}, game),
                testing::AllOf(HasSubstr("error"), Not(HasSubstr("nothing"))));
}

}  // namespace
}  // namespace dogear

// Who can speak, with what emotion, and for how long.
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(Speaking, PropsAndHotspotsSpeakAndAreSavedInMidLine) {
    EXPECT_TRUE(plays(small_game({{"game/rooms/hall.script", R"(on click lamp:
    lamp.text_color = "#ffff00"
    cutscene:
        lamp warm "I am [wave]on[/wave].[pause=0.1]"
        target "Still."
        door "Shut."
)"}}),
                      "click lamp\nexpect said \"I am on.\"\nexpect said \"Still.\"\nexpect said \"Shut.\"\nexpect "
                      "hall.lamp.emotion == \"\""));
}

TEST(Speaking, ACharacterComesBeforeAPropOfItsName) {
    const auto content = content_of(small_game({{"game/rooms/yard.json", R"({"props": {"cat": {}}})"},
                                                {"game/rooms/yard.script", "on enter:\n    cat \"Miaow.\"\n"}}));
    const Routine& entering = (*content)[content->event(content->find(Kind::room, "yard"), "enter")];
    EXPECT_EQ(entering.code[0].value.value.object(), content->find(Kind::character, "cat"));
}

TEST(Speaking, NothingElseSpeaks) {
    EXPECT_THAT(failure_of(small_game(), "do who = key\ndo who \"Hi.\""),
                HasSubstr("only a character, prop or hotspot can speak"));
    EXPECT_THAT(
        text_of(load_files(small_game({{"game/rooms/hall.script", "on enter:\n    lammp \"Hi.\"\n"}})).diagnostics),
        HasSubstr("did you mean 'lamp'?"));
    EXPECT_THAT(
        text_of(
            load_files(small_game({{"game/rooms/hall.script", "on enter:\n    hero very sad \"Hi.\"\n"}})).diagnostics),
        HasSubstr("2:10: error: expected speech in double quotes"));
}

TEST(Speaking, APauseTakesGameTimeAndANumberHasNoNoise) {
    EXPECT_TRUE(plays(small_game({{"game/game.script", R"(func timed():
    let start = seconds()
    hero "{1.1 + 2.2}[pause=2]"
    n = round((seconds() - start) * 60)
)"}}),
                      "do timed()\nexpect n == 70 + 9 + 120\nexpect said \"3.3\""));
}

}  // namespace
}  // namespace dogear

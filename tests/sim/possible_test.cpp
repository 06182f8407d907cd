// A play can take only the actions that a player could.
#include "support/games.hpp"

namespace dogear {
namespace {

FilesInMemory game_with_interface(const std::string& keys, const std::string& script) {
    return small_game({{"game/game.json", edited(small_game()["game/game.json"], "{", "{" + keys)},
                       {"game/rooms/hall.script", script}});
}

TEST(PossibleActions, AVerbNeedsAButton) {
    const std::string script = "on push lamp:\n    n = 1\non pour key on lamp:\n    n = 2\n";
    EXPECT_EQ(failure_of(game_with_interface("", script), "\npush lamp"),
              "test.play:2:1: error: the two_click interface does not send 'push' to 'lamp'; list the verb under "
              "\"verbs\" in game.json, or use one that it does send: click, look\n");
    const std::string pour = "do add_item(key)\npour key on lamp\nexpect n == 2";
    EXPECT_THAT(failure_of(game_with_interface(R"("verbs": {"pour": {}},)", script), pour), HasSubstr("\"joins\""));
    EXPECT_TRUE(plays(game_with_interface(R"("verbs": {"pour": {"joins": "on"}},)", script), pour));
    EXPECT_TRUE(plays(game_with_interface(R"("interface": "verbs",)", script), "push lamp\nexpect n == 1"));
}

TEST(PossibleActions, AVerbInAPlayFallsBackAsItDoesInTheWindow) {
    const FilesInMemory game = game_with_interface(R"("interface": "verbs",)", "on click lamp:\n    n += 1\n");
    EXPECT_TRUE(plays(game, "pull lamp\nclick lamp\nuse lamp\nlook lamp\nexpect n == 3"));
}

TEST(PossibleActions, AnItemAndTheHeroNeedAHandlerOfTheirOwn) {
    FilesInMemory game = game_with_interface("", "on click:\n    n += 1\n");
    const std::string play = "do add_item(key)\nclick key\nclick hero\nexpect n == 20";
    EXPECT_THAT(failure_of(game, play), HasSubstr("does not send 'click' to 'key'; give the target a handler"));
    game["game/items/key.script"] = "on click:\n    n += 10\n";
    EXPECT_THAT(failure_of(game, play), HasSubstr("clicks pass through the hero"));
    game["game/characters/hero.script"] = "on click:\n    n += 10\n";
    EXPECT_TRUE(plays(game, play));
}

TEST(PossibleActions, ClickAndUseOnAnItemAreBothADoubleClickOnIt) {
    for (const char* verbs : {"click, use", "click"}) {
        EXPECT_TRUE(plays(small_game({{"game/items/key.script", fmt::format("on {}:\n    n += 1\n", verbs)}}),
                          "do add_item(key)\nclick key\nuse key\nexpect n == 2"))
            << verbs;
    }
}

TEST(PossibleActions, AnItemCanBeUsedOnAnotherOfItsKind) {
    EXPECT_TRUE(plays(small_game({{"game/game.script", "on use coin on coin:\n    n = 1\n"}}),
                      "do add_item(coin, 2)\nuse coin on coin\nexpect n == 1"));
}

TEST(PossibleActions, ATargetMustShowInsideTheRoom) {
    const std::string cover = "do place(cat, hall, [100, 210])\ndo cat.scale = 3\n";
    EXPECT_THAT(
        failure_of(small_game(), cover + "look lamp"),
        HasSubstr("test.play:3:1: error: 'lamp' is wholly covered by 'cat', so no click can hit it; first get"));
    for (const char* change : {"cat.clickable = false", "cat.baseline = -11", "hall.lamp.position = [119, 200]"})
        EXPECT_TRUE(plays(small_game(), cover + "do " + change + "\nlook lamp")) << change;
    EXPECT_THAT(failure_of(small_game(), "do hall.lamp.position = [649, 200]\nlook lamp"),
                HasSubstr("outside the room"));
    EXPECT_TRUE(plays(small_game(), "do hall.lamp.position = [648, 200]\nlook lamp"));
    EXPECT_TRUE(plays(small_game(), "do hero.position = [100, 210]\nlook lamp"));
}

TEST(PossibleActions, ThePartyBarTakesAnItemForAHeroWhoIsHidden) {
    const std::string hidden = "do cat.playable = true\ndo place(cat, hall, [100, 190])\ndo add_item(key)\n";
    EXPECT_THAT(failure_of(small_game(), hidden + "look cat"), HasSubstr("wholly covered by 'lamp'"));
    EXPECT_TRUE(plays(small_game(), hidden + "use key on cat\nexpect has_item(key, cat)"));
}

}  // namespace
}  // namespace dogear

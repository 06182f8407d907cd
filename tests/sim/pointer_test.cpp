// Hover and pointer handlers, and walks that continue one another.
#include "support/games.hpp"

namespace dogear {
namespace {

FilesInMemory hover_game(const std::string& script, FilesInMemory more = {}) {
    more.insert(
        {{"game/game.json",
          R"({"id": "test", "resolution": [640, 360], "player": "hero", "globals": {"log": [], "spot": [0, 0]}})"},
         {"game/rooms/hall.json", R"({"props": {"vase": {"position": [100, 200]}, "urn": {"position": [400, 200]}},
                                              "characters": {"hero": {"position": [250, 300]}}})"},
         {"game/rooms/hall.script", script}});
    return small_game(more);
}

TEST(Hover, EachUnhoverFollowsItsHoverEvenAcrossALoad) {
    const FilesInMemory game = hover_game(
        "on hover vase:\n    append(log, \"vase\")\non hover:\n    append(log, target.id + \"?\")\n"
        "on unhover:\n    append(log, \"not \" + target.id)\n");
    EXPECT_TRUE(plays(game, R"(hover vase
        hover vase
        hover urn
        expect log == ["vase", "not vase", "urn?"]
        save 1
        relaunch
        load 1
        hover
        expect log == ["vase", "not vase", "urn?", "not urn"])"));
}

TEST(Hover, IsNoActionToUndoAndLeavesTheDiceAlone) {
    const FilesInMemory game = hover_game(
        "on hover vase:\n    spot = [random(1, 9), 0]\non click urn:\n    append(log, random(1, 1000000))\n");
    EXPECT_THAT(failure_of(game, "hover vase\nundo"), HasSubstr("nothing to undo"));
    const auto content = content_of(game);
    EXPECT_EQ(run_play(content, "hover vase\nhover\nclick urn\nprint log").printed,
              run_play(content, "click urn\nprint log").printed);
}

TEST(Hover, AControlGivesItsEntry) {
    const FilesInMemory game = hover_game(
        "", {{"game/screens/shop.json",
              R"({"shown": true, "controls": {"wares": {"type": "list", "each": ["a", "b"], "text": "{value}"}}})"},
             {"game/screens/shop.script",
              "on hover wares:\n    append(log, [value, index])\non unhover wares:\n    append(log, 0)\n"}});
    EXPECT_TRUE(plays(game, "hover wares 1\nhover wares 0\nexpect log == [[\"b\", 1], 0, [\"a\", 0]]"));
    EXPECT_THAT(failure_of(game, "hover wares 2"), HasSubstr("has no entry 2"));
}

TEST(Hover, AListedVerbOfThatNameIsStillAVerb) {
    const FilesInMemory game =
        hover_game("on hover vase:\n    hero \"Up.\"\n",
                   {{"game/game.json", R"({"id": "test", "player": "hero", "verbs": {"hover": {}}})"}});
    EXPECT_TRUE(plays(game, "hover vase\nexpect said \"Up.\"\nundo"));
}

TEST(PointerEvents, AHandlerThatWaitsDoesNotPileUp) {
    const FilesInMemory game = hover_game("on pointer_move:\n    spot = value\n    wait(1)\n    append(log, value)\n");
    EXPECT_TRUE(
        plays(game, "pointer_move 1 2\npointer_move 3 4\nexpect spot == [3, 4]\ntick 90\nexpect log == [[3, 4]]"));
    EXPECT_THAT(failure_of(game, "pointer_down 1 2"), HasSubstr("there is no 'on pointer_down'"));
}

TEST(Steering, WalksThatContinueAreOneStepOfUndo) {
    EXPECT_TRUE(plays(hover_game(""),
                      "start walk 600 300\ntick 20\nstart walk 300 100 continuing\ntick 20\nwalk 280 280 "
                      "continuing\nundo\nexpect hero.position == [250, 300]"));
}

}  // namespace
}  // namespace dogear

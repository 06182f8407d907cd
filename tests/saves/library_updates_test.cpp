// Saves across updates that move files, or change the list that a menu came from.
#include "saves/updates.hpp"

namespace dogear {
namespace {

TEST_F(Updates, MovingAFunctionOrAFileDoesNotDisturbASave) {
    const std::string function = "func ask():\n    n += 1\n    word = prompt(\"Name?\")\n    n += 10\n";
    game["game/game.script"] = function;
    game[script] = "on click lamp:\n    ask()\n";
    play("click lamp\nsave 1");
    game.erase("game/game.script");
    game["game/scripts/talk/questions.script"] = function;
    game["game/rooms/act1/hall.json"] = game.extract(hall).mapped();
    game["game/rooms/act1/hall.script"] = game.extract(script).mapped();
    EXPECT_EQ(play("load 1\nexpect n == 1\nanswer \"Ada\"\nexpect n == 11 and word == \"Ada\""), "");
}

TEST_F(Updates, AMenuFromAListIsOfferedAfreshOnlyIfTheListChanged) {
    edit(settings, R"("log": [])", R"("log": ["tea", "ale"])");
    game[script] = "on click lamp:\n    n += 1\n    let answer = choose(log)\n    word = log[answer]\n";
    play("click lamp\nsave 1");
    edit(settings, R"("flag": false)", R"("flag": true)");
    EXPECT_EQ(play("load 1\nchoose 1\nexpect word == \"ale\""), "");
    edit(settings, R"(["tea", "ale"])", R"(["rum", "tea", "ale"])");
    play("load 1\nexpect n == 0 and choices() == []\nclick lamp\nchoose 1\nexpect word == \"tea\"");
}

}  // namespace
}  // namespace dogear

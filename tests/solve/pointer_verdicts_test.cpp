// Hover and pointer handlers are ignored if they are only for show, and otherwise leave the verdict unknown.
#include "solving.hpp"

namespace dogear {
namespace {

std::string verdict_with_pointer(const std::string& handler) {
    const std::string script =
        "on click door:\n  if flag:\n    end_game(\"out\")\non click lamp:\n  flag = true\n" + handler;
    return std::string(name_of(solved(content_of(small_game({{"game/rooms/hall.script", script}}))).verdict));
}

TEST(SolvePointer, IgnoresHandlersThatAreForShow) {
    EXPECT_EQ(verdict_with_pointer("on hover lamp:\n  lamp.modulate = \"#ffff00\"\n"), "solvable");
    EXPECT_EQ(verdict_with_pointer("on pointer_move:\n  n = value[0]\n"), "solvable");
}

TEST(SolvePointer, GivesNoVerdictWhereOneCouldDecideTheGame) {
    EXPECT_EQ(verdict_with_pointer("on hover:\n  target.clickable = false\n"), "unknown");
    EXPECT_EQ(verdict_with_pointer("on pointer_down:\n  if value[0] > 300:\n    flag = false\n"), "unknown");
    EXPECT_EQ(verdict_with_pointer("on unhover lamp:\n  game_over(\"blinked\")\n"), "unknown");
}

}  // namespace
}  // namespace dogear

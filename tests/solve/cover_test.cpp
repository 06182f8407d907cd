// Games whose verdict depends on what the interface offers, or on what a click can hit.
#include "session/open_game.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

TEST(SolveCover, FollowsTheInterfaceAndWhatIsInFront) {
    const auto verdict = [](const std::string& name) {
        return verdict_of(solved(open_game(source_path("tests/games/puzzles/" + name)).content));
    };
    EXPECT_EQ(verdict("verb_missing_dead"), "dead_end game/rooms/hall.script:1");
    EXPECT_EQ(verdict("covered_dead"), "dead_end game/rooms/pit.script:3");
    EXPECT_EQ(verdict("bare_click_unwinnable"), "unwinnable");
}

// Clicking the coin wins. The crate and the cat are large enough to hide it, and the lever runs these lines.
std::string after_lever(const std::string& lines, const std::string& cat_keys = "") {
    return verdict_of(
        {{"game/characters/cat.json",
          "{" + cat_keys + R"("interaction_polygon": [[-30, -60], [30, -60], [30, 0], [-30, 0]]})"},
         {"game/rooms/yard.json", "{}"},
         {"game/rooms/hall.json", R"({
        "walkable_areas": {"floor": {"polygon": [[0, 200], [640, 200], [640, 360], [0, 360]]}},
        "props": {"coin": {"position": [300, 290], "interaction_polygon": [[-5, -10], [5, -10], [5, 0], [-5, 0]]},
                  "crate": {"position": [380, 300]},
                  "mat": {"position": [300, 280], "interaction_polygon": [[-50, -20], [50, -20], [50, 20], [-50, 20]]}},
        "hotspots": {"lever": {"interaction_polygon": [[0, 0], [200, 0], [200, 100], [0, 100]]}},
        "markers": {"by_coin": [300, 300]},
        "characters": {"hero": {"position": [60, 300]}, "cat": {"position": [500, 300]}}})"},
         {"game/rooms/hall.script", "on click lever:\n    " + lines + "\non click coin:\n    end_game(\"rich\")\n"}});
}

TEST(SolveCover, FollowsWhateverHidesATarget) {
    const char* reshape =
        "crate.interaction_polygon_position = [-80, 0]\n    crate.interaction_polygon = [[-9, -30], [9, -30], [9, 0], "
        "[-9, 0]]";
    for (const char* line : {"crate.position = [300, 300]", "move(crate, by_coin, 1)", "crate.position[0] = 300",
                             "crate.scale = 6", "mat.baseline = 50", reshape, "hall.coin.position = [700, 290]",
                             "hall.coin.baseline = -50", "hall.size = [640, 250]", "walk(cat, by_coin)",
                             "place(cat, hall, by_coin)", "n = 100\n    cat.position = [200 + n, 300]"})
        EXPECT_EQ(after_lever(line), "dead_end game/rooms/hall.script:1") << line;
    for (const char* line :
         {"crate.position = [320, 300]", "crate.position = [300, 300]\n    crate.clickable = false",
          "walk(cat, by_coin)\n    walk(cat, [500, 300])", "spawn wander(cat, [[500, 300], [100, 300]])"})
        EXPECT_EQ(after_lever(line), "solvable") << line;
}

TEST(SolveCover, NamesTheLineThatItCannotFollow) {
    for (const char* line : {"spawn walk(cat, by_coin)", "walk(cat, player)", "spawn move(crate, by_coin, 9)"})
        EXPECT_EQ(after_lever(line), "unknown game/rooms/hall.script:2") << line;
    EXPECT_EQ(after_lever("cat.follow = none", R"("follow": "hero",)"), "unknown game/rooms/hall.json:3");
    EXPECT_EQ(after_lever("cat.scale = 30", R"("follow": "hero",)"), "unknown game/rooms/hall.json:3");
}

TEST(SolveCover, AFollowerOnAMapHidesNothingFromAClick) {
    const FilesInMemory files{
        {"game/characters/cat.json", R"({"follow": "hero"})"},
        {"game/game.script", "on new_game:\n    place(cat, hall, hall.doorway)\n"},
        {"game/rooms/hall.script", "on click door:\n    goto(yard, gate)\non click lamp:\n    end_game(\"w\")\n"},
        {"game/rooms/yard.json", R"({"hero": false, "markers": {"gate": [300, 300]},
          "hotspots": {"town": {"interaction_polygon": [[220, 270], [240, 270], [240, 290], [220, 290]]}}})"},
        {"game/rooms/yard.script", "on click town:\n    goto(hall)\n"}};
    EXPECT_TRUE(plays(small_game(files), "click door\nclick town\nexpect room == hall"));
    EXPECT_THAT(verdict_of(files), testing::Not(HasSubstr("dead_end")));
}

TEST(SolveRooms, TriesEachRoomsOwnHandlerForACharacterOrItem) {
    const auto verdict = [](const std::string& hall, const std::string& yard) {
        return verdict_of({{"game/characters/hero.json", R"({"inventory": ["key", "coin"]})"},
                           {"game/items/key.script", "on use coin on key:\n    end_game(\"w\")\n"},
                           {"game/rooms/hall.script", "on click door:\n    goto(yard)\n" + hall},
                           {"game/rooms/yard.script", yard}});
    };
    const std::string harmless = "on use coin on key:\n    pass\n";
    EXPECT_EQ(verdict(harmless, ""), "solvable");
    EXPECT_EQ(verdict(harmless, harmless + "on click cat:\n    end_game(\"w\")\n"), "solvable");
    for (const char* header : {"use key on cat", "look key"})
        EXPECT_EQ(verdict("", fmt::format("on {}:\n    remove_item(key)\n", header)),
                  "dead_end game/rooms/yard.script:1");
}

TEST(SolveCover, ACompanionDoesNotHideACoin) {
    const std::string room = R"({
        "props": {"coin": {"position": [300, 290], "interaction_polygon": [[-5, -10], [5, -10], [5, 0], [-5, 0]]}},
        "characters": {"hero": {"position": [250, 300]}, "cat": {"position": [300, 300]}}})";
    for (const char* cat : {R"({"follow": "hero"})", R"({"playable": true})"}) {
        const FilesInMemory files{{"game/characters/hero.json", R"({"playable": true})"},
                                  {"game/characters/cat.json", cat},
                                  {"game/rooms/yard.json", "{}"},
                                  {"game/rooms/hall.json", room},
                                  {"game/rooms/hall.script", "on click coin:\n    end_game(\"rich\")\n"}};
        EXPECT_TRUE(plays(small_game(files), "click coin"));
        EXPECT_EQ(verdict_of(files), "solvable") << cat;
    }
}

}  // namespace
}  // namespace dogear

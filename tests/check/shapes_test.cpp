// `dogear check` reports bad polygons, misplaced markers, and targets that cannot be clicked.
#include "base/text.hpp"
#include "check/checking.hpp"

namespace dogear {
namespace {

TEST(CheckShapes, PolygonsThatAreNoShape) {
    const auto with_floor = [](const std::string& keys) {
        return findings(yard_with(R"("regions": {"a": {)" + keys + "}}"));
    };
    EXPECT_THAT(with_floor(R"("polygon": [[0,0],[10,10],[10,0],[0,10]])"),
                Says("yard.json:1:31: error: the polygon of 'a' crosses itself at [5, 5]"));
    EXPECT_THAT(with_floor(R"("polygon": [[10,10],[10,0],[0,10],[0,0]])"), Says("crosses itself at [5, 5]"));
    EXPECT_THAT(with_floor(R"("polygon": [[0,0],[5,5],[9,9]])"), Says("has no inside"));
    EXPECT_THAT(with_floor(R"("polygon": [[0,0],[5,5]])"), Says("three or more points"));
    EXPECT_THAT(with_floor(R"("polygon": [[0,0],[9,0],[9,9]], "holes": [[[0,0],[2,2],[2,0],[0,2]]])"),
                Says("hole number 1"));
    EXPECT_EQ(with_floor(R"("polygon": [[0,0],[5,0],[5,0],[9,0],[9,9],[5,0],[0,9],[0,0]])"), "");
}

TEST(CheckShapes, AMarkerOffTheGround) {
    const auto yard = [](const std::string& point) {
        return yard_with(R"("markers": {"m": )" + point + R"(}, "walkable_areas": {
            "a": {"polygon": [[0,0],[10,0],[10,10],[0,10]], "holes": [[[4,4],[6,4],[6,6],[4,6]]]},
            "b": {"enabled": false, "position": [20, 0], "polygon": [[0,0],[10,0],[10,10]]}})");
    };
    for (const char* off : {"[15, 5]", "[5, 5]"})
        EXPECT_THAT(findings(yard(off)), Says("yard.json:1:19: warning: the marker 'm' is off the ground"));
    for (const char* on : {"[10, 10]", "[29, 1]"}) EXPECT_EQ(findings(yard(on)), "");
    EXPECT_EQ(findings_with("pan(yard.m, 1)\n    place(cat, yard, m)", yard("[5, 5]")), "");
    EXPECT_THAT(findings_with("pan(yard.m, 1)\n    goto(yard, m)", yard("[5, 5]")), Says("off the ground"));
}

TEST(CheckShapes, AHotspotThatIsWhollyCovered) {
    const auto yard = [](const std::string& right_half) {
        return yard_with(R"("hotspots": {"h": {"interaction_polygon": [[0,0],[10,0],[10,10],[0,10]]}}, "props": {
            "left": {"position": [0, 10], "interaction_polygon": [[0,-10],[5,-10],[5,0],[0,0]]},
            "right": {"interaction_polygon": [[0,-10],[0,0],[5,0],[5,-10]], )" +
                         right_half + "}}");
    };
    const std::string in_place = R"("position": [5, 10])";
    EXPECT_THAT(findings(yard(in_place)), Says("yard.json:1:15: warning: the hotspot 'h' is wholly covered"));
    EXPECT_EQ(findings(yard(R"("position": [6, 10])")), "");
    for (const char* key : {R"(,"visible": false)", R"(,"clickable": false)", R"(,"item": "key")"})
        EXPECT_EQ(findings(yard(in_place + key)), "") << key;
    for (const char* line :
         {"yard.right.visible = false", "move(yard.right, [0, 0], 1)", "n = 1\non click:\n    target.visible = false"})
        EXPECT_EQ(findings_with(line, yard(in_place)), "") << line;
}

TEST(CheckShapes, InACrowdedRoomEachCoveredHotspotIsFound) {
    for (const Point size : {Point{4, 4}, Point{70, 4}, Point{4, 35}}) {
        std::vector<std::string> hotspots;
        std::vector<std::string> props;
        for (int i = 0; i < 90; ++i) {
            const std::string keys =
                fmt::format(R"({{"position": [{0}, {1}], "interaction_polygon": [[0,0],[{2},0],[{2},{3}],[0,{3}]]}})",
                            i % 9 * size.x, i / 9 % 10 * size.y, size.x, size.y);
            hotspots.push_back(fmt::format(R"("h{}": {})", i, keys));
            if (i % 3 == 0) props.push_back(fmt::format(R"("p{}": {})", i, keys));
        }
        const std::string found = findings(
            yard_with(fmt::format(R"("hotspots": {{{}}}, "props": {{{}}})", join(hotspots, ","), join(props, ","))));
        EXPECT_EQ(std::ranges::count(found, '\n'), std::ssize(props));
        EXPECT_THAT(found, HasSubstr("'h87' is wholly covered by 'p87'"));
    }
}

TEST(CheckShapes, OfTwoHotspotsTheOneBehindIsCovered) {
    const std::string square = R"("interaction_polygon": [[0,0],[9,0],[9,9],[0,9]])";
    EXPECT_THAT(findings(yard_with(R"("hotspots": {"a": {"baseline": 1, )" + square + R"(}, "b": {)" + square + "}}")),
                Says("the hotspot 'b' is wholly covered by 'a', so it cannot be clicked"));
    // Level with each other, the later in the file is in front.
    const std::string small = R"("small": {"interaction_polygon": [[1,1],[2,1],[2,2]]})";
    EXPECT_EQ(findings(yard_with(R"("hotspots": {"b": {)" + square + "}, " + small + "}")), "");
    EXPECT_THAT(findings(yard_with(R"("hotspots": {)" + small + R"(, "b": {)" + square + "}}")),
                Says("the hotspot 'small' is wholly covered"));
}

TEST(CheckShapes, ATargetThatIsOutsideTheRoomOrBehindSomeone) {
    FilesInMemory files = yard_with(R"("props": {"pot": {"position": [900, 100]}, "bush": {"position": [900, 300]}})");
    files["game/rooms/yard.script"] = "on click pot:\n    n = 1\n";
    EXPECT_THAT(findings(files), Says("warning: the prop 'pot' is outside the room"));
    EXPECT_EQ(findings_with("yard.pot.position = [9, 9]", files), "");

    files = yard_with(R"("hotspots": {"h": {"interaction_polygon": [[0,0],[5,0],[5,5]], "position": [400, 290]}},
                         "characters": {"cat": {"position": [400, 300]}})");
    EXPECT_THAT(findings(files), Says("the hotspot 'h' is wholly covered by 'cat'"));
    EXPECT_EQ(findings_with("walk(cat, [9, 9])", files), "");
}

TEST(CheckShapes, AHandlerWhoseVerbIsNeverSent) {
    const auto with = [](const std::string& keys, const std::string& header) {
        return findings({{"game/game.json", edited(small_game()["game/game.json"], "{", "{" + keys)},
                         {"game/game.script", "on use:\n    n = 1\non talk:\n    n = 1\n"},
                         {"game/rooms/hall.script", header + ":\n    n = 1\n"}});
    };
    const std::string icon_bar = R"("interface": "icon_bar",)";
    EXPECT_THAT(with(icon_bar, "on push door"), Says("hall.script:1:1: warning: this handler can never run"));
    EXPECT_THAT(with(icon_bar, "on talk key on door"), Says("with \"joins\""));
    EXPECT_THAT(with(icon_bar, "on click"), Says("never sends it 'click'"));
    for (const char* header : {"on click door", "on push, talk door", "on use key on door", "on middle_click door"})
        EXPECT_EQ(with(icon_bar, header), "") << header;
    EXPECT_EQ(with(R"("interface": "verbs",)", "on push door"), "");
    EXPECT_EQ(with(R"("verbs": {"push": {}, "talk": {}},)", "on push door"), "");
    EXPECT_EQ(with(icon_bar, "on enter:\n    hall.hero = false\non click"), "");
}

TEST(CheckHandlers, DoesNotWarnOfWhatWorksInAnotherRoomOrLater) {
    const std::string found = text_of(
        check_game(load_files(small_game({{"game/items/key.script", "on click:\n    n = 1\n"},
                                          {"game/rooms/hall.script", "on use key:\n    n = 2\n"},
                                          {"game/rooms/yard.json", R"({"characters": {"cat": {"position": [400, 300]}},
            "regions": {"lens": {"polygon": [[0, 0], [640, 0], [640, 360], [0, 360]], "scale": 9}},
            "hotspots": {"bell": {"interaction_polygon": [[420, 200], [430, 200], [430, 210]]}}})"},
                                          {"game/rooms/yard.script", "on click cat:\n    lens.enabled = false\n"}}))));
    EXPECT_THAT(found, Not(HasSubstr("can never run")));
    EXPECT_THAT(found, Not(HasSubstr("covered")));
}

}  // namespace
}  // namespace dogear

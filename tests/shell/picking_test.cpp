// What the engine says that a player can do is what pointing and clicking in the shell really does.
#include "shell/stage/picking.hpp"

#include "base/text.hpp"
#include "media/pictures/image_files.hpp"
#include "shell_driver.hpp"
#include "sim/interaction/possible_actions.hpp"

namespace dogear::shell {
namespace {

// A room that scrolls by 40 pixels. Every edge lies on a multiple of 10, so points 5 pixels apart miss nothing.
FilesInMemory crowded_room(Rng& dice) {
    const auto pick_of = [&](const std::vector<std::string>& words) { return dice.pick(words); };
    const auto place = [&] {
        return fmt::format(R"("position": [{}, {}])", dice.roll(-3, 22) * 10, dice.roll(-1, 12) * 10);
    };
    const auto polygon = [&] {
        return fmt::format(R"("interaction_polygon": [[-{0}, -{1}], [{0}, -{1}], [{0}, 0], [-{0}, 0]])",
                           dice.roll(1, 6) * 10, dice.roll(1, 6) * 10);
    };
    std::vector<std::string> props;
    std::vector<std::string> hotspots;
    for (int i = 0; i < 6; ++i) {
        const std::string common = place() + pick_of({"", "", R"(, "baseline": 50)", R"(, "parallax": [0, 1])",
                                                      R"(, "parallax": [2, 1])", R"(, "clickable": false)"});
        hotspots.push_back(fmt::format(R"("h{}": {{{}, {}}})", i, place(), polygon()));
        props.push_back(fmt::format(
            R"("p{}": {{{}, {}}})", i, common,
            pick_of({polygon(), polygon(), R"("picture": "box.png")", R"("scale": 3)",
                     R"("picture": "box.png", "anchor": [0, 1], "flip": true)", R"("picture": "missing.png")"})));
    }
    return {{"assets/box.png", encode_png(Image(40, 60))},
            {"game/game.json", R"({"id": "crowd", "resolution": [160, 200], "player": "hero"})"},
            {"game/characters/hero.json", "{" + polygon() + "}"},
            {"game/characters/hero.script", "on look:\n    hero \"Me.\"\n"},
            {"game/characters/cat.json", R"({"picture": "box.png"})"},
            {"game/rooms/hall.json",
             fmt::format(R"({{"size": [200, 100], "props": {{{}}}, "hotspots": {{{}}}, "depth_scale": [[0, {}]],
                             "characters": {{"hero": {{{}}}, "cat": {{{}}}}}}})",
                         join(props, ","), join(hotspots, ","), dice.roll(1, 2), place(), place())}};
}

TEST(Picking, ATargetIsPossibleExactlyWhenSomePointOfTheWindowHitsIt) {
    Rng dice{14};
    std::map<bool, int> verdicts;
    for (int round = 0; round < 60; ++round) {
        const FilesInMemory files = crowded_room(dice);
        ShellDriver driver(content_of(files));
        driver.begin();
        const World world = driver.session.world();
        std::set<ObjectId> hit;
        for (int scroll = 0; scroll <= 40; scroll += 5) {
            driver.run(fmt::format("pan([{}, 50], 0)", 80 + scroll));
            driver.settle();
            const RoomView view(world, {0, 0, 160, 200}, 2, {}, false);
            const Scene scene = scene_of(world, view, driver.shell.ui().paint.pictures, false);
            for (int x = 0; x < 160; x += 5) {
                for (int y = 0; y < 200; y += 5) hit.insert(thing_at(world, scene, {x + 2.5, y + 2.5}));
            }
        }
        for (const ObjectId id : things_shown(world)) {
            const std::string why = why_impossible(world, {"look", id});
            ASSERT_EQ(why.empty(), hit.contains(id)) << world.content[id].id << why << files.at("game/rooms/hall.json");
            ++verdicts[why.find("wholly covered") != std::string::npos];
        }
    }
    EXPECT_GT(verdicts[true], 20);
}

TEST(Picking, TheVerbsOnOfferAreThoseThatPressesSend) {
    Rng dice{14};
    for (int round = 0; round < 30; ++round) {
        std::string script;
        for (const char* verb : {"click", "look", "use", "talk", "push", "middle_click", "double_click"}) {
            for (const char* target : {"", " door"})
                script += dice.roll(0, 2) == 0 ? fmt::format("on {}{}:\n    n = 1\n", verb, target) : "";
        }
        const std::string keys = fmt::format(R"({{"interface": "{}", "verbs": {{{}}},)",
                                             std::array{"two_click", "verbs", "icon_bar"}.at(round % 3),
                                             round % 2 == 0 ? "" : R"("push": {}, "use": {})");
        ShellDriver driver(content_of(small_game({{"game/game.json", edited(small_game()["game/game.json"], "{", keys)},
                                                  {"game/rooms/hall.script", script}})));
        driver.begin();
        std::set<std::string> sent;
        const auto note = [&] {
            const std::vector<Frame>& frames = driver.session.state().foreground.frames;
            if (!frames.empty() && frames[0].values[0].is(Value::Type::text)) sent.insert(frames[0].values[0].text());
        };
        for (std::size_t key = 0; key <= 9; ++key) {
            for (const Button button : {Button::act, Button::middle, Button::look}) {
                driver.shell.play.hand = {};
                if (key > 0) driver.number(key);
                driver.click("rooms.hall.hotspots.door", button);
                note();
                driver.ticks(1);
                if (button == Button::act) driver.shell.press({Button::act, Device::mouse, true});
                note();
                driver.session.finish();
            }
        }
        std::set<std::string> offered;
        const World world = driver.session.world();
        for (const input::Act& act : actions_on(world, world.content.at_path("rooms.hall.hotspots.door")))
            offered.insert(act.verb);
        ASSERT_EQ(sent, offered) << keys << "\n" << script;
    }
}

}  // namespace
}  // namespace dogear::shell

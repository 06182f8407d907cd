// The value-flow analysis allows every value that play can produce, and knows where each was written.
#include "analysis/value_flow.hpp"

#include "analysis/literals.hpp"
#include "base/rng.hpp"
#include "base/text.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

struct Analysed {
    explicit Analysed(const std::string& script) : content(content_of(small_game({{"game/game.script", script}}))) {}

    AbstractValue global(std::string_view name) const {
        return flow.of({ObjectId::globals, content->custom_key(name)});
    }
    std::string known(std::string_view name) const {
        const Values values = global(name).known;
        return content->json(List(values.begin(), values.end()));
    }

    std::shared_ptr<const Content> content;
    State start = new_state(*content, 0);
    ValueFlow flow{*content, start};
};

TEST(ValueFlow, FollowsValuesThroughCallsListsAndRecords) {
    const Analysed game(R"(on click:
    for way in ways():
        keep(way.to)
    n = random(1, 3)
func ways():
    return [{to: yard, from: key}]
func keep(place):
    who = place
)");
    EXPECT_EQ(game.known("who"), R"([null,"rooms.yard"])");
    EXPECT_EQ(game.known("n"), "[0,1,2,3]");
    EXPECT_EQ(game.known("flag"), "[false]");
}

TEST(ValueFlow, FollowsValuesThroughScreens) {
    const auto content = content_of(small_game(
        {{"game/screens/desk.json", R"({"state": {"clicked": "", "at": -1, "dropped": null, "onto": "", "used": null,
                "key": "", "dial": 2, "typed": "", "ticks": [false], "seen": ""},
            "controls": {
              "words": {"type": "list", "each": "[\"a\", \"b\"]", "let": {"same": "value"}, "controls": {
                "word": {"type": "button", "text": "{see(same)}"}}},
              "coin": {"type": "button", "draggable": true},
              "knob": {"type": "slider", "binds": "dial", "min": 2, "max": 7, "step": 2},
              "line": {"type": "field", "binds": "typed"},
              "box": {"type": "checkbox", "binds": "flag"}}})"},
         {"game/screens/desk.script", R"(on click word:
    clicked = value
    at = index
    close_screen(yard)
on drop coin on words:
    dropped = value
    onto = target
on use any on coin:
    used = item
on press "J":
    desk.key = value
func see(text):
    seen = text
)"},
         {"game/screens/hud.json", "{}"},
         {"game/game.script", "on click:\n    who = call_screen(desk)\n    show_screen(hud)\n"}}));
    const State start = new_state(*content, 0);
    const ValueFlow flow(*content, start);
    const auto of = [&](std::string_view path, std::string_view name) {
        const ObjectId id = path.empty() ? ObjectId::globals : content->at_path(path);
        return flow.of({id, content->property_of(id, name)});
    };
    const auto known = [&](std::string_view name, std::string_view path = "screens.desk") {
        const Values values = of(path, name).known;
        return content->json(List(values.begin(), values.end()));
    };
    for (const char* name : {"clicked", "onto", "seen"}) EXPECT_EQ(known(name), R"(["","a","b"])") << name;
    EXPECT_EQ(known("at"), "[-1,0,1]");
    EXPECT_EQ(known("dropped"), R"([null,"screens.desk.controls.coin"])");
    EXPECT_EQ(known("used"), R"([null,"items.coin","items.key"])");
    EXPECT_EQ(known("key"), R"(["","j"])");
    EXPECT_EQ(known("dial"), "[2,4,6,7]");
    EXPECT_EQ(of("screens.desk", "typed").loose, any_text);
    EXPECT_EQ(known("flag", ""), "[false,true]");
    EXPECT_EQ(known("who", ""), R"([null,"rooms.yard"])");
    EXPECT_EQ(known("shown"), "[false]");
    EXPECT_EQ(known("shown", "screens.hud"), "[false,true]");
}

TEST(ValueFlow, KeepsEachObjectsPropertiesApart) {
    const Analysed game("on click cat:\n    target.visible = false\n    move(hall.lamp, [1, 1], 1)\n");
    EXPECT_EQ(game.flow.changeable({Key::visible}), std::set{game.content->at_path("characters.cat")});
    EXPECT_EQ(game.flow.changeable({Key::position}), std::set{game.content->at_path("rooms.hall.props.lamp")});
}

TEST(ValueFlow, EachStoreThroughAVariableReachesItsOwnObjects) {
    const Analysed game(R"(on click cat:
    target.name = "a"
    target.name = "b"
on click hero:
    target.name = "a"
on look cat:
    word = target.name
on look hero:
    log = [target.name]
)");
    EXPECT_EQ(game.known("word"), R"(["","a","b","cat"])");
    EXPECT_EQ(game.global("log").entries().known, (Values{"a", "hero"}));
}

TEST(ValueFlow, AStoreThroughARecordOrAnObjectMayShortenAList) {
    const auto content = content_of(
        small_game({{"game/characters/cat.json", R"({"state": {"pair": [1, 2]}})"}, {"game/game.script", R"(func main():
    empty_out({pair: [3]})
    empty_out(cat)
func empty_out(owner):
    owner.pair = []
)"}}));
    EXPECT_TRUE(passes(run_play(content, "do main()\nexpect len(cat.pair) == 0\n")));
    const State start = new_state(*content, 0);
    const PropertyRef pair{content->at_path("characters.cat"), content->custom_key("pair")};
    EXPECT_EQ(ValueFlow(*content, start).of(pair).least_length(), 0U);
}

TEST(ValueFlow, WhatTheEngineSuppliesHasNoOrigin) {
    const Analysed game("on use any on any:\n    who = item\n    who = coin\n");
    EXPECT_EQ(game.known("who"), R"([null,"items.coin","items.key"])");
    EXPECT_EQ(literals_in(*game.content, game.global("who")).objects, std::set{game.content->at_path("items.coin")});
}

TEST(ValueFlow, BuiltTextIsKnownByItsPieces) {
    const Analysed game("on click:\n    word = \"a{n}b\"\n    word = \"c\" + word + \"d\"\n");
    std::set<std::string> patterns;
    for (const TextPattern& pattern : literals_in(*game.content, game.global("word")).patterns)
        patterns.insert(join(pattern.pieces, "*"));
    EXPECT_THAT(patterns, testing::ElementsAre("a*b", "c*d"));
}

TEST(ValueFlow, ListsThatDoubleEndQuickly) {
    std::string script = "on click:\n    let a0 = [key]\n";
    for (int i = 0; i < 60; ++i) script += fmt::format("    let a{1} = [a{0}, a{0}]\n", i, i + 1);
    const Analysed game(script + "    append(log, a60)\n");
    EXPECT_TRUE(game.global("log").parts.contains(game.content->at_path("items.key")));
}

bool allows(const AbstractValue& allowed, const Value& value) {
    if (allowed.known.contains(value)) return true;
    if ((allowed.loose & type_bit(value.type())) == 0) return false;
    if (value.is(Value::Type::list) && value.list().size() < allowed.least_length()) return false;
    return std::ranges::all_of(contents_of(value), [&](const Value& part) { return allows(allowed.entries(), part); });
}

std::string random_script(Rng& dice) {
    const auto any_of = [&](const std::vector<std::string>& words) { return dice.pick(words); };
    const auto object = [&] {
        return any_of({"key", "yard", "target", "who", "player.room", "pick([coin, hall])", "same(cat)", "room.lamp",
                       "game.camera_follows", "last_of(player.inventory)"});
    };
    const auto number = [&] {
        return any_of({"2", "n + 1", "-n", "n * 3", "len(log)", "random(1, 3)", "mood.joy", "same(7)", "min(n, 5)"});
    };
    const auto text = [&] { return any_of({R"("a")", R"("b{n}")", R"(word + "c")", "cat.name", "pick(keys(mood))"}); };
    std::string script = R"(func same(x):
    return x
func last_of(list):
    let found = none
    for entry in list:
        found = entry
    return found
on click any:
)";
    for (int line = 0; line < 6; ++line) {
        script +=
            "    " +
            any_of({"who = " + object(), "n = " + number(), "n += " + number(), "word = " + text(), "word += " + text(),
                    "mood.joy = " + number(), "mood = {fear: " + number() + "}", "append(log, " + object() + ")",
                    "append(log, [" + number() + ", " + text() + "])",
                    "log = [" + object() + ", {at: " + number() + "}]", "log += [" + text() + "]",
                    "log = log + same([" + object() + "])", "remove(log, " + object() + ")", "flag = add_item(coin)",
                    "camera_follow(hall.lamp)", "cat.name = " + text(), "place(cat, hall)", "reset(globals)"}) +
            "\n";
    }
    return script;
}

TEST(ValueFlow, AllowsEveryValueThatPlayProduces) {
    int changed = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Rng dice{seed};
        const std::string script = random_script(dice);
        const Analysed game(script);
        Session session(game.content, {.seed = seed});
        session.new_game();
        for (int click = 0; click < 3; ++click) {
            session.finish();
            ASSERT_EQ(session.send(input::Act{"click", game.content->at_path("rooms.hall.props.lamp")}), "");
            session.finish();
            for (const PropertyValue& global : (*game.content)[ObjectId::globals].defaults) {
                const Value& value = session.world().get(ObjectId::globals, global.key);
                changed += value == global.value ? 0 : 1;
                ASSERT_TRUE(allows(game.flow.of({ObjectId::globals, global.key}), value))
                    << game.content->name_of(global.key) << " = " << game.content->json(value) << "\n"
                    << script;
            }
        }
    }
    EXPECT_GT(changed, 600);
}

}  // namespace
}  // namespace dogear
